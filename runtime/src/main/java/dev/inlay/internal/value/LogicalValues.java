package dev.inlay.internal.value;

import dev.inlay.row.PqInterval;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Adds values whose Java type is known only at run time. */
public final class LogicalValues {
    private LogicalValues() {}

    /** Adds what {@link ValueReader#logical} returns for the column, or any number that it holds without loss. */
    public static void add(ValueBuffer buffer, Object value) {
        ValueType type = buffer.type();
        Kind kind = type.kind;
        if (value instanceof String text && type.holdsText() && type.width == 0) {
            buffer.addString(text);
        } else if (value instanceof Number number && kind.isNumeric()) {
            addNumber(buffer, number);
        } else if (value instanceof Boolean flag && kind == Kind.BOOLEAN) {
            buffer.addBoolean(flag);
        } else if (value instanceof byte[] bytes && (kind == Kind.BINARY || kind == Kind.STRING)) {
            buffer.addBinary(bytes);
        } else if (value instanceof LocalDate date && kind == Kind.DATE) {
            buffer.addDate(date);
        } else if (value instanceof LocalTime time && kind == Kind.TIME) {
            buffer.addTime(time);
        } else if (value instanceof Instant instant && kind == Kind.TIMESTAMP) {
            buffer.addTimestamp(instant);
        } else if (value instanceof Instant instant && kind == Kind.INT96) {
            addInt96(buffer, instant);
        } else if (value instanceof LocalDateTime local && kind == Kind.LOCAL_TIMESTAMP) {
            buffer.addLocalTimestamp(local);
        } else if (value instanceof Duration duration && type.durationUnit != null) {
            buffer.addDuration(duration, type.durationUnit);
        } else if (value instanceof UUID uuid && kind == Kind.UUID) {
            buffer.addUuid(uuid);
        } else if (value instanceof PqInterval interval && kind == Kind.INTERVAL) {
            buffer.addInterval(interval);
        } else {
            throw buffer.invalid(
                    "is " + type + ", which cannot hold a " + value.getClass().getTypeName());
        }
    }

    /**
     * Adds values for as long as they are of the column's own class, in a loop that the JIT compiles for that class
     * alone. Returns the index of the first one left for {@link #add}.
     */
    public static int addRun(ValueBuffer buffer, @Nullable Object[] values, int from, int to) {
        int next = from;
        switch (buffer.type().kind) {
            case TIMESTAMP -> {
                for (; next < to && values[next] instanceof Instant instant; next++) {
                    buffer.addTimestamp(instant);
                }
            }
            case DATE -> {
                for (; next < to && values[next] instanceof LocalDate date; next++) {
                    buffer.addDate(date);
                }
            }
            case DECIMAL -> {
                for (; next < to && values[next] instanceof BigDecimal decimal; next++) {
                    buffer.addDecimal(decimal);
                }
            }
            case UUID -> {
                for (; next < to && values[next] instanceof UUID uuid; next++) {
                    buffer.addUuid(uuid);
                }
            }
            default -> {}
        }
        return next;
    }

    private static void addNumber(ValueBuffer buffer, Number number) {
        switch (buffer.type().kind) {
            case DECIMAL -> buffer.addDecimal(held(buffer, Numbers.decimal(number), number));
            case UINT64 -> buffer.addUnsignedLong(held(buffer, Numbers.toUnsignedLong(number), number));
            case DOUBLE -> {
                checkNearest(buffer, Numbers.toDouble(number), number.doubleValue(), number);
                buffer.addDouble(number.doubleValue());
            }
            case FLOAT, FLOAT16 -> {
                checkNearest(buffer, Numbers.toFloat(number), number.floatValue(), number);
                buffer.addFloat(number.floatValue());
            }
            default -> {
                long whole = Numbers.isSmallInteger(number)
                        ? number.longValue()
                        : held(buffer, Numbers.toLong(number), number);
                buffer.addNumber(buffer.storedInteger(whole));
            }
        }
    }

    private static void checkNearest(ValueBuffer buffer, @Nullable Number exact, double nearest, Number number) {
        if (exact == null) {
            if (Double.isInfinite(nearest)) {
                throw buffer.outOfRange(number);
            }
            buffer.losePrecision(number);
        }
    }

    private static <T> T held(ValueBuffer buffer, @Nullable T converted, Number number) {
        if (converted == null) {
            throw buffer.invalid("is " + buffer.type() + ", which cannot hold " + number + " exactly");
        }
        return converted;
    }

    /** Never written to a file: this serves the reading of files that mix INT96 with other timestamps. */
    private static void addInt96(ValueBuffer buffer, Instant instant) {
        long day = Math.floorDiv(instant.getEpochSecond(), 86_400L) + ValueType.JULIAN_EPOCH;
        if (day != (int) day) {
            throw buffer.outOfRange(instant);
        }
        buffer.addWords(Math.floorMod(instant.getEpochSecond(), 86_400L) * 1_000_000_000 + instant.getNano(), day);
    }
}
