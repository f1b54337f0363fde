package dev.inlay.internal.buffer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Lends page buffers to the threads of one read or write, by size, so that a small page never pins a large buffer. */
public final class BufferPool {
    /** A larger buffer is made to measure, and left to the garbage collector. */
    public static final int LARGEST_POOLED = 1 << 22;

    private static final int SMALLEST_CLASS = 6;

    private final List<Deque<ByteSink>> idle = new ArrayList<>();

    /** For each size, how many are out. A buffer that has outgrown its size would otherwise pile up where none is wanted. */
    private final int[] lent = new int[Integer.SIZE];

    private volatile boolean frugal;

    /** Sets whether memory is short. Buffers are then made to measure, and none is kept. */
    public void setFrugal(boolean frugal) {
        if (frugal != this.frugal) {
            synchronized (this) {
                this.frugal = frugal;
                idle.clear();
            }
        }
    }

    /** Returns an empty buffer, which already has room for this many bytes if it is one to be pooled. */
    public ByteSink take(long size) {
        if (size > LARGEST_POOLED) {
            return new ByteSink();
        } else if (frugal) {
            ByteSink exact = new ByteSink();
            exact.reserve(size);
            return exact;
        }
        int sizeClass = Math.max(SMALLEST_CLASS, 64 - Long.numberOfLeadingZeros(Math.max(size, 1) - 1));
        ByteSink buffer;
        synchronized (this) {
            lent[sizeClass]++;
            buffer = idle(sizeClass).poll();
        }
        if (buffer == null) {
            buffer = new ByteSink();
            buffer.reserve(1L << sizeClass);
        }
        return buffer;
    }

    public synchronized void give(ByteSink buffer) {
        int capacity = buffer.array().length - Bytes.SLACK;
        int sizeClass = 31 - Integer.numberOfLeadingZeros(capacity);
        if (!frugal && capacity > 0 && capacity <= LARGEST_POOLED && lent[sizeClass] > 0) {
            lent[sizeClass]--;
            buffer.resize(0);
            idle(sizeClass).push(buffer);
        }
    }

    /** Lets go of the buffers that are not lent. */
    public synchronized void dropIdle() {
        idle.clear();
    }

    private Deque<ByteSink> idle(int sizeClass) {
        while (idle.size() <= sizeClass) {
            idle.add(new ArrayDeque<>(2));
        }
        return idle.get(sizeClass);
    }
}
