package dev.inlay.internal.scan;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.io.ReadBudget;
import dev.inlay.internal.predicate.RowFilter;
import dev.inlay.internal.read.RowGroupReader;
import dev.inlay.internal.work.Job;
import dev.inlay.internal.work.JobScheduler;
import dev.inlay.internal.work.Waiters;
import dev.inlay.metadata.RowGroup;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The row groups of a scan in order, with the next few files opened and the next few groups prepared ahead. A job that
 * fails waits for its turn, so the rows before a fault are all delivered.
 */
final class GroupQueue<R> {
    /** About what the tail and the footer of an open file take. */
    private static final int OPEN_FILE_BYTES = 1 << 17;

    private final ScanRequest request;
    private final ReadPlan.Planner<R> planner;
    private final ExecutionContext context;
    private final ReadBudget budget;
    private final GroupScan.@Nullable Quota quota;
    private final Deque<FileScan> files = new ArrayDeque<>();
    private final Deque<GroupScan<R>> groups = new ArrayDeque<>();
    /** One entry for each hold on a file. Jobs add to it, so it is its own lock. */
    private final List<OpenFile> held = new ArrayList<>();

    private boolean closed;
    private boolean remote;
    private long reserved;
    private int nextFile;
    private @Nullable GroupScan<R> lastGroup;

    GroupQueue(ScanRequest request, ReadPlan.Planner<R> planner, ExecutionContext context, ReadBudget budget) {
        this.request = request;
        this.planner = planner;
        this.context = context;
        this.budget = budget;
        quota = request.counts() ? new GroupScan.Quota() : null;
        if (quota != null) {
            quota.skip = request.skip;
            quota.limit = request.limit;
        }
    }

    /** Opens and binds the first file here and now, so that a mistake shows when the reader is built. */
    void start() throws IOException {
        if (!request.files.isEmpty()) {
            files.add(new FileScan(nextFile++));
            context.scheduler.join(files.element());
        }
    }

    /** Returns the next group that has rows to deliver, or null at the end or if that would mean waiting. */
    @Nullable
    GroupScan<R> poll(boolean wait) throws IOException {
        while (true) {
            fill(wait);
            GroupScan<R> group = groups.peek();
            if (group == null || (!wait && !group.succeeded())) {
                return null;
            }
            context.scheduler.join(group);
            groups.remove();
            if (group.hasNext()) {
                if (context.scheduler.isParallel()) {
                    fill(false);
                }
                return group;
            }
            release(group);
        }
    }

    private void fill(boolean wait) throws IOException {
        JobScheduler scheduler = context.scheduler;
        int ahead = scheduler.isParallel() ? Math.min(2 * scheduler.threads(), ReadBudget.MOST_GROUPS) : 1;
        while (quota == null || quota.limit > 0) {
            while (files.size() < (remote ? remoteFilesAhead() : ahead) && nextFile < request.files.size()) {
                // Only an open file says whether it is remote, so one of another kind than the first is taken to be.
                boolean waits = remote
                        || (scheduler.isParallel()
                                && request.files.get(nextFile).getClass()
                                        != request.files.get(0).getClass());
                if (waits) {
                    context.expectRemote();
                }
                files.add(new FileScan(nextFile++));
                files.getLast().setWaits(waits);
                scheduler.submit(files.getLast());
            }
            FileScan file = files.peek();
            if (file == null || !(file.succeeded() || (wait && groups.isEmpty()))) {
                return;
            }
            scheduler.join(file);
            if (!remote && file.isRemote()) {
                remote = true;
                context.expectRemote();
                continue;
            }
            if (!file.hasNext()) {
                release(files.remove().file());
            } else if (file.isRemote() ? fitsRemote(file, wait) : groups.size() < (file.isHeavy() ? 1 : ahead)) {
                GroupScan<R> group = file.next();
                groups.add(group);
                scheduler.submit(group, quota == null || lastGroup == null ? List.of() : List.of(lastGroup));
                lastGroup = quota == null ? null : group;
            } else {
                return;
            }
        }
    }

    /** A read with a limit may end with any file, so it looks only as far ahead as it has come. */
    private int remoteFilesAhead() {
        long affordable = Math.max(2, budget.forBatches() / OPEN_FILE_BYTES);
        return (int) Math.min(
                Math.min(Waiters.MOST, affordable), quota == null ? Waiters.MOST : 1 + nextFile - files.size());
    }

    private boolean fitsRemote(FileScan file, boolean needed) {
        return (needed && groups.isEmpty())
                || (groups.size() < Waiters.MOST && reserved + file.reservation() <= budget.forFetching());
    }

    /** Lets go of a group whose last batch has been decoded, which may make room for another. */
    void finish(GroupScan<R> group) throws IOException {
        release(group);
        if (remote) {
            fill(false);
        }
    }

    private void release(GroupScan<R> group) throws IOException {
        reserved -= group.reserved;
        if (group.reader.requests != null) {
            group.reader.requests.clear();
        }
        release(group.file);
    }

    /** Takes over a hold, which ends with {@link #release} or with the scan. */
    private OpenFile keep(OpenFile file) throws IOException {
        synchronized (held) {
            if (!closed) {
                held.add(file);
                return file;
            }
        }
        file.release();
        throw new InterruptedIOException("Closed while work was under way");
    }

    private void release(OpenFile file) throws IOException {
        boolean ours;
        synchronized (held) {
            ours = held.remove(file);
        }
        if (ours) {
            file.release();
        }
    }

    void close() throws IOException {
        List<OpenFile> open;
        synchronized (held) {
            closed = true;
            open = new ArrayList<>(held);
            held.clear();
        }
        IOException failure = null;
        for (OpenFile file : open) {
            try {
                file.release();
            } catch (IOException thrown) {
                failure = failure == null ? thrown : failure;
            }
        }
        JobScheduler.rethrow(failure);
    }

    /** Opens one file and binds it, and then counts through its row groups. */
    private final class FileScan extends Job {
        private final int index;
        private @Nullable OpenFile file;
        private @Nullable ReadPlan<R> plan;
        private @Nullable RowFilter filter;
        private int group;
        private long firstRow;
        private long stored = -1;

        FileScan(int index) {
            this.index = index;
        }

        @Override
        protected void run() throws IOException {
            OpenFile first = index == 0 ? request.first : null;
            file = keep(
                    first != null
                            ? first.hold()
                            : OpenFile.inJob(request.files.get(index), request.config, context.scheduler.waiters()));
            plan = planner.plan(file);
            filter = request.bindFilter(plan.paths);
            if (index > 0) {
                context.expect(ExecutionContext.FILE_WORK);
            }
        }

        OpenFile file() {
            return Objects.requireNonNull(file);
        }

        private List<RowGroup> rowGroups() {
            return file().footer.metaData().rowGroups();
        }

        boolean hasNext() {
            while (group < rowGroups().size() && !request.includes(file(), group)) {
                firstRow += rowGroups().get(group++).numRows();
            }
            return group < rowGroups().size() && !Objects.requireNonNull(filter).matchesNone();
        }

        /** Returns whether preparing the next group may fetch a large part of the memory for reading ahead. */
        boolean isHeavy() {
            int columns = Objects.requireNonNull(plan).leaves.size();
            return budget.isHeavyGroup(
                    file().bytes.mostFetched(columns, rowGroups().get(group).totalByteSize()));
        }

        boolean isRemote() {
            return !file().bytes.readsAreCheap();
        }

        /** Returns the most that one remote group may hold. A filter may need little, so more groups share the room. */
        private long room() {
            return budget.forFetching() / (Objects.requireNonNull(filter).matchesAll() ? 2 : 4);
        }

        /** Returns the most that the next group will hold of a remote file. */
        long reservation() {
            if (stored < 0) {
                Set<Field> leaves = new HashSet<>(Objects.requireNonNull(plan).leaves);
                Objects.requireNonNull(filter).addLeaves(leaves);
                stored = 0;
                try {
                    for (Field leaf : leaves) {
                        long size = rowGroups()
                                .get(group)
                                .columns()
                                .get(leaf.firstColumn)
                                .totalCompressedSize();
                        stored += size < 0 ? file().bytes.length : Math.min(size, file().bytes.length);
                    }
                } catch (ParquetReadException reportedByTheGroup) {
                    stored = file().bytes.length;
                }
            }
            return Math.min(room(), stored + stored / 16);
        }

        GroupScan<R> next() throws IOException {
            long reservation = isRemote() ? reservation() : 0;
            stored = -1;
            RowGroupReader reader = new RowGroupReader(
                    file().bytes, file().footer, group++, request.config, context, budget.forKeptPages());
            firstRow += reader.rows();
            if (reader.requests != null) {
                reader.requests.room = room();
            }
            GroupScan<R> scan = new GroupScan<>(
                    keep(file().hold()),
                    Objects.requireNonNull(plan),
                    Objects.requireNonNull(filter),
                    reader,
                    firstRow - reader.rows(),
                    request,
                    budget,
                    quota);
            scan.setWaits(isRemote());
            scan.reserved = reservation;
            reserved += reservation;
            return scan;
        }
    }
}
