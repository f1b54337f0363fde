package dev.inlay.internal.binding;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands the records of a read that cannot be split to a parallel stream, which would take any number of them ahead. */
final class RecordRuns {
    private static final int MOST_WAITING = 16;
    /** Each run makes the stream's tree of tasks deeper, and some operations go down it by recursion. */
    private static final int MOST_RUNS = 4096;
    /** The first runs are short, so that few records still reach many threads. */
    private static final int GROWTH = 1024;

    private final AtomicInteger waiting = new AtomicInteger();
    private int made;

    /** Returns the most records of the next run, or 0 if the thread that asks is to keep the rest. */
    int nextLength() {
        return made == MOST_RUNS || waiting.get() >= MOST_WAITING ? 0 : (made + 1) * GROWTH;
    }

    <T> Spliterator<T> of(Object[] records) {
        made++;
        waiting.incrementAndGet();
        return new Run<>(Spliterators.spliterator(records, Spliterator.ORDERED | Spliterator.NONNULL));
    }

    private final class Run<T> implements Spliterator<T> {
        private final Spliterator<T> records;
        private boolean begun;

        Run(Spliterator<T> records) {
            this.records = records;
        }

        private Spliterator<T> begin() {
            if (!begun) {
                begun = true;
                waiting.decrementAndGet();
            }
            return records;
        }

        @Override
        public boolean tryAdvance(Consumer<? super T> action) {
            return begin().tryAdvance(action);
        }

        @Override
        public void forEachRemaining(Consumer<? super T> action) {
            begin().forEachRemaining(action);
        }

        @Override
        public @Nullable Spliterator<T> trySplit() {
            return records.trySplit();
        }

        @Override
        public long estimateSize() {
            return records.estimateSize();
        }

        @Override
        public int characteristics() {
            return records.characteristics();
        }
    }
}
