package dev.inlay.internal.value;

import dev.inlay.contract.Scalar;
import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.encoding.DenseValues;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.schema.SchemaNode;
import java.time.ZoneId;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a leaf's physical and logical type mean: how its values are read, stored, compared and spelled. Each type is one
 * subclass, which {@link Kind} lists. The common ones have an {@code add} of their own class for the writer's hot path.
 */
public abstract class ValueType extends ObjectReader {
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
    public final long min;

    public final long max;
    /** Set if some values may be stored as other numbers. */
    public final @Nullable Repair repair;

    private final LegacyCalendar calendar;

    ValueType(SchemaNode node, SortOrder order) {
        this(node, order, LegacyCalendar.NONE);
    }

    ValueType(SchemaNode node, SortOrder order, LegacyCalendar calendar) {
        this(node, order, calendar, ~signedMax(node), signedMax(node));
    }

    ValueType(SchemaNode node, SortOrder order, LegacyCalendar calendar, long min, long max) {
        this.order = order;
        this.calendar = calendar;
        this.min = min;
        this.max = max;
        physical = Objects.requireNonNull(node.type());
        logical = node.logicalType();
        kind = Kind.of(physical, logical);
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
        repair = Repair.of(this, calendar);
    }

    public static ValueType of(SchemaNode node) {
        return of(node, LegacyCalendar.NONE);
    }

    public static ValueType of(SchemaNode node, LegacyCalendar calendar) {
        return Kind.of(Objects.requireNonNull(node.type()), node.logicalType()).newType(node, calendar);
    }

    static long signedMax(SchemaNode node) {
        return node.type() == PhysicalType.INT32 ? Integer.MAX_VALUE : Long.MAX_VALUE;
    }

    /** Returns whether values of this type can be of a Java type, though each may have to be checked. */
    public boolean readsAs(Scalar scalar) {
        return scalar == kind.scalar || (kind.isNumeric() && Number.class.isAssignableFrom(scalar.boxedType()));
    }

    /** Returns whether values of this type can be values of the other, though each may have to be checked. */
    public final boolean convertsTo(Kind target) {
        return target == Kind.NULL ? kind == target : readsAs(target.scalar);
    }

    /** Returns the logical value, but a {@code Duration} in place of a number that is stated to be one. */
    public final @Nullable Object readWithUnit(Vector values, int index) {
        return durationUnit != null ? Ticks.duration(values.bits(index), durationUnit) : read(values, index);
    }

    /** Returns the value as a boxed primitive or a byte array, whatever annotates it. */
    public final Object readRaw(Vector values, int index) {
        return switch (physical) {
            case BOOLEAN -> ((boolean[]) values.array())[index];
            case INT32 -> ((int[]) values.array())[index];
            case INT64 -> ((long[]) values.array())[index];
            case FLOAT -> ((float[]) values.array())[index];
            case DOUBLE -> ((double[]) values.array())[index];
            case INT96, BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> ((BinaryVector) values).copy(index);
        };
    }

    /** Returns the true magnitude of a stored integer. */
    public final long integer(long bits) {
        if (bits >= 0 || order != SortOrder.UNSIGNED) {
            return bits;
        }
        if (kind == Kind.UINT64) {
            throw new UnfitValue(Long.toUnsignedString(bits) + " does not fit a long; read it as a BigInteger");
        }
        return bits & 0xffff_ffffL;
    }

    /** Returns whether a value is of a class that this type stores, and compares with. */
    public boolean accepts(Object value) {
        return kind.isNumeric()
                ? value instanceof Number
                : kind.scalar.boxedType().isInstance(value);
    }

    /** Says what {@link #accepts} takes. */
    public String accepted() {
        String name = kind.scalar.typeName();
        return kind.isNumeric() ? "a number" : (name.startsWith("I") ? "an " : "a ") + name;
    }

    /** Adds a logical value, or any number that fits. If it throws, nothing has changed. */
    public final void addObject(Object value, ValueSink out) {
        if (!accepts(value)) {
            throw cannotHold("a " + value.getClass().getTypeName(), out);
        }
        store(value, out);
    }

    /** Adds a value that this type accepts. */
    abstract void store(Object value, ValueSink out);

    /**
     * Adds values for as long as they are of this type's own class, in a loop that the JIT compiles for that class
     * alone. Returns the index of the first one left for {@link #addObject}.
     */
    public int addRun(@Nullable Object[] values, int from, int to, ValueSink out) {
        return from;
    }

    /** Adds bytes as they are to be stored, if they are a value of this type. */
    public final void addBytes(byte[] bytes, ValueSink out) {
        if (width != 0 && bytes.length != width) {
            throw out.invalid(
                    "is " + this + " and needs exactly " + width + " bytes, but the value has " + bytes.length);
        }
        storeBytes(bytes, out);
    }

    void storeBytes(byte[] bytes, ValueSink out) {
        out.values().addBytes(bytes, 0, bytes.length);
        out.state().bytes += bytes.length;
    }

    /** Adds a fixed-length value of up to 16 bytes, given as two little-endian words. */
    final void storeWords(long first, long second, ValueSink out) {
        DenseValues values = out.values();
        byte[] target = values.reserveBytes(16);
        Bytes.putLong(target, values.nextStart(), first);
        Bytes.putLong(target, values.nextStart() + 8, second);
        commit(width, out);
    }

    static void commit(int length, ValueSink out) {
        out.values().commitBytes(length);
        out.state().bytes += length;
    }

    /** Returns how an integer is held, if it is in this type's range. */
    public final long storedInteger(long value, ValueSink out) {
        if (value < min || value > max) {
            throw outOfRange(value, out);
        }
        return kind == Kind.UINT32 ? (int) value : value;
    }

    /**
     * Returns the stored value next to an operand that this type accepts, or null if it has no place in the order, as
     * NaN has none. This one serves the types that store a value as it is or not at all.
     */
    public @Nullable Nearest nearest(Object operand) {
        try {
            return new Nearest(StoredValues.keyOf(this, operand), 0);
        } catch (UnfitValue neverStored) {
            return null;
        }
    }

    /** Returns whether one value can be less than another. */
    public boolean isOrdered() {
        return true;
    }

    /** Returns whether the format defines a minimum and a maximum for this type. */
    public boolean hasBounds() {
        return isOrdered();
    }

    /** Returns whether {@link #format} gives text that can name a folder. */
    public boolean hasText() {
        return true;
    }

    /** Spells a logical value as other engines do in a folder's name. */
    public String format(Object value) {
        return value.toString();
    }

    /**
     * Reads a literal or a folder's text. An exact number comes as a {@code BigDecimal}, whatever its size.
     *
     * @param zone that of a time without an offset, which is otherwise refused
     */
    public Object parse(String text, @Nullable ZoneId zone) {
        throw new IllegalArgumentException(this + " cannot be given as text");
    }

    /** Returns whether values are held as numbers on their way to a page, and ordered as such. */
    public final boolean isNumber() {
        return kind == Kind.FLOAT16 || !isBytes();
    }

    /** Returns whether values are read into a {@link BinaryVector}. */
    public final boolean isBytes() {
        return physical == PhysicalType.BYTE_ARRAY
                || physical == PhysicalType.FIXED_LEN_BYTE_ARRAY
                || physical == PhysicalType.INT96;
    }

    /** Returns whether the values may be taken for text: they are marked so, or not marked at all. */
    public final boolean holdsText() {
        return kind == Kind.STRING || (kind == Kind.BINARY && logical == null);
    }

    /** Returns whether the same bytes mean the same value in both types. */
    public final boolean storesLike(ValueType other) {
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

    /** Returns whether nothing tells two types apart. */
    public final boolean isSameAs(ValueType other) {
        return physical == other.physical
                && width == other.width
                && Objects.equals(logical, other.logical)
                && calendar.equals(other.calendar);
    }

    /** Returns whether some stored values have no certain meaning. */
    boolean refusesSome() {
        return repair != null && repair.refuses();
    }

    /** Returns whether both types are durations, and one number means different times in them. */
    public final boolean countsOtherUnitThan(ValueType other) {
        return durationUnit != null && other.durationUnit != null && durationUnit != other.durationUnit;
    }

    /** Returns the unit that the column counts durations in: its own, or else the one that is assumed for it. */
    public final TimeUnit durationUnitOr(TimeUnit assumed) {
        return durationUnit != null ? durationUnit : kind == Kind.TIME ? unit : assumed;
    }

    public final Vector newVector() {
        return Vector.of(physical, width);
    }

    final void losePrecision(Object value, ValueSink out) {
        if (!out.state().truncates) {
            throw out.invalid("is " + this + ", which would lose precision of " + value
                    + "; round it first, or choose PrecisionLossPolicy.TRUNCATE");
        }
    }

    /** Returns what a number was converted to, and refuses the number if that is null. */
    final <T> T exactly(@Nullable T converted, Object number, ValueSink out) {
        if (converted == null) {
            throw cannotHold(number + " exactly", out);
        }
        return converted;
    }

    private RuntimeException cannotHold(String what, ValueSink out) {
        return out.invalid("is " + this + ", which cannot hold " + what);
    }

    public final RuntimeException outOfRange(Object value, ValueSink out) {
        boolean integer = kind.isInteger() && kind != Kind.UINT64;
        return out.invalid("is " + this + ", and " + value + " is out of its range"
                + (integer ? " of " + min + " to " + max : ""));
    }

    @Override
    public String toString() {
        if (logical != null) {
            return logical.toString();
        }
        return physical == PhysicalType.FIXED_LEN_BYTE_ARRAY ? physical + "(" + width + ")" : physical.toString();
    }
}
