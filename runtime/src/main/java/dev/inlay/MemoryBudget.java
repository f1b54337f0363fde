package dev.inlay;

import dev.inlay.internal.work.MemoryShare;

/**
 * The memory that all readers and writers of this JVM share for their buffers. When it runs short they work with less.
 * None waits or fails for it, so each takes the least that it needs even if the budget is spent.
 */
public final class MemoryBudget {
    private MemoryBudget() {}

    /** Returns the size of the budget. The default is a quarter of the heap. */
    public static long limitBytes() {
        return MemoryShare.limit();
    }

    /** Sets the size of the budget. Readers and writers that are open adjust as they go on. */
    public static void setLimitBytes(long bytes) {
        if (bytes <= 0) {
            throw new IllegalArgumentException("The memory budget must be positive, but is " + bytes);
        }
        MemoryShare.setLimit(bytes);
    }

    /** Returns how much the open readers and writers have reserved, which is an estimate of what they hold. */
    public static long reservedBytes() {
        return MemoryShare.used();
    }
}
