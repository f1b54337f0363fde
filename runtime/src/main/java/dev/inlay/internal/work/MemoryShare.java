package dev.inlay.internal.work;

import java.lang.ref.Cleaner;

/**
 * What one holder has of the JVM's memory budget. Asking never waits, so holders cannot deadlock: under pressure they get
 * less, down to the least that they can work with. A share that is dropped gives itself back. Any thread may call.
 */
public final class MemoryShare implements AutoCloseable {
    private static final Object LOCK = new Object();

    private static long limit = Runtime.getRuntime().maxMemory() / 4;
    private static long used;
    private static int holders;

    private final Holding holding = new Holding();
    private final Cleaner.Cleanable cleanup = Cleanup.CLEANER.register(this, holding);

    /**
     * Replaces what is held with as much of {@code most} as can be spared, and returns that. It is never below
     * {@code least}, even if that overdraws the budget. A holder asks again as it goes, and so makes room for newcomers.
     */
    public long resize(long least, long most) {
        synchronized (LOCK) {
            long free = limit - (used - holding.bytes);
            long even = limit / (holding.bytes > 0 ? holders : holders + 1);
            // More than an even part is fair while others leave theirs unused.
            long spared = Math.min(free, Math.max(even, free / 2));
            long granted = Math.max(least, Math.min(most, spared));
            holding.set(granted);
            return granted;
        }
    }

    /** Gives everything back for good. A job that still asks is answered, but no longer counted. */
    @Override
    public void close() {
        cleanup.clean();
    }

    public static long limit() {
        synchronized (LOCK) {
            return limit;
        }
    }

    public static void setLimit(long bytes) {
        synchronized (LOCK) {
            limit = bytes;
        }
    }

    /** Returns whether several holders have taken most of the budget. */
    public static boolean isCrowded() {
        synchronized (LOCK) {
            return holders > 2 && used > limit / 2;
        }
    }

    /** Returns the sum of all shares. */
    public static long used() {
        synchronized (LOCK) {
            return used;
        }
    }

    private static final class Holding implements Runnable {
        private long bytes;
        private boolean closed;

        void set(long granted) {
            if (!closed) {
                used += granted - bytes;
                holders += Long.signum(granted) - Long.signum(bytes);
                bytes = granted;
            }
        }

        @Override
        public void run() {
            synchronized (LOCK) {
                set(0);
                closed = true;
            }
        }
    }
}
