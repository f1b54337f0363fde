package dev.inlay.internal.dremel;

import dev.inlay.Validity;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.encoding.DenseValues;
import dev.inlay.internal.value.ArrayValues;
import dev.inlay.internal.value.BinaryType;
import dev.inlay.internal.value.DateType;
import dev.inlay.internal.value.DecimalType;
import dev.inlay.internal.value.IntegerType;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.SortOrder;
import dev.inlay.internal.value.TimeType;
import dev.inlay.internal.value.TimestampType;
import dev.inlay.internal.value.UuidType;
import dev.inlay.internal.value.ValueSink;
import dev.inlay.internal.value.ValueType;
import dev.inlay.internal.value.WriteState;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The buffer of a column. Each method is a check and a store, small enough to inline, and calls its type by its own
 * class, so that no call is shared between types. A method that throws has changed nothing.
 */
public final class LeafBuffer extends FieldBuffer implements ValueSink {
    private final ValueType type;
    private final Kind kind;
    private final DenseValues values;
    // Empty ranges where the method does not fit the column, so that one test covers both type and range.
    private final int intMin;
    private final int intMax;
    private final long longMin;
    private final long longMax;

    LeafBuffer(Field field, WriteState state) {
        super(field, state);
        type = field.type();
        kind = type.kind;
        values = new DenseValues(type.isNumber(), type.width);
        intMin = counts(PhysicalType.INT32) ? (int) type.min : 1;
        intMax = counts(PhysicalType.INT32) ? (int) Math.min(type.max, Integer.MAX_VALUE) : 0;
        longMin = takesLongs() ? type.min : 1;
        longMax = !takesLongs() ? 0 : kind == Kind.UINT32 ? Integer.MAX_VALUE : type.max;
    }

    /** Dates and times also take the numbers that they are stored as. */
    private boolean counts(PhysicalType physical) {
        return type.physical == physical && kind != Kind.DECIMAL && kind != Kind.NULL;
    }

    private boolean takesLongs() {
        return type.order == SortOrder.UNSIGNED || counts(PhysicalType.INT64);
    }

    @Override
    public DenseValues values() {
        return values;
    }

    @Override
    public WriteState state() {
        return state;
    }

    @Override
    public int count() {
        return values.count();
    }

    public void expect(Kind expected) {
        if (kind != expected) {
            throw wrongType(expected.accessor());
        }
    }

    public void addBoolean(boolean value) {
        expect(Kind.BOOLEAN);
        values.addNumber(value ? 1 : 0);
    }

    public void addInt(int value) {
        if (value < intMin || value > intMax) {
            throw counts(PhysicalType.INT32) ? type.outOfRange(value, this) : wrongType("Int");
        }
        values.addNumber(value);
    }

    public void addLong(long value) {
        values.addNumber(value < longMin || value > longMax ? unusualLong(value) : value);
    }

    private long unusualLong(long value) {
        if (!takesLongs()) {
            throw wrongType("Long");
        }
        return type.storedInteger(value, this);
    }

    public void addUnsignedLong(long bits) {
        expect(Kind.UINT64);
        values.addNumber(bits);
    }

    public void addDouble(double value) {
        expect(Kind.DOUBLE);
        values.addNumber(Double.doubleToRawLongBits(value));
    }

    public void addFloat(float value) {
        if (kind == Kind.FLOAT) {
            values.addNumber(Float.floatToRawIntBits(value));
        } else {
            addAs(Kind.FLOAT16, value);
        }
    }

    public void addString(@Nullable String value) {
        if (kind != Kind.STRING && (!type.holdsText() || type.width != 0)) {
            throw wrongType("String");
        } else if (value == null) {
            addNull();
        } else {
            ((BinaryType) type).add(value, this);
        }
    }

    public void addBinary(byte @Nullable [] value) {
        if (kind != Kind.BINARY && (!type.isBytes() || kind.isNumeric() || kind == Kind.NULL)) {
            throw wrongType("Binary");
        } else if (value == null) {
            addNull();
        } else {
            type.addBytes(value, this);
        }
    }

    public void addDate(@Nullable LocalDate value) {
        expect(Kind.DATE);
        if (value == null) {
            addNull();
        } else {
            ((DateType) type).add(value, this);
        }
    }

    public void addTime(@Nullable LocalTime value) {
        expect(Kind.TIME);
        if (value == null) {
            addNull();
        } else {
            ((TimeType) type).add(value, this);
        }
    }

    public void addTimestamp(@Nullable Instant value) {
        expect(Kind.TIMESTAMP);
        if (value == null) {
            addNull();
        } else {
            ((TimestampType) type).add(value, this);
        }
    }

    public void addLocalTimestamp(@Nullable LocalDateTime value) {
        expect(Kind.LOCAL_TIMESTAMP);
        if (value == null) {
            addNull();
        } else {
            ((TimestampType) type).add(value, this);
        }
    }

    public void addDuration(@Nullable Duration value, TimeUnit unit) {
        expect(Kind.INT64);
        if (value == null) {
            addNull();
        } else {
            ((IntegerType) type).add(value, unit, this);
        }
    }

    public void addDecimal(@Nullable BigDecimal value) {
        expect(Kind.DECIMAL);
        if (value == null) {
            addNull();
        } else {
            ((DecimalType) type).add(value, this);
        }
    }

    public void addUuid(@Nullable UUID value) {
        expect(Kind.UUID);
        if (value == null) {
            addNull();
        } else {
            ((UuidType) type).add(value, this);
        }
    }

    /** Adds a value of a type that is too rare for a method of its own. */
    public void addAs(Kind expected, @Nullable Object value) {
        expect(expected);
        if (value == null) {
            addNull();
        } else {
            type.addObject(value, this);
        }
    }

    /** Adds a range of a primitive array, with the nulls that a validity of the same slots marks. */
    public void addArray(Object array, Validity validity, int from, int to) {
        int count = values.count();
        long[] numbers = values.reserveNumbers(to - from);
        ArrayValues.widen(array, from, to, numbers, count);
        long[] words = validity.words();
        if (words == null || validity.nextNull(from, to) == to) {
            accept(to - from);
            return;
        }
        if (!field.nullable) {
            throw missing();
        }
        int[] noted = Bytes.ensure(nulls, nullCount + 1L + to - from);
        nulls = noted;
        int kept = count;
        int nullsNoted = nullCount;
        // Both stores always happen, and only one of the counts moves on, so that no branch depends on the data.
        for (int i = from, shift = count - from, slot = slots(); i < to; i++, slot++) {
            int present = (int) (words[i >>> 6] >>> i) & 1;
            numbers[kept] = numbers[i + shift];
            noted[nullsNoted] = slot;
            kept += present;
            nullsNoted += present ^ 1;
        }
        accept(kept - count);
        nullCount = nullsNoted;
    }

    /** Counts numbers that were copied after the last value, if they are all in the column's range. */
    private void accept(int copied) {
        boolean anyBits = kind == Kind.UINT32
                || kind == Kind.UINT64
                || kind.isFloat()
                || type.min == (type.width == 4 ? Integer.MIN_VALUE : Long.MIN_VALUE);
        long[] numbers = values.numbers();
        for (int i = values.count(), end = anyBits ? i : i + copied; i < end; i++) {
            if (numbers[i] < type.min || numbers[i] > type.max) {
                throw type.outOfRange(numbers[i], this);
            }
        }
        values.added(copied);
    }

    @Override
    public void addAll(FieldBuffer other) {
        super.addAll(other);
        values.addValues(((LeafBuffer) other).values);
    }

    @Override
    public void save(ByteSink out) {
        super.save(out);
        values.save(out);
    }

    @Override
    public void restore(ByteSource in) {
        super.restore(in);
        values.restore(in);
    }

    @Override
    void keep(int count) {
        values.keep(count);
    }

    @Override
    public void clear() {
        nullCount = 0;
        values.shrink();
        values.keep(0);
    }
}
