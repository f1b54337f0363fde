package dev.inlay.internal.value;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.schema.SchemaNode;
import java.math.BigInteger;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Everything that follows from a primitive field's physical and logical type. */
public final class ValueType {
    static final long NANOS_PER_DAY = 86_400_000_000_000L;
    /** The Julian day of 1970-01-01, from which INT96 counts. */
    static final long JULIAN_EPOCH = 2_440_588;

    public final PhysicalType physical;
    public final @Nullable LogicalType logical;
    public final Kind kind;
    public final SortOrder order;
    /** The bytes in a PLAIN value, or 0 if it has a length prefix. A boolean counts as one. */
    public final int width;

    public final TimeUnit unit;
    /** The unit of a column that is stated to hold durations. Its kind is INT64 all the same. */
    public final @Nullable TimeUnit durationUnit;

    public final int precision;
    public final int scale;
    /** The range of a stored integer, as far as a {@code long} spans it. */
    final long min;

    final long max;
    /** Set if some values may be stored as other numbers. */
    public final @Nullable Repair repair;

    private final LegacyCalendar calendar;
    private final ObjectReader logicalReader;

    public ValueType(SchemaNode node) {
        this(node, LegacyCalendar.NONE);
    }

    public ValueType(SchemaNode node, LegacyCalendar calendar) {
        this.calendar = calendar;
        physical = Objects.requireNonNull(node.type());
        logical = node.logicalType();
        kind = kindOf(physical, logical);
        width = switch (physical) {
            case BOOLEAN -> 1;
            case INT32, FLOAT -> 4;
            case INT64, DOUBLE -> 8;
            case INT96 -> 12;
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> node.length();
        };
        unit = logical instanceof LogicalType.TimeType time
                ? time.unit()
                : logical instanceof LogicalType.TimestampType timestamp ? timestamp.unit() : TimeUnit.NANOS;
        durationUnit = logical instanceof LogicalType.DurationType duration ? duration.unit() : null;
        precision = logical instanceof LogicalType.DecimalType decimal ? decimal.precision() : 0;
        scale = logical instanceof LogicalType.DecimalType decimal ? decimal.scale() : 0;
        int bits = logical instanceof LogicalType.IntType integer ? integer.bitWidth() : width == 4 ? 32 : 64;
        boolean unsigned = logical instanceof LogicalType.IntType integer && !integer.isSigned();
        if (kind == Kind.TIME) {
            max = NANOS_PER_DAY / unit.nanos() - 1;
        } else if (kind == Kind.DECIMAL && precision <= 18) {
            max = BigInteger.TEN.pow(precision).longValue() - 1;
        } else {
            max = Long.MAX_VALUE >>> (64 - (unsigned ? Math.min(bits + 1, 64) : bits));
        }
        min = unsigned || kind == Kind.TIME ? 0 : kind == Kind.DECIMAL ? -max : -max - 1;
        order = orderOf(unsigned);
        repair = Repair.of(this, calendar);
        logicalReader = new ObjectReader(this);
    }

    private static Kind kindOf(PhysicalType physical, @Nullable LogicalType logical) {
        if (logical instanceof LogicalType.DecimalType) {
            return Kind.DECIMAL;
        } else if (logical instanceof LogicalType.TimeType) {
            return Kind.TIME;
        } else if (logical instanceof LogicalType.TimestampType timestamp) {
            return timestamp.isAdjustedToUTC() ? Kind.TIMESTAMP : Kind.LOCAL_TIMESTAMP;
        } else if (logical instanceof LogicalType.IntType integer && !integer.isSigned() && integer.bitWidth() >= 32) {
            return integer.bitWidth() == 32 ? Kind.UINT32 : Kind.UINT64;
        } else if (logical instanceof LogicalType.Simple simple) {
            return switch (simple) {
                case STRING, ENUM, JSON -> Kind.STRING;
                case UUID -> Kind.UUID;
                case DATE -> Kind.DATE;
                case INTERVAL -> Kind.INTERVAL;
                case FLOAT16 -> Kind.FLOAT16;
                case UNKNOWN -> Kind.NULL;
                default -> Kind.BINARY;
            };
        }
        return switch (physical) {
            case BOOLEAN -> Kind.BOOLEAN;
            case INT32 -> Kind.INT32;
            case INT64 -> Kind.INT64;
            case INT96 -> Kind.INT96;
            case FLOAT -> Kind.FLOAT;
            case DOUBLE -> Kind.DOUBLE;
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> Kind.BINARY;
        };
    }

    private SortOrder orderOf(boolean unsigned) {
        return switch (kind) {
            case FLOAT16 -> SortOrder.FLOAT16;
            case FLOAT -> SortOrder.FLOAT;
            case DOUBLE -> SortOrder.DOUBLE;
            case INT96 -> SortOrder.INT96;
            case DECIMAL -> isNumber() ? SortOrder.SIGNED : SortOrder.SIGNED_BYTES;
            default -> !isNumber() ? SortOrder.UNSIGNED_BYTES : unsigned ? SortOrder.UNSIGNED : SortOrder.SIGNED;
        };
    }

    /** Returns whether values are held as numbers on their way to a page, and ordered as such. */
    public boolean isNumber() {
        return kind == Kind.FLOAT16 || !isBytes();
    }

    /** Returns whether values are read into a {@link BinaryVector}. */
    public boolean isBytes() {
        return physical == PhysicalType.BYTE_ARRAY
                || physical == PhysicalType.FIXED_LEN_BYTE_ARRAY
                || physical == PhysicalType.INT96;
    }

    /** Returns whether the values may be taken for text: they are marked so, or not marked at all. */
    public boolean holdsText() {
        return kind == Kind.STRING || (kind == Kind.BINARY && logical == null);
    }

    /** Returns whether the format defines a minimum and a maximum for this type. */
    public boolean hasBounds() {
        boolean spatial = logical instanceof LogicalType.GeometryType || logical instanceof LogicalType.GeographyType;
        return kind != Kind.INT96 && kind != Kind.INTERVAL && kind != Kind.NULL && !spatial;
    }

    /** Returns whether the same bytes mean the same value in both types. */
    public boolean storesLike(ValueType other) {
        return physical == other.physical
                && kind == other.kind
                && width == other.width
                && unit == other.unit
                && !countsOtherUnitThan(other)
                && scale == other.scale
                && precision <= other.precision
                && min >= other.min
                && max <= other.max
                && (!(refusesSome() || other.refusesSome()) || calendar.equals(other.calendar));
    }

    /** Returns whether some stored values have no certain meaning. */
    boolean refusesSome() {
        return repair != null && repair.refuses();
    }

    /** Returns whether both types are durations, and one number means different times in them. */
    public boolean countsOtherUnitThan(ValueType other) {
        return durationUnit != null && other.durationUnit != null && durationUnit != other.durationUnit;
    }

    /** Returns the unit that the column counts durations in: its own, or else the one that is assumed for it. */
    public TimeUnit durationUnitOr(TimeUnit assumed) {
        return durationUnit != null ? durationUnit : kind == Kind.TIME ? unit : assumed;
    }

    /** Returns whether values of this type can be values of the other, though each may have to be checked. */
    public boolean convertsTo(Kind target) {
        return switch (kind) {
            case NULL -> true;
            case INT96 -> target == kind || target == Kind.TIMESTAMP || target == Kind.LOCAL_TIMESTAMP;
            case TIMESTAMP -> target == kind || target == Kind.INT96;
            case STRING, BINARY -> target == Kind.BINARY || (target == Kind.STRING && holdsText());
            default -> target == kind || (kind.isNumeric() && target.isNumeric());
        };
    }

    public ObjectReader logicalReader() {
        return logicalReader;
    }

    public Vector newVector() {
        return Vector.of(physical, width);
    }

    @Override
    public String toString() {
        if (logical instanceof LogicalType.TimestampType timestamp) {
            return (timestamp.isAdjustedToUTC() ? "UTC" : "local") + " TIMESTAMP(" + unit + ")";
        } else if (logical instanceof LogicalType.IntType integer) {
            return (integer.isSigned() ? "INT" : "UINT") + integer.bitWidth();
        } else if (logical != null) {
            return kind == Kind.NULL ? "the null type" : logical.toString();
        }
        return physical == PhysicalType.FIXED_LEN_BYTE_ARRAY ? physical + "(" + width + ")" : physical.toString();
    }
}
