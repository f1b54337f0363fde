package dev.inlay.record.mapping;

/** The Java types that one primitive column can be read as. */
public enum Scalar {
    BOOLEAN,
    BYTE,
    SHORT,
    INT,
    LONG,
    /** The 64 bits of an unsigned integer, in a {@code long}. */
    UNSIGNED_LONG,
    FLOAT,
    DOUBLE,
    CHAR,
    STRING,
    BYTES,
    UUID,
    BIG_DECIMAL,
    BIG_INTEGER,
    DATE,
    TIME,
    INSTANT,
    LOCAL_DATE_TIME,
    DURATION,
    INTERVAL
}
