package dev.inlay.benchmarks.measure;

import java.util.function.Consumer;

/** Keeps the latest answers on the heap, so that the JIT must build every one of them in full. */
final class Escape implements Consumer<Object> {
    private static final int KEPT = 256;

    private Object[] latest = new Object[KEPT];
    private int count;

    @Override
    public void accept(Object answer) {
        if (count == KEPT) {
            // A new array stays young, and so costs the collector's write barrier little.
            latest = new Object[KEPT];
            count = 0;
        }
        latest[count++] = answer;
    }
}
