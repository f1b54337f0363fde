package dev.inlay.metadata;

/** How pages are compressed. The constants stand in the order of their numbers in the format. */
public enum CompressionCodec {
    UNCOMPRESSED,
    SNAPPY,
    GZIP,
    LZO,
    /** Read, but not written. */
    BROTLI,
    /** LZ4 in Hadoop's framing, which the format deprecates in favour of {@link #LZ4_RAW}. */
    LZ4,
    ZSTD,
    LZ4_RAW
}
