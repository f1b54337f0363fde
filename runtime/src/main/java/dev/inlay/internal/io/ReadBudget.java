package dev.inlay.internal.io;

import dev.inlay.internal.work.MemoryShare;

/**
 * Draws the bytes that a scan may use ahead of its caller from the JVM's budget, and divides them. A scan reserves only
 * what it expects to hold, and works as if alone while it gets that. Decoding is handed its part as a plain number.
 */
public final class ReadBudget {
    /** The most row groups, and files, that are prepared ahead. */
    public static final int MOST_GROUPS = 8;

    private static final long LEAST = 1 << 18;

    private final MemoryShare share;
    private final long whole;
    private volatile long bytes;
    private long pageBytes;
    private long batchBytes;
    private long storedBytes;
    private int batches = 1;
    private int pages;

    /** Creates the budget of a scan that may use {@code whole} bytes when it is alone. */
    public ReadBudget(MemoryShare share, long whole) {
        this.share = share;
        this.whole = whole;
        bytes = whole;
    }

    /** States a row group's size of a page of every column, of a batch, and of the stored bytes ahead. */
    public synchronized void expect(long page, long batch, long stored) {
        pageBytes = Math.max(pageBytes, page);
        batchBytes = Math.max(batchBytes, batch);
        storedBytes = Math.max(storedBytes, stored);
        renew(batches, pages);
    }

    /** Asks again, for so many batches and so many pages of each column ahead. */
    public synchronized void renew(int batches, int pages) {
        this.batches = batches;
        this.pages = pages;
        double expected = (double) storedBytes + (double) pages * pageBytes + 4.0 * batches * batchBytes;
        long wanted = batchBytes == 0 ? whole : Math.min(whole, (long) expected);
        // No scan can do without the page that each column is at.
        long needed = Math.min(Math.min(pageBytes, whole), Long.MAX_VALUE - wanted);
        long granted = share.resize(needed, needed + wanted) - needed;
        bytes = granted == wanted ? whole : Math.min(whole, Math.max(granted, LEAST));
    }

    /** Returns the bytes that the scan may use now. */
    public long bytes() {
        return bytes;
    }

    /** Returns whether the JVM's budget gives the scan less than it could use. */
    public boolean isShort() {
        return bytes < whole;
    }

    /** Returns the room of one row group for stored bytes. */
    public long forFetching() {
        return bytes / 2;
    }

    /** Returns whether a row group that fetches this much must be the only one that is prepared. */
    public boolean isHeavyGroup(long fetched) {
        return fetched > forFetching() / MOST_GROUPS;
    }

    /** Returns the room of each of so many columns for pages ahead. */
    public long forPages(int columns) {
        return bytes / 2 / columns;
    }

    /** Returns the room of one row group for pages that a filter has decoded, and the read will need again. */
    public long forKeptPages() {
        return bytes / 32;
    }

    /** Returns the room of one batch. Where the caller sees their lengths, these must not depend on other jobs. */
    public long forOneBatch(boolean isSeen) {
        return (isSeen ? whole : bytes) / 4;
    }

    /** Returns the room for the values of all batches under way. As objects, they take several times as much. */
    public long forBatches() {
        return bytes / 8;
    }
}
