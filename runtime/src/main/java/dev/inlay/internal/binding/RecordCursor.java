package dev.inlay.internal.binding;

import dev.inlay.contract.Mapping;
import dev.inlay.internal.scan.Batch;
import dev.inlay.internal.scan.OpenFile;
import dev.inlay.internal.scan.ReadPlan;
import dev.inlay.internal.scan.Scan;
import dev.inlay.internal.scan.ScanRequest;
import dev.inlay.internal.scan.SinglePass;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Steps through the records of a read, and splits it for a parallel stream before it has begun. */
public final class RecordCursor<T> implements Spliterator<T>, Closeable, ReadPlan.Planner<FieldValues> {
    private static final Object[] NONE = {};

    public final SinglePass pass = new SinglePass();

    private final Wanted record;
    private final ScanRequest request;
    private final Shared shared;
    private @Nullable Scan<FieldValues> scan;
    private @Nullable Batch<FieldValues> batch;
    private @Nullable Object[] records = NONE;
    private int next;
    private boolean begun;
    /** All that another thread changes by closing, so that it cannot tear the batch that is being read. */
    private boolean closed;
    /** Halved by each split, so that a stream stops at a few parts for each of its threads. */
    private long estimate = Long.MAX_VALUE;
    /** A read that cannot be split at all is instead handed out in runs of records. */
    private @Nullable RecordRuns runs;

    /** What the parts of a split read have open. */
    private static final class Shared {
        final List<Scan<?>> scans = new ArrayList<>();

        @Nullable
        OpenFile file;

        boolean closed;
    }

    private RecordCursor(Wanted record, ScanRequest request, Shared shared) {
        this.record = record;
        this.request = request;
        this.shared = shared;
    }

    /** Opens and binds the first file that the filter does not rule out by its folders. */
    public static <T> RecordCursor<T> open(Mapping mapping, ScanRequest request) throws IOException {
        Wanted record = new WantedComponent(mapping);
        if (request.filter != null) {
            request.filter = EnumOperands.rewrite(record, request.filter);
            FolderFilter.prune(request, record);
        }
        request.finishesOnCaller = request.config.buildOnCaller();
        RecordCursor<T> cursor = new RecordCursor<>(record, request, new Shared());
        if (request.files.size() == 1) {
            // The parts of a split must all read the same file, even if its path is replaced meanwhile.
            request.first = new OpenFile(request.files.get(0), request.config);
            cursor.shared.file = request.first;
        }
        try {
            cursor.scan();
        } catch (Throwable failure) {
            cursor.close();
            throw failure;
        }
        return cursor;
    }

    @Override
    public ReadPlan<FieldValues> plan(OpenFile file) {
        return new RecordPlan(new Resolver(record, file, request.config), file.input.name());
    }

    private Scan<FieldValues> scan() throws IOException {
        if (scan == null) {
            Scan<FieldValues> opened = new Scan<>(request.copy(), this);
            scan = opened;
            synchronized (shared) {
                Scan.removeEnded(shared.scans);
                shared.scans.add(opened);
                if (shared.closed) {
                    opened.close();
                }
            }
        }
        return scan;
    }

    public boolean hasNext() throws IOException {
        return (next < records.length && !closed) || nextBatch();
    }

    private boolean nextBatch() throws IOException {
        if (closed) {
            throw new IllegalStateException("The reader is closed");
        }
        begun = true;
        records = NONE;
        next = 0;
        batch = scan().next();
        if (batch != null) {
            records = batch.result().objects();
        }
        return batch != null;
    }

    /** Returns the record that {@link #hasNext} announced. A row that does not fit throws, and the next one follows. */
    @SuppressWarnings("unchecked") // The mapping's factory made it.
    public T next() {
        Object made = records[next++];
        if (made == null) {
            Batch<FieldValues> current = Objects.requireNonNull(batch);
            pass.interrupt();
            throw current.result().errorAt(next - 1, current);
        }
        return (T) made;
    }

    /** Returns the remaining records, a batch at a time. */
    @SuppressWarnings("unchecked") // The mapping's factory made them.
    public List<T> toList() throws IOException {
        ArrayList<T> all = new ArrayList<>();
        while (hasNext()) {
            if (next == 0 && Objects.requireNonNull(batch).result().faults == null) {
                all.addAll((List<T>) Arrays.asList(records));
                next = records.length;
            } else {
                all.add(next());
            }
        }
        return all;
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        try {
            if (!hasNext()) {
                return false;
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        action.accept(next());
        return true;
    }

    @Override
    public long estimateSize() {
        return estimate;
    }

    @Override
    public int characteristics() {
        return ORDERED | NONNULL;
    }

    @Override
    public @Nullable Spliterator<T> trySplit() {
        ScanRequest head = begun ? null : request.splitOff();
        try {
            if (head == null) {
                return estimate < Long.MAX_VALUE ? null : nextRun();
            }
            if (scan != null) {
                scan.close();
                scan = null;
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        RecordCursor<T> part = new RecordCursor<>(record, head, shared);
        estimate /= 2;
        part.estimate = estimate;
        return part;
    }

    /** A run stays within one batch, whose size in bytes is bounded. */
    private @Nullable Spliterator<T> nextRun() throws IOException {
        runs = runs == null ? new RecordRuns() : runs;
        int most = runs.nextLength();
        if (most == 0 || !hasNext()) {
            return null;
        }
        Object[] run = new Object[Math.min(most, records.length - next)];
        for (int i = 0; i < run.length; i++) {
            run[i] = next();
        }
        return runs.of(run);
    }

    /** Closes this cursor and all that were split from it. */
    @Override
    public void close() throws IOException {
        closed = true;
        synchronized (shared) {
            OpenFile file = shared.closed ? null : shared.file;
            shared.closed = true;
            try {
                Scan.closeAll(shared.scans);
            } finally {
                if (file != null) {
                    file.release();
                }
            }
        }
    }
}
