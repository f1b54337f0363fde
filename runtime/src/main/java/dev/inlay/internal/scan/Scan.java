package dev.inlay.internal.scan;

import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.io.ReadBudget;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.work.JobScheduler;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Delivers the batches of a read in order, with the next few under way. It lets go of its files when it ends or fails. */
public final class Scan<R> implements Closeable {
    private static final int MOST_AHEAD = 16;
    private static final int LEAST_WIDTH = 2;

    private final ExecutionContext context;
    private final GroupQueue<R> groups;
    private final ReadBudget budget;
    private final Deque<Batch<R>> ahead = new ArrayDeque<>();
    private final Deque<LeafBatch[]> spare = new ArrayDeque<>();
    private @Nullable GroupScan<R> group;
    private @Nullable Batch<R> current;
    private @Nullable Throwable failure;
    /** For how many threads work is kept ahead. It follows the caller's pace, so idle cores cost no memory. */
    private int width;

    private boolean exhausted;
    private volatile boolean closed;

    public Scan(ScanRequest request, ReadPlan.Planner<R> planner) throws IOException {
        context = new ExecutionContext(request.config.threads(), request.config.executor());
        budget = new ReadBudget(context.memory, request.config.readAheadBytes());
        width = Math.min(LEAST_WIDTH, request.config.threads());
        groups = new GroupQueue<>(request, planner, context, budget);
        try {
            groups.start();
        } catch (Throwable thrown) {
            fail(thrown);
            throw thrown;
        }
    }

    /** Returns the next batch, or null. The one before may be overwritten unless it was retained. */
    public @Nullable Batch<R> next() throws IOException {
        return next(false);
    }

    /** Looks at what {@link #next} will return, while the current batch stays whole. */
    public boolean hasNext() throws IOException {
        return next(true) != null;
    }

    private @Nullable Batch<R> next(boolean peek) throws IOException {
        if (closed) {
            throw new IllegalStateException("The reader is closed");
        }
        JobScheduler.rethrow(failure);
        if (exhausted) {
            return null;
        }
        try {
            if (current != null && current.unfitRow != null) {
                throw current.unfitRow;
            }
            if (!peek && current != null && !current.retained) {
                spare.push(current.columns);
            }
            fill();
            Batch<R> batch = ahead.peek();
            if (batch == null) {
                exhausted = true;
                forget();
                release();
            } else if (!peek) {
                keepPace(batch);
                context.scheduler.join(batch);
                if (batch.group.request.finishesOnCaller) {
                    batch.finish();
                }
                current = ahead.remove();
                if (batch.isLastOfGroup) {
                    groups.finish(batch.group);
                }
            }
            return batch;
        } catch (Throwable thrown) {
            fail(thrown);
            throw thrown;
        }
    }

    private void keepPace(Batch<R> wanted) {
        if (!wanted.isDone()) {
            width = Math.min(width + 1, Math.min(context.scheduler.threads(), MOST_AHEAD));
        } else if (width > LEAST_WIDTH && ahead.getLast().isDone()) {
            width--;
        }
    }

    /** Asks the budget for what keeps {@link #width} threads busy, and makes do with the answer. */
    private void renew(@Nullable GroupScan<R> source) {
        // Without a row group to decode, the caller is waiting for filters.
        int pages = source == null
                ? context.scheduler.threads()
                : Math.min(width, Math.max(LEAST_WIDTH, (int) Math.ceil(2 * width * source.heaviest)));
        budget.renew(mostBatches(), pages);
        boolean isShort = budget.isShort();
        context.pagesAhead = isShort ? Math.min(pages, 1) : pages;
        context.buffers.setFrugal(isShort);
        while (isShort && spare.size() > 1) {
            spare.removeLast();
        }
    }

    private void fill() throws IOException {
        while (ahead.size() < depth()) {
            GroupScan<R> source = group;
            if (source == null || !source.hasNext()) {
                if (ahead.isEmpty()) {
                    renew(null);
                }
                source = groups.poll(ahead.isEmpty());
            }
            group = source;
            if (source == null) {
                return;
            }
            renew(source);
            ahead.add(source.submitNext(columns(source.plan.leaves)));
        }
    }

    private long depth() {
        JobScheduler scheduler = context.scheduler;
        if (!scheduler.isParallel() || ahead.isEmpty()) {
            return 1;
        }
        long affordable = budget.forBatches() / Math.max(1, ahead.getLast().group.batchBytes);
        return Math.min(mostBatches(), Math.max(1, affordable));
    }

    private int mostBatches() {
        return Math.min(2 * width + 1, MOST_AHEAD);
    }

    /** Lets go of the buffers, which a scan that has ended may outlive by long. */
    private void forget() {
        ahead.clear();
        spare.clear();
        group = null;
        current = null;
        context.buffers.setFrugal(true);
    }

    private LeafBatch[] columns(List<Field> leaves) {
        LeafBatch[] columns = spare.poll();
        if (columns == null || columns.length != leaves.size()) {
            columns = new LeafBatch[leaves.size()];
            for (int i = 0; i < columns.length; i++) {
                columns[i] = new LeafBatch(leaves.get(i));
            }
        }
        return columns;
    }

    private void fail(Throwable cause) {
        failure = cause;
        forget();
        try {
            release();
        } catch (IOException second) {
            if (second != cause) {
                cause.addSuppressed(second);
            }
        }
    }

    private void release() throws IOException {
        context.close();
        groups.close();
    }

    /** Removes the scans that hold nothing any more. */
    public static void removeEnded(List<Scan<?>> scans) {
        List<Scan<?>> all = List.copyOf(scans);
        scans.clear();
        for (Scan<?> scan : all) {
            if (!scan.closed && !scan.exhausted && scan.failure == null) {
                scans.add(scan);
            }
        }
    }

    /** Closes every scan, even if one fails to. */
    public static void closeAll(Collection<? extends Scan<?>> scans) throws IOException {
        IOException failure = null;
        for (Scan<?> scan : scans) {
            try {
                scan.close();
            } catch (IOException thrown) {
                failure = failure == null ? thrown : failure;
            }
        }
        JobScheduler.rethrow(failure);
    }

    /** Ends the scan without waiting for its jobs. */
    @Override
    public void close() throws IOException {
        closed = true;
        release();
    }
}
