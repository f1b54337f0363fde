package dev.inlay.internal.scan;

import dev.inlay.InputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.internal.predicate.PreparedFilter;
import dev.inlay.internal.predicate.RowFilter;
import dev.inlay.internal.predicate.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which rows of which files a scan reads. */
public final class ScanRequest {
    public List<InputFile> files;
    /** The first file, if it is open already. The scan takes a hold of its own. */
    public @Nullable OpenFile first;

    public ReaderConfig config;
    public int batchRows;
    /** Whether the caller sees where batches end. */
    public boolean showsBatches;
    /** Whether batches are finished by the thread that takes them. */
    public boolean finishesOnCaller;

    public @Nullable FilterPredicate filter;
    private @Nullable FilterPredicate preparedFrom;
    private @Nullable PreparedFilter prepared;

    long skip;
    long limit = Long.MAX_VALUE;
    long splitStart;
    long splitEnd = Long.MAX_VALUE;

    public ScanRequest(List<InputFile> files, ReaderConfig config) {
        this.files = files;
        this.config = config;
    }

    public ScanRequest copy() {
        ScanRequest copy = new ScanRequest(files, config);
        copy.first = first;
        copy.batchRows = batchRows;
        copy.showsBatches = showsBatches;
        copy.finishesOnCaller = finishesOnCaller;
        copy.filter = filter;
        copy.prepared = preparedFilter();
        copy.preparedFrom = filter;
        copy.skip = skip;
        copy.limit = limit;
        copy.splitStart = splitStart;
        copy.splitEnd = splitEnd;
        return copy;
    }

    public void addFilter(FilterPredicate predicate) {
        filter = filter == null ? Objects.requireNonNull(predicate) : filter.and(predicate);
    }

    /** Returns the filter in the form that all files, and all copies of this request, share. */
    @SuppressWarnings("ReferenceEquality") // To compare them would take as long as to prepare one.
    public synchronized @Nullable PreparedFilter preparedFilter() {
        if (filter != preparedFrom) {
            prepared = filter == null ? null : PreparedFilter.of(filter);
            preparedFrom = filter;
        }
        return prepared;
    }

    /** Returns the filter for the file that has these columns. */
    RowFilter bindFilter(Target.Resolver columns) {
        PreparedFilter shared = preparedFilter();
        return shared == null ? RowFilter.of(true) : shared.bind(columns);
    }

    public void skip(long rows) {
        skip = notNegative("skip", rows);
    }

    public void limit(long rows) {
        limit = notNegative("limit", rows);
    }

    public void split(long offset, long length) {
        splitStart = notNegative("A split's offset", offset);
        splitEnd = offset + Math.min(notNegative("A split's length", length), Long.MAX_VALUE - offset);
    }

    /** Returns whether the rows wanted of one row group depend on those before it. */
    boolean counts() {
        return skip > 0 || limit < Long.MAX_VALUE;
    }

    boolean includes(OpenFile file, int group) {
        boolean whole = splitStart == 0 && splitEnd == Long.MAX_VALUE;
        return file.footer.metaData().rowGroups().get(group).numRows() > 0
                && (whole || (file.offsetOf(group) >= splitStart && file.offsetOf(group) < splitEnd));
    }

    /** Gives up the first half of the files, or of the open file's row groups, and returns it; or returns null. */
    public @Nullable ScanRequest splitOff() {
        ScanRequest head = copy();
        if (counts()) {
            return null;
        } else if (files.size() > 1) {
            head.files = files.subList(0, files.size() / 2);
            files = files.subList(files.size() / 2, files.size());
            first = null;
            return head;
        }
        List<Long> offsets = new ArrayList<>();
        for (int group = 0;
                first != null && group < first.footer.metaData().rowGroups().size();
                group++) {
            if (includes(first, group)) {
                long offset = first.offsetOf(group);
                if (!offsets.isEmpty() && offset <= offsets.get(offsets.size() - 1)) {
                    return null;
                }
                offsets.add(offset);
            }
        }
        if (offsets.size() < 2) {
            return null;
        }
        splitStart = offsets.get(offsets.size() / 2);
        head.splitEnd = splitStart;
        return head;
    }

    private static long notNegative(String name, long value) {
        if (value < 0) {
            throw new IllegalArgumentException(name + " cannot be negative, but is " + value);
        }
        return value;
    }
}
