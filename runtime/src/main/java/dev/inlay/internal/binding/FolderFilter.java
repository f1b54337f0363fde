package dev.inlay.internal.binding;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.disk.PartName;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.predicate.PreparedFilter;
import dev.inlay.internal.predicate.Target;
import dev.inlay.internal.scan.Footers;
import dev.inlay.internal.scan.ScanRequest;
import dev.inlay.schema.FieldPath;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out the files whose folders a filter excludes. A column that a file stores wins over its folder, so that
 * takes a look at a footer: one for all the files that a job wrote, where their names show it, or else each file's own.
 */
final class FolderFilter {
    /** Spark, Arrow, Iceberg and Trino put a random id of the job or task in each name. */
    private static final Pattern JOB = Pattern.compile("\\p{XDigit}{8}(-?\\p{XDigit}{4}){3}-?\\p{XDigit}{12}");

    private static final int MOST_REMEMBERED = 1024;

    private final Wanted row;
    private final PreparedFilter filter;
    private final ReaderConfig config;
    private final Map<String, Field> fieldsByJob = new HashMap<>();

    private FolderFilter(Wanted row, PreparedFilter filter, ReaderConfig config) {
        this.row = row;
        this.filter = filter;
        this.config = config;
    }

    static void prune(ScanRequest request, Wanted row) throws IOException {
        PreparedFilter filter = request.preparedFilter();
        if (filter != null) {
            request.files = new FolderFilter(row, filter, request.config).keep(request.files);
            if (request.first != null && (request.files.isEmpty() || request.files.get(0) != request.first.input)) {
                request.first = null;
            }
        }
    }

    private List<InputFile> keep(List<InputFile> files) throws IOException {
        BitSet doubtful = new BitSet();
        BitSet looked = new BitSet();
        List<InputFile> looks = new ArrayList<>();
        Set<String> jobs = new HashSet<>();
        for (int i = 0; i < files.size(); i++) {
            InputFile file = files.get(i);
            if (!file.partitionValues().isEmpty() && !mayMatch(file, null)) {
                doubtful.set(i);
                String job = jobOf(file);
                if (jobs.size() == MOST_REMEMBERED) {
                    jobs.clear();
                }
                if (job == null || jobs.add(job)) {
                    looked.set(i);
                    looks.add(file);
                }
            }
        }
        if (looks.isEmpty()) {
            return files;
        }
        List<InputFile> kept = new ArrayList<>();
        try (Footers footers = new Footers(looks, config, null)) {
            for (int i = 0; i < files.size(); i++) {
                InputFile file = files.get(i);
                if (!doubtful.get(i) || mayMatch(file, fieldsOf(file, looked.get(i) ? footers : null))) {
                    kept.add(file);
                }
            }
        }
        return kept;
    }

    private boolean mayMatch(InputFile file, @Nullable Field stored) {
        Partitions partitions = new Partitions(file.name(), file.partitionValues(), config.partitionZone());
        try {
            return !filter.bind(path -> stored != null && isStored(path, stored)
                            ? Target.UNKNOWN
                            : partitions.target(row.find(path), path))
                    .matchesNone();
        } catch (IllegalArgumentException leftToTheBinding) {
            return true;
        }
    }

    private boolean isStored(FieldPath path, Field root) {
        List<Wanted> chain = row.find(path);
        return !(chain.isEmpty() ? root.find(path) : Resolver.match(row, root).get(chain.get(0).position)).isEmpty();
    }

    /** Returns null for a file that shows no columns, which leaves its folder to decide. */
    private @Nullable Field fieldsOf(InputFile file, @Nullable Footers ahead) throws IOException {
        String job = jobOf(file);
        Field fields = job == null || ahead != null ? null : fieldsByJob.get(job);
        if (fields == null) {
            try {
                fields = ahead != null ? ahead.next() : Footers.fieldsOf(file, config);
            } catch (ParquetReadException | NoSuchFileException unreadable) {
                return null;
            }
            if (fieldsByJob.size() == MOST_REMEMBERED) {
                fieldsByJob.clear();
            }
            if (job != null) {
                fieldsByJob.put(job, fields);
            }
        }
        return fields;
    }

    private static @Nullable String jobOf(InputFile file) {
        String path = file.name().replace('\\', '/');
        String name = path.substring(path.lastIndexOf('/') + 1);
        PartName own = PartName.of(name);
        Matcher id = JOB.matcher(name);
        return own != null ? own.commit() : id.find() ? id.group() : null;
    }
}
