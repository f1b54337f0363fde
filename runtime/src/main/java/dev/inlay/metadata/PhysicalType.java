package dev.inlay.metadata;

/** How a column's values are stored. The constants stand in the order of their numbers in the format. */
public enum PhysicalType {
    BOOLEAN,
    INT32,
    INT64,
    /** The legacy timestamp, which Inlay reads and does not write. */
    INT96,
    FLOAT,
    DOUBLE,
    BYTE_ARRAY,
    FIXED_LEN_BYTE_ARRAY
}
