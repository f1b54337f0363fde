package dev.inlay.internal.codec;

import dev.inlay.internal.work.MemoryShare;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

/**
 * A few buffers outside the heap, for native code to work in while the JVM is crowded. Before JDK 22, native code that
 * works on an array holds off the collector, and many threads that do so cause an OutOfMemoryError in a half-empty heap.
 */
final class NativeScratch {
    private static final int BYTES = 1 << 22;
    private static final boolean ARRAYS_BLOCK_COLLECTOR = Runtime.version().feature() < 22;
    private static final Queue<ByteBuffer> IDLE = new ConcurrentLinkedQueue<>();
    private static final Semaphore PERMITS =
            new Semaphore((int) Math.max(2, Math.min(64, Runtime.getRuntime().maxMemory() / 16 / BYTES)));

    /** Turns the input at the start of a buffer into output right after it, and returns the output's length. */
    interface Work {
        int run(ByteBuffer buffer) throws IOException;
    }

    private NativeScratch() {}

    /** Returns whether input and output of this total size are worth copying. */
    static boolean suits(long size) {
        return size <= BYTES && ARRAYS_BLOCK_COLLECTOR && MemoryShare.isCrowded();
    }

    /** Copies the input in and the output out. Those who hold a buffer only compute, so waiting cannot deadlock. */
    static int run(byte[] source, int from, int length, byte[] target, int offset, Work work) throws IOException {
        PERMITS.acquireUninterruptibly();
        try {
            ByteBuffer idle = IDLE.poll();
            ByteBuffer buffer = idle != null ? idle : ByteBuffer.allocateDirect(BYTES);
            try {
                int written = work.run(buffer.put(0, source, from, length));
                buffer.get(length, target, offset, written);
                return written;
            } finally {
                IDLE.add(buffer);
            }
        } finally {
            PERMITS.release();
        }
    }
}
