package dev.inlay.internal.value;

/** The Java value that a column holds, with the suffix of the getter and setter for it. */
public enum Kind {
    BOOLEAN("Boolean"),
    /** Any integer that an {@code int} always holds. */
    INT32("Int"),
    UINT32("Long"),
    INT64("Long"),
    UINT64("UnsignedLong"),
    FLOAT16("Float"),
    FLOAT("Float"),
    DOUBLE("Double"),
    DECIMAL("Decimal"),
    STRING("String"),
    BINARY("Binary"),
    DATE("Date"),
    TIME("Time"),
    TIMESTAMP("Timestamp"),
    LOCAL_TIMESTAMP("LocalTimestamp"),
    INT96("Timestamp"),
    UUID("Uuid"),
    INTERVAL("Interval"),
    NULL("Value");

    private final String accessor;

    Kind(String accessor) {
        this.accessor = accessor;
    }

    public String accessor() {
        return accessor;
    }

    public boolean isInteger() {
        return this == INT32 || this == UINT32 || this == INT64 || this == UINT64;
    }

    public boolean isFloat() {
        return this == FLOAT16 || this == FLOAT || this == DOUBLE;
    }

    public boolean isNumeric() {
        return isInteger() || isFloat() || this == DECIMAL;
    }
}
