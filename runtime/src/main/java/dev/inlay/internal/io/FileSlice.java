package dev.inlay.internal.io;

import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;

/** A stretch of a file that is in memory. Its bytes never change. */
public final class FileSlice {
    public static final FileSlice NONE = new FileSlice(0, new byte[Bytes.SLACK], 0);

    private final long start;
    private final byte[] bytes;
    private final int length;

    FileSlice(long start, byte[] bytes, int length) {
        this.start = start;
        this.bytes = bytes;
        this.length = length;
    }

    public long end() {
        return start + length;
    }

    public boolean covers(long position, long count) {
        return position >= start && count <= end() - position;
    }

    void copy(long position, byte[] target, int offset, int count) {
        System.arraycopy(bytes, (int) (position - start), target, offset, count);
    }

    long start() {
        return start;
    }

    /** Returns a cursor over some bytes that this slice covers. */
    public ByteSource source(long position, long count) {
        int from = (int) (position - start);
        ByteSource source = new ByteSource(bytes, from, from + (int) count);
        source.markPermanent();
        return source;
    }
}
