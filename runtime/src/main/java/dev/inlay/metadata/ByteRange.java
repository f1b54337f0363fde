package dev.inlay.metadata;

/** A stretch of a file: {@code length} bytes from {@code offset}. */
public record ByteRange(long offset, long length) {
    /** Returns the offset just past the range. */
    public long end() {
        return offset + length;
    }
}
