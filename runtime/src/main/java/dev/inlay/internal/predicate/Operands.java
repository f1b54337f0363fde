package dev.inlay.internal.predicate;

import dev.inlay.filter.FilterPredicate.Operator;
import dev.inlay.internal.value.Key;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.Numbers;
import dev.inlay.internal.value.SortOrder;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.row.Float16;
import dev.inlay.row.PqInterval;
import dev.inlay.schema.FieldPath;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.JulianFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Turns the values that one column is compared with into sets of its stored values, without rounding any result. */
final class Operands {
    private static final long SECONDS_PER_DAY = 86_400;
    private static final long JULIAN_EPOCH = JulianFields.JULIAN_DAY.getFrom(LocalDate.EPOCH);
    /** No decimal is taken to be longer, whatever precision a schema claims. */
    private static final int LONGEST_DECIMAL = 1 << 16;

    /**
     * A stored value with no other between it and the operand.
     *
     * @param side negative, zero or positive as the stored value is less than, equal to or greater than the operand
     */
    private record Nearest(Key key, int side) {}

    private final FieldPath path;
    private final ValueType type;
    /** See {@link Target#durationUnit}. */
    private final @Nullable TimeUnit readerUnit;

    Operands(FieldPath path, ValueType type, @Nullable TimeUnit readerUnit) {
        this.readerUnit = readerUnit != null ? readerUnit : type.durationUnit;
        this.path = path;
        this.type = type;
    }

    ValueSet compared(Operator operator, Object value) {
        if (operator == Operator.EQ || operator == Operator.NOT_EQ) {
            ValueSet equal = oneOf(List.of(value));
            return operator == Operator.EQ ? equal : equal.complement();
        }
        if (type.kind == Kind.INTERVAL) {
            throw unordered(path);
        }
        Nearest nearest = nearest(value);
        if (nearest == null) {
            return ValueSet.of(type.order, new ArrayList<>());
        }
        boolean after = nearest.side == 0 ? operator == Operator.LT_EQ || operator == Operator.GT : nearest.side < 0;
        boolean below = operator == Operator.LT || operator == Operator.LT_EQ;
        return ValueSet.beyond(type.order, new ValueSet.Edge(nearest.key, after), below);
    }

    ValueSet oneOf(List<Object> values) {
        List<Key> keys = new ArrayList<>(values.size());
        for (Object value : values) {
            Nearest nearest = nearest(value);
            if (nearest != null && nearest.side == 0) {
                keys.add(nearest.key);
            }
        }
        return ValueSet.of(type.order, keys);
    }

    /** Returns null for a value that has no place in the order, as NaN has none. */
    private @Nullable Nearest nearest(Object value) {
        Kind kind = type.kind;
        if (value instanceof Duration duration && readerUnit != null && (kind.isInteger() || kind == Kind.TIME)) {
            return nearestScaled(
                    seconds(duration.getSeconds(), duration.getNano()), digits(type.durationUnitOr(readerUnit)));
        } else if (value instanceof Number number && readerUnit != null && type.durationUnit != null) {
            return nearestExact(number, digits(type.durationUnit) - digits(readerUnit));
        } else if (value instanceof Number number && kind.isNumeric()) {
            return kind.isFloat() ? nearestFloat(number) : nearestExact(number, type.scale);
        } else if (value instanceof Boolean flag && kind == Kind.BOOLEAN) {
            return new Nearest(Key.of(flag ? 1 : 0), 0);
        } else if (isText(value) && type.holdsText()) {
            return new Nearest(Key.of(utf8(path, value)), 0);
        } else if (value instanceof byte[] bytes && (kind == Kind.BINARY || kind == Kind.STRING)) {
            return new Nearest(Key.of(bytes), 0);
        } else if (value instanceof LocalDate date && kind == Kind.DATE) {
            return nearestExact(date.toEpochDay(), 0);
        } else if (value instanceof LocalTime time && kind == Kind.TIME) {
            return nearestTime(time.toSecondOfDay(), time.getNano());
        } else if (value instanceof Instant instant && type.convertsTo(Kind.TIMESTAMP)) {
            return nearestTime(instant.getEpochSecond(), instant.getNano());
        } else if (value instanceof LocalDateTime local && type.convertsTo(Kind.LOCAL_TIMESTAMP)) {
            return nearestTime(local.toEpochSecond(ZoneOffset.UTC), local.getNano());
        } else if (value instanceof UUID uuid && kind == Kind.UUID) {
            return new Nearest(Key.of(bytes(uuid)), 0);
        } else if (value instanceof PqInterval interval && kind == Kind.INTERVAL) {
            return interval(interval);
        }
        throw wrongType(path, type.toString(), value, expected());
    }

    private String expected() {
        return switch (type.kind) {
            case BOOLEAN -> "a Boolean";
            case STRING -> "a String";
            case BINARY -> type.holdsText() ? "a byte[] or a String" : "a byte[]";
            case DATE -> "a LocalDate";
            case TIME -> "a LocalTime";
            case TIMESTAMP, INT96 -> "an Instant";
            case LOCAL_TIMESTAMP -> "a LocalDateTime";
            case UUID -> "a UUID";
            case INTERVAL -> "a PqInterval";
            default -> type.durationUnit != null ? "a Duration or a number" : "a number";
        };
    }

    private Nearest nearestTime(long seconds, int nanos) {
        if (type.kind == Kind.INT96) {
            return int96(seconds, nanos);
        }
        return nearestScaled(seconds(seconds, nanos), digits(type.unit));
    }

    static BigDecimal seconds(long whole, int nanos) {
        return BigDecimal.valueOf(whole).add(BigDecimal.valueOf(nanos, 9));
    }

    /** Returns how many decimals of a second a unit keeps. */
    static int digits(TimeUnit unit) {
        return switch (unit) {
            case SECONDS -> 0;
            case MILLIS -> 3;
            case MICROS -> 6;
            case NANOS -> 9;
        };
    }

    /** Returns the usual form of an INT96, in which the nanoseconds make less than a day. */
    static Key int96(Instant instant) {
        return int96(instant.getEpochSecond(), instant.getNano()).key;
    }

    private static Nearest int96(long seconds, int nanos) {
        long day = Math.floorDiv(seconds, SECONDS_PER_DAY) + JULIAN_EPOCH;
        long held = Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, day));
        int side = Long.compare(held, day);
        long ofDay = Math.floorMod(seconds, SECONDS_PER_DAY) * 1_000_000_000 + nanos;
        long first = side == 0 ? ofDay : side < 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
        return new Nearest(Key.of(twelveBytes(first, (int) held)), side);
    }

    private static @Nullable Nearest interval(PqInterval interval) {
        if ((interval.months() | interval.days() | interval.milliseconds()) >>> 32 != 0) {
            return null;
        }
        long first = interval.days() << 32 | interval.months();
        return new Nearest(Key.of(twelveBytes(first, (int) interval.milliseconds())), 0);
    }

    private static byte[] twelveBytes(long first, int second) {
        return ByteBuffer.allocate(12)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(first)
                .putInt(second)
                .array();
    }

    private @Nullable Nearest nearestExact(Number number, int scale) {
        if (scale == 0 && type.order == SortOrder.SIGNED && Numbers.isSmallInteger(number)) {
            long wanted = number.longValue();
            long held = type.width == 8 ? wanted : Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, wanted));
            return new Nearest(Key.of(held), Long.compare(held, wanted));
        }
        BigDecimal decimal = Numbers.decimal(number);
        if (decimal != null) {
            return nearestScaled(decimal, scale);
        }
        double special = number.doubleValue();
        return Double.isNaN(special) ? null : special > 0 ? stored(greatest(), -1) : stored(least(), 1);
    }

    /** The range is checked first, and so is a value below one unit, so that no huge exponent is ever expanded. */
    private Nearest nearestScaled(BigDecimal value, int scale) {
        BigInteger limit = value.signum() < 0 ? least() : greatest();
        if (value.compareTo(new BigDecimal(limit, scale)) * value.signum() > 0) {
            return stored(limit, -value.signum());
        }
        if (value.abs().compareTo(BigDecimal.valueOf(1, scale)) < 0) {
            return stored(BigInteger.ZERO, -value.signum());
        }
        BigDecimal held = value.setScale(scale, RoundingMode.DOWN);
        return stored(held.unscaledValue(), held.compareTo(value));
    }

    private BigInteger greatest() {
        int bytes = Math.min(LONGEST_DECIMAL, type.width != 0 ? type.width : 16 + type.precision / 2);
        int bits = 8 * bytes - (type.order == SortOrder.UNSIGNED ? 0 : 1);
        return BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
    }

    private BigInteger least() {
        return type.order == SortOrder.UNSIGNED ? BigInteger.ZERO : greatest().not();
    }

    private Nearest stored(BigInteger unscaled, int side) {
        if (type.isNumber()) {
            long bits = type.width == 4 ? unscaled.intValue() : unscaled.longValue();
            return new Nearest(Key.of(type.order.key(bits)), side);
        }
        byte[] shortest = unscaled.toByteArray();
        byte[] bytes = new byte[Math.max(type.width, shortest.length)];
        Arrays.fill(bytes, (byte) (shortest[0] >> 7));
        System.arraycopy(shortest, 0, bytes, bytes.length - shortest.length, shortest.length);
        return new Nearest(Key.of(bytes), side);
    }

    private @Nullable Nearest nearestFloat(Number number) {
        if (Double.isNaN(number.doubleValue())) {
            return null;
        }
        Number held;
        long bits;
        if (type.kind == Kind.DOUBLE) {
            held = number.doubleValue();
            bits = Double.doubleToRawLongBits(held.doubleValue());
        } else if (type.kind == Kind.FLOAT) {
            held = number.floatValue();
            bits = Float.floatToRawIntBits(held.floatValue());
        } else {
            bits = Float16.toBits(number.floatValue());
            held = Float16.fromBits((short) bits);
        }
        return new Nearest(Key.of(type.order.key(bits)), compareNumbers(held, number));
    }

    /** Compares two numbers that are not NaN. Beside a decimal, a float also stands for the digits that it prints as. */
    static int compareNumbers(Number a, Number b) {
        if (Numbers.isFloat(a) && Numbers.isFloat(b)) {
            return a.doubleValue() == b.doubleValue() ? 0 : Double.compare(a.doubleValue(), b.doubleValue());
        }
        BigDecimal left = Numbers.decimal(a);
        BigDecimal right = Numbers.decimal(b);
        if (left == null || right == null) {
            return left == null ? (int) Math.signum(a.doubleValue()) : -(int) Math.signum(b.doubleValue());
        }
        return equalExactly(a, b) ? 0 : left.compareTo(right);
    }

    private static boolean equalExactly(Number a, Number b) {
        BigDecimal left = Numbers.exact(a);
        BigDecimal right = Numbers.exact(b);
        return left != null && right != null && left.compareTo(right) == 0;
    }

    static boolean isText(Object value) {
        return value instanceof CharSequence || value instanceof Character || value instanceof Enum<?>;
    }

    static byte[] utf8(FieldPath path, Object value) {
        String text = value instanceof Enum<?> constant ? constant.name() : value.toString();
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        // An unpaired surrogate has become a question mark, and would match one.
        if (!text.equals(new String(bytes, StandardCharsets.UTF_8))) {
            throw new IllegalArgumentException(
                    "The filter compares " + path
                            + " with text that has an unpaired surrogate, which UTF-8 cannot hold; remove it, or give a byte[]");
        }
        return bytes;
    }

    static byte[] bytes(UUID uuid) {
        return ByteBuffer.allocate(16)
                .putLong(uuid.getMostSignificantBits())
                .putLong(uuid.getLeastSignificantBits())
                .array();
    }

    static IllegalArgumentException wrongType(FieldPath path, String actual, Object value, String expected) {
        return new IllegalArgumentException("The filter compares " + path + ", which is " + actual + ", with a "
                + value.getClass().getTypeName() + "; give " + expected);
    }

    static IllegalArgumentException unordered(FieldPath path) {
        return new IllegalArgumentException(
                "The filter orders " + path + ", but an INTERVAL has no order; use eq, notEq or in");
    }
}
