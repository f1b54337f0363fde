package dev.inlay.internal.value;

import dev.inlay.InvalidValueException;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.encoding.DenseValues;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.row.Float16;
import dev.inlay.row.PqInterval;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Turns Java values into stored ones. Each method is a check and a store, small enough to inline, with its messages
 * built elsewhere. A method that throws has changed nothing.
 */
public abstract class ValueBuffer extends DenseValues {
    /** Up to this many seconds from the epoch, no unit overflows. */
    private static final long SAFE_SECONDS = 9_000_000_000L;

    private static final String TRUNCATION_HINT = "; round it first, or choose PrecisionLossPolicy.TRUNCATE";

    public final WriteState state;
    /** Null for a group, which every typed method refuses. */
    private final @Nullable ValueType type;

    private final @Nullable Kind kind;
    // Empty ranges where the method does not fit the column, so that one test covers both type and range.
    private final int intMin;
    private final int intMax;
    private final long longMin;
    private final long longMax;

    protected ValueBuffer(@Nullable ValueType type, WriteState state) {
        super(type != null && type.isNumber(), type == null ? 0 : type.width);
        this.state = state;
        this.type = type;
        this.kind = type == null ? null : type.kind;
        intMin = type != null && takesInts() ? (int) type.min : 1;
        intMax = type != null && takesInts() ? (int) Math.min(type.max, Integer.MAX_VALUE) : 0;
        longMin = type != null && takesLongs() ? type.min : 1;
        longMax = type == null || !takesLongs() ? 0 : kind == Kind.UINT32 ? Integer.MAX_VALUE : type.max;
    }

    public abstract void addNull();

    /** Returns the exception for bad data. The reason continues "Field x". */
    public abstract InvalidValueException invalid(String reason);

    /** Returns the exception for a method, named by its suffix, that does not fit the field. */
    public abstract RuntimeException wrongType(String accessor);

    public final ValueType type() {
        return Objects.requireNonNull(type);
    }

    private boolean takesInts() {
        return type != null && type.physical == PhysicalType.INT32 && kind != Kind.DECIMAL && kind != Kind.NULL;
    }

    private boolean takesLongs() {
        return type != null
                && (type.order == SortOrder.UNSIGNED
                        || (type.physical == PhysicalType.INT64 && kind != Kind.DECIMAL && kind != Kind.NULL));
    }

    public final void expect(Kind expected) {
        if (kind != expected) {
            throw wrongType(expected.accessor());
        }
    }

    public final void addBoolean(boolean value) {
        expect(Kind.BOOLEAN);
        addNumber(value ? 1 : 0);
    }

    public final void addInt(int value) {
        if (value < intMin || value > intMax) {
            throw takesInts() ? outOfRange(value) : wrongType("Int");
        }
        addNumber(value);
    }

    public final void addLong(long value) {
        addNumber(value < longMin || value > longMax ? unusualLong(value) : value);
    }

    private long unusualLong(long value) {
        if (!takesLongs()) {
            throw wrongType("Long");
        }
        return storedInteger(value);
    }

    /** Returns how an integer is held, if it is in the column's range. */
    final long storedInteger(long value) {
        if (value < type().min || value > type().max) {
            throw outOfRange(value);
        }
        return kind == Kind.UINT32 ? (int) value : value;
    }

    public final void addUnsignedLong(long bits) {
        expect(Kind.UINT64);
        addNumber(bits);
    }

    public final void addFloat(float value) {
        addNumber(kind == Kind.FLOAT ? Float.floatToRawIntBits(value) : halfBits(value));
    }

    private short halfBits(float value) {
        expect(Kind.FLOAT16);
        short bits = Float16.toBits(value);
        float stored = Float16.fromBits(bits);
        if (Float.isInfinite(stored) && !Float.isInfinite(value)) {
            throw outOfRange(value);
        }
        if (Float.compare(stored, value) != 0) {
            losePrecision(value);
        }
        return bits;
    }

    public final void addDouble(double value) {
        expect(Kind.DOUBLE);
        addNumber(Double.doubleToRawLongBits(value));
    }

    public final void addString(@Nullable String value) {
        if (kind != Kind.STRING && (type == null || !type.holdsText() || type.width != 0)) {
            throw wrongType("String");
        }
        if (value == null) {
            addNull();
            return;
        }
        int length = value.length();
        if (!Utf8Encoder.copyAscii(value, reserveBytes(length), nextStart())) {
            length = encodeText(value);
        }
        commitBytes(length);
        state.bytes += length;
    }

    private int encodeText(String value) {
        int length = state.utf8().encode(value, this);
        if (length < 0) {
            throw invalid("holds a string with an unpaired surrogate, which UTF-8 cannot store");
        }
        return length;
    }

    public final void addBinary(byte @Nullable [] value) {
        if (kind != Kind.BINARY && kind != Kind.STRING && kind != Kind.UUID && kind != Kind.INTERVAL) {
            throw wrongType("Binary");
        }
        if (value == null) {
            addNull();
        } else {
            addStoredBytes(value, 0, value.length);
        }
    }

    /** Adds bytes as they are to be stored, if they are a value of the column's type. */
    public final void addStoredBytes(byte[] bytes, int from, int length) {
        ValueType column = type();
        if (column.width != 0 && length != column.width) {
            throw invalid(
                    "is " + column + " and needs exactly " + column.width + " bytes, but the value has " + length);
        }
        switch (column.kind) {
            case FLOAT16 -> addNumber((bytes[from] & 0xff) | bytes[from + 1] << 8);
            case DECIMAL -> addStoredDecimal(bytes, from, length, column);
            case NULL -> throw wrongType("Binary");
            default -> {
                if (kind == Kind.STRING && !isText(bytes, from, length)) {
                    throw invalid("is " + column + ", but the bytes are not valid UTF-8");
                }
                addBytes(bytes, from, length);
                state.bytes += length;
            }
        }
    }

    private void addStoredDecimal(byte[] bytes, int from, int length, ValueType column) {
        int bits = 8 * length - 1;
        for (int at = from; at < from + length && bytes[at] == bytes[from] >> 7; at++) {
            bits -= 8;
        }
        // Each digit holds more than three bits, so most values are in range without being decoded.
        if (length > 0 && bits + 1 < 3 * column.precision) {
            addBytes(bytes, from, length);
            state.bytes += length;
        } else {
            addDecimal(
                    new BigDecimal(length == 0 ? BigInteger.ZERO : new BigInteger(bytes, from, length), column.scale));
        }
    }

    private static boolean isText(byte[] bytes, int from, int length) {
        int seen = 0;
        for (int i = from; i < from + length; i++) {
            seen |= bytes[i];
        }
        return seen >= 0 || ValueReader.isUtf8(bytes, from, length);
    }

    public final void addDate(@Nullable LocalDate value) {
        expect(Kind.DATE);
        if (value == null) {
            addNull();
        } else {
            long day = value.toEpochDay();
            if (day != (int) day) {
                throw outOfRange(value);
            }
            addNumber(day);
        }
    }

    public final void addTime(@Nullable LocalTime value) {
        expect(Kind.TIME);
        if (value == null) {
            addNull();
        } else {
            addNumber(ticks(value.toSecondOfDay(), value.getNano(), type().unit, value));
        }
    }

    public final void addTimestamp(@Nullable Instant value) {
        expect(Kind.TIMESTAMP);
        if (value == null) {
            addNull();
        } else {
            addNumber(ticks(value.getEpochSecond(), value.getNano(), type().unit, value));
        }
    }

    public final void addLocalTimestamp(@Nullable LocalDateTime value) {
        expect(Kind.LOCAL_TIMESTAMP);
        if (value == null) {
            addNull();
        } else {
            addNumber(ticks(value.toEpochSecond(ZoneOffset.UTC), value.getNano(), type().unit, value));
        }
    }

    public final void addDuration(@Nullable Duration value, TimeUnit unit) {
        expect(Kind.INT64);
        if (value == null) {
            addNull();
        } else {
            addNumber(ticks(value.getSeconds(), value.getNano(), type().durationUnitOr(unit), value));
        }
    }

    private long ticks(long seconds, int nanos, TimeUnit unit, Object value) {
        int fraction = unit == TimeUnit.NANOS
                ? nanos
                : unit == TimeUnit.MICROS ? nanos / 1_000 : unit == TimeUnit.MILLIS ? nanos / 1_000_000 : 0;
        long perSecond = unit == TimeUnit.NANOS
                ? 1_000_000_000
                : unit == TimeUnit.MICROS ? 1_000_000 : unit == TimeUnit.MILLIS ? 1_000 : 1;
        if (fraction * unit.nanos() != nanos) {
            losePrecision(value);
        }
        return seconds > -SAFE_SECONDS && seconds < SAFE_SECONDS
                ? seconds * perSecond + fraction
                : distantTicks(seconds, perSecond, fraction, value);
    }

    private long distantTicks(long seconds, long perSecond, int fraction, Object value) {
        try {
            // Before the epoch the product alone can overflow where the sum does not.
            return seconds < 0
                    ? Math.addExact(Math.multiplyExact(seconds + 1, perSecond), fraction - perSecond)
                    : Math.addExact(Math.multiplyExact(seconds, perSecond), fraction);
        } catch (ArithmeticException overflow) {
            throw invalid(
                    "is " + type + ", whose 64 bits cannot hold " + value + "; a coarser time unit reaches further");
        }
    }

    public final void addDecimal(@Nullable BigDecimal value) {
        expect(Kind.DECIMAL);
        if (value == null) {
            addNull();
        } else {
            ValueType column = type();
            BigDecimal scaled = value.scale() == column.scale ? value : rescaled(value, column);
            int digits = scaled.precision();
            if (digits > column.precision) {
                throw outOfRange(value);
            }
            if (column.width == 0 || digits > 18) {
                addWideDecimal(scaled.unscaledValue().toByteArray(), column.width);
            } else {
                // Unlike unscaledValue(), this needs no BigInteger.
                addUnscaled(scaled.scaleByPowerOfTen(column.scale).longValue(), column);
            }
        }
    }

    private BigDecimal rescaled(BigDecimal value, ValueType column) {
        // Judged by its digits first, so that a huge exponent is never expanded.
        long integerDigits = (long) value.precision() - value.scale();
        if (value.signum() != 0 && integerDigits > column.precision - column.scale) {
            throw outOfRange(value);
        }
        BigDecimal scaled = (value.signum() == 0 || integerDigits <= -column.scale ? BigDecimal.ZERO : value)
                .setScale(column.scale, RoundingMode.DOWN);
        if (value.scale() > column.scale && scaled.compareTo(value) != 0) {
            losePrecision(value);
        }
        return scaled;
    }

    private void addUnscaled(long unscaled, ValueType column) {
        if (!column.isBytes()) {
            addNumber(unscaled);
            return;
        }
        int width = column.width;
        byte[] target = reserveBytes(width);
        int at = nextStart();
        for (int sign = 0; sign < width - 8; sign += 8) {
            Bytes.putLong(target, at + sign, unscaled >> 63);
        }
        long bigEndian = Long.reverseBytes(unscaled << (8 * Math.max(8 - width, 0)));
        Bytes.putLong(target, at + Math.max(width - 8, 0), bigEndian);
        commitFixed(width);
    }

    private void addWideDecimal(byte[] unscaled, int width) {
        int length = Math.max(width, unscaled.length);
        byte[] target = reserveBytes(length);
        int digits = nextStart() + length - unscaled.length;
        Arrays.fill(target, nextStart(), digits, (byte) (unscaled[0] >> 7));
        System.arraycopy(unscaled, 0, target, digits, unscaled.length);
        commitFixed(length);
    }

    public final void addUuid(@Nullable UUID value) {
        expect(Kind.UUID);
        if (value == null) {
            addNull();
        } else {
            addWords(
                    Long.reverseBytes(value.getMostSignificantBits()),
                    Long.reverseBytes(value.getLeastSignificantBits()));
        }
    }

    public final void addInterval(@Nullable PqInterval value) {
        expect(Kind.INTERVAL);
        if (value == null) {
            addNull();
        } else {
            if ((value.months() | value.days() | value.milliseconds()) >>> 32 != 0) {
                throw outOfRange(value);
            }
            addWords(value.months() | value.days() << 32, value.milliseconds());
        }
    }

    /** Adds a fixed-length value of up to 16 bytes, given as two little-endian words. */
    final void addWords(long first, long second) {
        byte[] target = reserveBytes(16);
        Bytes.putLong(target, nextStart(), first);
        Bytes.putLong(target, nextStart() + 8, second);
        commitFixed(type().width);
    }

    private void commitFixed(int length) {
        commitBytes(length);
        state.bytes += length;
    }

    final void losePrecision(Object value) {
        if (!state.truncates) {
            throw invalid("is " + type + ", which would lose precision of " + value + TRUNCATION_HINT);
        }
    }

    final InvalidValueException outOfRange(Object value) {
        boolean integer = type().kind.isInteger() && kind != Kind.UINT64;
        return invalid("is " + type + ", and " + value + " is out of its range"
                + (integer ? " of " + type().min + " to " + type().max : ""));
    }
}
