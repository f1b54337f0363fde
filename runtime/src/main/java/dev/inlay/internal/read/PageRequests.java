package dev.inlay.internal.read;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.FooterSeal;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.io.FetchPlan;
import dev.inlay.internal.work.Job;
import dev.inlay.metadata.ByteRange;
import dev.inlay.metadata.ColumnChunk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Asks for what a remote row group needs, for all columns at once. As a job, it waits until that has arrived. */
public final class PageRequests extends Job {
    private static final int USUAL_HEADER = 1 << 10;
    private static final int ESTIMATE_MARGIN = 1 << 16;

    /** The most bytes to hold. */
    public long room;

    private final RowGroupReader group;
    private final FetchPlan plan;

    PageRequests(RowGroupReader group, FetchPlan plan) {
        this.group = group;
        this.plan = plan;
    }

    /** Asks for offset indexes, maybe with their column indexes, and then for what {@link PageAudit} holds them against. */
    public void wantIndexes(Collection<Field> leaves, boolean withBounds) throws IOException {
        List<Field> unread = new ArrayList<>();
        List<List<ByteRange>> indexes = new ArrayList<>();
        for (Field leaf : leaves) {
            ByteRange pages = group.offsetIndexRange(leaf);
            ByteRange bounds = withBounds ? group.chunk(leaf).columnIndex() : null;
            if (pages != null && group.known(leaf).offsetIndex == null && (bounds != null || !withBounds)) {
                unread.add(leaf);
                indexes.add(bounds == null ? List.of(pages) : List.of(bounds, pages));
            }
        }
        plan.want(indexes, room);
        if (!group.isSealed()) {
            List<List<ByteRange>> lastPages = new ArrayList<>();
            for (Field leaf : unread) {
                lastPages.add(lastPage(leaf));
            }
            plan.want(lastPages, room);
        }
    }

    private List<ByteRange> lastPage(Field leaf) throws IOException {
        ByteRange range = group.offsetIndexRange(leaf);
        if (range == null) {
            return List.of();
        }
        try {
            OffsetIndex index = OffsetIndex.read(group.index(leaf, FooterSeal.OFFSET_INDEX, range), group.rows());
            int last = index.pages() - 1;
            int size = leaf.repetition > 0 && last > 0 ? index.size(last) : Math.min(index.size(last), USUAL_HEADER);
            return List.of(new ByteRange(index.offset(last), size));
        } catch (ParquetReadException foundAgainWhenItIsUsed) {
            return List.of();
        }
    }

    /** Asks for the pages that a filter tests, and leaves room for those that are read afterwards. */
    public void wantTested(Collection<Field> leaves, RowRanges rows) throws IOException {
        want(leaves, rows, room / 2);
    }

    /** Asks for the pages that hold some rows. Returns whether decoding them cannot wait once this job has run. */
    public boolean want(Collection<Field> leaves, RowRanges rows) throws IOException {
        return want(leaves, rows, room);
    }

    private boolean want(Collection<Field> leaves, RowRanges rows, long most) throws IOException {
        boolean whole = rows.rowCount() == group.rows();
        if (!whole) {
            wantIndexes(leaves, false);
        }
        boolean certain = true;
        List<List<ByteRange>> columns = new ArrayList<>();
        for (Field leaf : leaves) {
            ColumnChunk chunk = group.chunk(leaf);
            OffsetIndex index = whole ? null : group.offsetIndex(leaf);
            long size = Math.min(chunk.totalCompressedSize(), group.file.length);
            if (index == null) {
                // Pages are found from header to header, up to the last row that is wanted.
                long estimate = (long) ((double) size * rows.end() / group.rows()) + ESTIMATE_MARGIN;
                columns.add(List.of(new ByteRange(chunk.offset(), Math.min(size, estimate))));
                certain &= estimate >= size;
            } else {
                columns.add(pages(leaf, index, rows));
                // Another writer's index may yet prove wrong.
                certain &= group.isSealed();
            }
        }
        return plan.want(columns, most) && certain;
    }

    private List<ByteRange> pages(Field leaf, OffsetIndex index, RowRanges rows) {
        List<ByteRange> ranges = new ArrayList<>();
        long start = group.chunk(leaf).offset();
        if (group.known(leaf).dictionary == null) {
            ranges.add(new ByteRange(start, index.offset(0) - start));
        }
        for (int page = 0; page < index.pages(); page++) {
            if (rows.overlaps(index.firstRow(page), index.endRow(page, group.rows()))) {
                ranges.add(new ByteRange(index.offset(page), index.size(page)));
            }
        }
        return ranges;
    }

    @Override
    protected void run() throws IOException {
        plan.await();
    }

    /** Lets go of all that was fetched. */
    public void clear() {
        plan.clear();
    }
}
