package dev.inlay.table;

import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType;
import dev.inlay.schema.SchemaNode;

/** The Java type of a column's values. */
public enum ColumnType {
    BOOLEAN,
    BYTE,
    SHORT,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    /** {@code BigDecimal}. */
    DECIMAL,
    /** {@code BigInteger}, as an unsigned 64-bit column is read. */
    BIG_INTEGER,
    STRING,
    /** {@code byte[]}. */
    BINARY,
    /** {@code LocalDate}. */
    DATE,
    /** {@code LocalTime}. */
    TIME,
    INSTANT,
    LOCAL_DATE_TIME,
    UUID,
    /** {@code PqInterval}. */
    INTERVAL;

    /** Returns the type of the values of a primitive field. The null type counts as STRING. */
    public static ColumnType of(SchemaNode field) {
        return switch (new ValueType(field).kind) {
            case BOOLEAN -> BOOLEAN;
            case INT32 ->
                field.logicalType() instanceof LogicalType.IntType integer
                                && integer.isSigned()
                                && integer.bitWidth() < 32
                        ? (integer.bitWidth() == 8 ? BYTE : SHORT)
                        : INT;
            case UINT32, INT64 -> LONG;
            case UINT64 -> BIG_INTEGER;
            case FLOAT16, FLOAT -> FLOAT;
            case DOUBLE -> DOUBLE;
            case DECIMAL -> DECIMAL;
            case STRING, NULL -> STRING;
            case BINARY -> BINARY;
            case DATE -> DATE;
            case TIME -> TIME;
            case TIMESTAMP, INT96 -> INSTANT;
            case LOCAL_TIMESTAMP -> LOCAL_DATE_TIME;
            case UUID -> UUID;
            case INTERVAL -> INTERVAL;
        };
    }

    boolean isNumber() {
        return compareTo(BYTE) >= 0 && compareTo(BIG_INTEGER) <= 0;
    }

    /** Returns an array of the kind that holds a column of this type. */
    Object newArray(int length) {
        return switch (this) {
            case BOOLEAN -> new boolean[length];
            case BYTE, SHORT, INT -> new int[length];
            case LONG -> new long[length];
            case FLOAT -> new float[length];
            case DOUBLE -> new double[length];
            case STRING -> new String[length];
            case BINARY -> new byte[length][];
            default -> new Object[length];
        };
    }
}
