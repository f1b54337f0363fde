package dev.inlay.internal.io;

/**
 * How it pays to read a kind of storage. All sizes are in bytes.
 *
 * @param isCheap whether a read that is not strictly needed can be afforded
 * @param tail what is read of a file's end at once, which usually holds the footer and the page index
 * @param wholeFile the largest file that is read whole instead
 * @param request the bytes that cost as much as one more read
 * @param gap what may always be read in vain to join ranges
 * @param joined the longest read that ranges are joined into, where reads are cheap
 * @param denseRange the largest range that is fetched ahead there
 */
record ReadCosts(boolean isCheap, int tail, int wholeFile, int request, int gap, int joined, int denseRange) {
    static final ReadCosts LOCAL = new ReadCosts(true, 1 << 15, 1 << 17, 1 << 13, 1 << 12, 1 << 18, 1 << 15);
    static final ReadCosts REMOTE = new ReadCosts(false, 1 << 15, 1 << 15, 1 << 20, 1 << 12, 0, 0);
}
