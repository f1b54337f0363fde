package dev.inlay.internal.write;

import dev.inlay.internal.work.MemoryShare;
import java.util.concurrent.Semaphore;

/** Asks the JVM's budget for a writer's memory. The share grows with the need, so small files take little. */
public final class WriteBudget {
    /** However short memory is, a writer takes this much, or its files would be mostly footer. */
    public static final int LEAST_BYTES = 1 << 20;
    /** About what slices in flight and their pages take, beside the row groups. */
    static final int WORKING_BYTES = 1 << 23;

    private static final int LEAST_COLUMN_BYTES = 1 << 12;

    private final MemoryShare share;
    private final long most;
    private final long least;
    /** The most that was held, which the pool then keeps for the next row group. */
    private long peak;

    private long room;

    /** Starts a budget for row groups that would together take up to {@code most}. */
    public WriteBudget(MemoryShare share, long most, int columns) {
        this.share = share;
        this.most = most;
        least = Math.min(most, Math.max(LEAST_BYTES, (long) LEAST_COLUMN_BYTES * columns));
        // It sees what room there is, but holds only the least until rows come.
        ask(0);
        share.resize(least, least);
    }

    /** Returns what row groups may take for now, which is the most unless memory is short. */
    public long room() {
        return room;
    }

    public boolean isShort() {
        return room < most;
    }

    /** Asks anew, given what is held, and returns the room. */
    public long ask(long held) {
        peak = Math.max(peak, held);
        long groups = Math.min(most, Math.max(WORKING_BYTES, 2 * peak));
        long working = Math.min(groups, WORKING_BYTES);
        long granted = share.resize(2 * least, groups + working);
        room = granted >= groups + working ? most : Math.max(granted / 2, granted - working);
        return room;
    }

    /**
     * Lets only a few of the writers that are short of memory encode at once, as each then briefly holds several pages.
     * Whoever has a permit runs no code of a user's and needs no other permit, so every wait ends.
     */
    static final class Encoders {
        static final Semaphore PERMITS = new Semaphore((int) Math.max(2, Math.min(1 << 10, MemoryShare.limit() >> 24)));

        private Encoders() {}
    }
}
