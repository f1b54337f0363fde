package dev.inlay.internal.io;

/** Divides the bytes that a scan may use ahead of its caller. Decoding is handed its share as a plain number. */
public record ReadBudget(long bytes) {
    /** The most row groups, and files, that are prepared ahead. */
    public static final int MOST_GROUPS = 8;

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

    public long forOneBatch() {
        return bytes / 4;
    }

    /** Returns the room for the values of all batches under way. As objects, they take several times as much. */
    public long forBatches() {
        return bytes / 8;
    }
}
