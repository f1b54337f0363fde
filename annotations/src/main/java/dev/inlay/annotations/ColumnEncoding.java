package dev.inlay.annotations;

/** The encoding of a column's values. */
public enum ColumnEncoding {
    /** The writer chooses. */
    AUTO,
    /** Values one after another, for any type. */
    PLAIN,
    /** Indexes into a dictionary, for any type. */
    RLE_DICTIONARY,
    /** Differences between neighbours, for INT32 and INT64. */
    DELTA_BINARY_PACKED,
    /** All the lengths and then all the bytes, for BYTE_ARRAY. */
    DELTA_LENGTH_BYTE_ARRAY,
    /** What each value adds to the prefix that it shares with the one before, for byte arrays of any length. */
    DELTA_BYTE_ARRAY,
    /** A stream for each byte of a value, for numbers and fixed-length byte arrays. */
    BYTE_STREAM_SPLIT
}
