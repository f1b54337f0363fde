package dev.inlay.internal.value;

import dev.inlay.contract.Scalar;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.schema.SchemaNode;
import org.jspecify.annotations.Nullable;

/**
 * The table of the leaf types: what tells each apart in a schema, the Java type of its values, and the
 * {@link ValueType} that does the rest.
 */
public enum Kind {
    BOOLEAN(Scalar.BOOLEAN),
    /** Any integer that an {@code int} always holds. */
    INT32(Scalar.INT),
    UINT32(Scalar.LONG),
    INT64(Scalar.LONG),
    UINT64(Scalar.BIG_INTEGER),
    FLOAT16(Scalar.FLOAT),
    FLOAT(Scalar.FLOAT),
    DOUBLE(Scalar.DOUBLE),
    DECIMAL(Scalar.BIG_DECIMAL),
    STRING(Scalar.STRING),
    BINARY(Scalar.BYTES),
    DATE(Scalar.DATE),
    TIME(Scalar.TIME),
    TIMESTAMP(Scalar.INSTANT),
    LOCAL_TIMESTAMP(Scalar.LOCAL_DATE_TIME),
    INT96(Scalar.INSTANT),
    UUID(Scalar.UUID),
    INTERVAL(Scalar.INTERVAL),
    NULL(Scalar.STRING);

    /** The Java type of the logical values. */
    public final Scalar scalar;

    Kind(Scalar scalar) {
        this.scalar = scalar;
    }

    static Kind of(PhysicalType physical, @Nullable LogicalType logical) {
        if (logical instanceof LogicalType.DecimalType) {
            return DECIMAL;
        } else if (logical instanceof LogicalType.TimeType) {
            return TIME;
        } else if (logical instanceof LogicalType.TimestampType timestamp) {
            return timestamp.isAdjustedToUTC() ? TIMESTAMP : LOCAL_TIMESTAMP;
        } else if (logical instanceof LogicalType.IntType integer && !integer.isSigned() && integer.bitWidth() >= 32) {
            return integer.bitWidth() == 32 ? UINT32 : UINT64;
        } else if (logical instanceof LogicalType.Simple simple) {
            return switch (simple) {
                case STRING, ENUM, JSON -> STRING;
                case UUID -> UUID;
                case DATE -> DATE;
                case INTERVAL -> INTERVAL;
                case FLOAT16 -> FLOAT16;
                case UNKNOWN -> NULL;
                case BSON -> BINARY;
                default -> throw new IllegalArgumentException(simple + " is not the type of a leaf");
            };
        }
        return switch (physical) {
            case BOOLEAN -> BOOLEAN;
            case INT32 -> INT32;
            case INT64 -> INT64;
            case INT96 -> INT96;
            case FLOAT -> FLOAT;
            case DOUBLE -> DOUBLE;
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> BINARY;
        };
    }

    ValueType newType(SchemaNode node, LegacyCalendar calendar) {
        // As an Object, so that the verifier loads only the classes of the types that a file has.
        Object type = switch (this) {
            case BOOLEAN -> new BooleanType(node);
            case INT32, UINT32, INT64, UINT64 -> new IntegerType(node);
            case FLOAT16, FLOAT, DOUBLE -> new FloatType(node, this);
            case DECIMAL -> new DecimalType(node);
            case STRING, BINARY -> new BinaryType(node);
            case DATE -> new DateType(node, calendar);
            case TIME -> new TimeType(node);
            case TIMESTAMP, LOCAL_TIMESTAMP -> new TimestampType(node, calendar);
            case INT96 -> new Int96Type(node, calendar);
            case UUID -> new UuidType(node);
            case INTERVAL -> new IntervalType(node);
            case NULL -> new NullType(node);
        };
        return (ValueType) type;
    }

    /** Returns the suffix of the getter that returns a class. */
    public static String accessorOf(Class<?> javaClass) {
        for (Kind kind : values()) {
            if (kind.scalar.boxedType() == javaClass) {
                return kind.accessor();
            }
        }
        GroupType group = GroupType.of(javaClass);
        return group != null ? group.accessor : "Value as a " + javaClass.getTypeName();
    }

    /** Returns the suffix of the getter and the setter. */
    public String accessor() {
        return this == NULL ? "Value" : this == UINT64 ? Scalar.UNSIGNED_LONG.accessor() : scalar.accessor();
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
