package dev.inlay.table;

import dev.inlay.contract.Scalar;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType;
import dev.inlay.schema.SchemaNode;

/** The Java type of a column's values. */
public enum ColumnType {
    BOOLEAN(Scalar.BOOLEAN),
    BYTE(Scalar.BYTE),
    SHORT(Scalar.SHORT),
    INT(Scalar.INT),
    LONG(Scalar.LONG),
    FLOAT(Scalar.FLOAT),
    DOUBLE(Scalar.DOUBLE),
    /** {@code BigDecimal}. */
    DECIMAL(Scalar.BIG_DECIMAL),
    /** {@code BigInteger}, as an unsigned 64-bit column is read. */
    BIG_INTEGER(Scalar.BIG_INTEGER),
    STRING(Scalar.STRING),
    /** {@code byte[]}. */
    BINARY(Scalar.BYTES),
    /** {@code LocalDate}. */
    DATE(Scalar.DATE),
    /** {@code LocalTime}. */
    TIME(Scalar.TIME),
    INSTANT(Scalar.INSTANT),
    LOCAL_DATE_TIME(Scalar.LOCAL_DATE_TIME),
    UUID(Scalar.UUID),
    /** {@code PqInterval}. */
    INTERVAL(Scalar.INTERVAL);

    private final Scalar scalar;

    ColumnType(Scalar scalar) {
        this.scalar = scalar;
    }

    /** Returns the type of the values of a primitive field. The null type counts as STRING. */
    public static ColumnType of(SchemaNode field) {
        if (field.logicalType() instanceof LogicalType.IntType integer
                && integer.isSigned()
                && integer.bitWidth() < 32) {
            return integer.bitWidth() == 8 ? BYTE : SHORT;
        }
        Scalar scalar = ValueType.of(field).kind.scalar;
        for (ColumnType type : values()) {
            if (type.scalar == scalar) {
                return type;
            }
        }
        throw new IllegalArgumentException("A table has no column of " + scalar.typeName());
    }

    boolean isNumber() {
        return Number.class.isAssignableFrom(scalar.boxedType());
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
