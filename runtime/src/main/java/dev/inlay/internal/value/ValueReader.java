package dev.inlay.internal.value;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.row.Float16;
import dev.inlay.row.PqInterval;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Turns stored values into Java values. A value that would be garbled throws {@link UnfitValue}. */
public final class ValueReader {
    private static final long MICROS_PER_DAY = 86_400_000_000L;

    private ValueReader() {}

    /** Returns the logical value, or null for the null type. */
    public static @Nullable Object logical(ValueType type, Vector values, int index) {
        return switch (type.kind) {
            case BOOLEAN -> values.bits(index) != 0;
            case INT32 -> (int) values.bits(index);
            case UINT32, INT64 -> integer(type, values.bits(index));
            case UINT64 -> unsigned(values.bits(index));
            case FLOAT16 -> Float16.fromBits((short) values.bits(index));
            case FLOAT -> Float.intBitsToFloat((int) values.bits(index));
            case DOUBLE -> Double.longBitsToDouble(values.bits(index));
            case DECIMAL -> decimal(type, values, index);
            case STRING -> string((BinaryVector) values, index);
            case BINARY -> ((BinaryVector) values).copy(index);
            case DATE -> date(type, values.bits(index));
            case TIME -> time(type, values.bits(index));
            case TIMESTAMP, INT96 -> instant(type, values, index);
            case LOCAL_TIMESTAMP -> localDateTime(type, values, index);
            case UUID -> uuid((BinaryVector) values, index);
            case INTERVAL -> interval((BinaryVector) values, index);
            case NULL -> null;
        };
    }

    /** Returns the logical value, but a {@code Duration} in place of a number that is stated to be one. */
    public static @Nullable Object withUnit(ValueType type, Vector values, int index) {
        TimeUnit unit = type.durationUnit;
        return unit != null ? duration(values.bits(index), unit) : logical(type, values, index);
    }

    /** Returns the value as a boxed primitive or a byte array, whatever annotates it. */
    public static Object raw(ValueType type, Vector values, int index) {
        return switch (type.physical) {
            case BOOLEAN -> ((boolean[]) values.array())[index];
            case INT32 -> ((int[]) values.array())[index];
            case INT64 -> ((long[]) values.array())[index];
            case FLOAT -> ((float[]) values.array())[index];
            case DOUBLE -> ((double[]) values.array())[index];
            case INT96, BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> ((BinaryVector) values).copy(index);
        };
    }

    /** Returns the true magnitude of a stored integer. */
    public static long integer(ValueType type, long bits) {
        if (bits >= 0 || type.order != SortOrder.UNSIGNED) {
            return bits;
        }
        if (type.kind == Kind.UINT64) {
            throw new UnfitValue(Long.toUnsignedString(bits) + " does not fit a long; read it as a BigInteger");
        }
        return bits & 0xffff_ffffL;
    }

    public static BigInteger unsigned(long bits) {
        BigInteger low = BigInteger.valueOf(bits & Long.MAX_VALUE);
        return bits < 0 ? low.setBit(63) : low;
    }

    public static String string(BinaryVector values, int index) {
        int start = values.start(index);
        int length = values.length(index);
        String text = new String(values.array(), start, length, StandardCharsets.UTF_8);
        // The fast constructor replaces what it cannot decode, so only text with a replacement needs a second look.
        if (text.indexOf('\uFFFD') >= 0 && !isUtf8(values.array(), start, length)) {
            throw new UnfitValue("the bytes are not valid UTF-8; read them as byte[]");
        }
        return text;
    }

    static boolean isUtf8(byte[] bytes, int from, int length) {
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, from, length));
            return true;
        } catch (CharacterCodingException malformed) {
            return false;
        }
    }

    public static BigDecimal decimal(ValueType type, Vector values, int index) {
        if (!(values instanceof BinaryVector binary)) {
            return BigDecimal.valueOf(values.bits(index), type.scale);
        }
        byte[] bytes = binary.array();
        int start = binary.start(index);
        int length = binary.length(index);
        long head =
                length == 0 ? 0 : bigEndian(bytes, start) >> (64 - 8 * (length > 8 ? Math.min(length - 8, 8) : length));
        if (length <= 8) {
            return BigDecimal.valueOf(head, type.scale);
        }
        // Most values of a wide column are small, and a BigDecimal of a long needs no BigInteger.
        long tail = bigEndian(bytes, start + length - 8);
        return length <= 16 && head == tail >> 63
                ? BigDecimal.valueOf(tail, type.scale)
                : new BigDecimal(new BigInteger(bytes, start, length), type.scale);
    }

    public static LocalDate date(ValueType type, long day) {
        LocalDate date = LocalDate.ofEpochDay(day);
        if (type.repair != null) {
            type.repair.check(day, date);
        }
        return date;
    }

    public static LocalTime time(ValueType type, long ticks) {
        if (ticks < 0 || ticks > type.max) {
            throw new UnfitValue(ticks + " " + type.unit
                    + " is not a time of day that LocalTime holds; read it as a number, or as a Duration in a record");
        }
        return LocalTime.ofNanoOfDay(ticks * type.unit.nanos());
    }

    public static Instant instant(ValueType type, Vector values, int index) {
        boolean int96 = type.kind == Kind.INT96;
        Instant instant = int96 ? int96((BinaryVector) values, index) : instant(values.bits(index), type.unit);
        if (type.repair != null) {
            type.repair.check(int96 ? instant.getEpochSecond() : values.bits(index), instant);
        }
        return instant;
    }

    /** Each unit has its own branch so that the divisors are constants. */
    static Instant instant(long ticks, TimeUnit unit) {
        if (unit == TimeUnit.MICROS) {
            return Instant.ofEpochSecond(ticks / 1_000_000, ticks % 1_000_000 * 1_000);
        }
        return unit == TimeUnit.MILLIS ? Instant.ofEpochMilli(ticks) : Instant.ofEpochSecond(0, ticks);
    }

    private static Instant int96(BinaryVector values, int index) {
        long nanos = Bytes.getLong(values.array(), values.start(index));
        long day = Bytes.getInt(values.array(), values.start(index) + 8) - ValueType.JULIAN_EPOCH;
        if (day < Long.MIN_VALUE / MICROS_PER_DAY) {
            // Spark's sum of microseconds wraps for the last 6,000 of its years. Wrapping back recovers the value.
            return instant(day * MICROS_PER_DAY + nanos / 1_000, TimeUnit.MICROS);
        }
        return Instant.ofEpochSecond(day * 86_400, nanos);
    }

    public static LocalDateTime localDateTime(ValueType type, Vector values, int index) {
        Instant instant = instant(type, values, index);
        return LocalDateTime.ofEpochSecond(instant.getEpochSecond(), instant.getNano(), ZoneOffset.UTC);
    }

    public static Duration duration(long ticks, TimeUnit unit) {
        if (unit == TimeUnit.SECONDS) {
            return Duration.ofSeconds(ticks);
        }
        Instant sinceEpoch = instant(ticks, unit);
        return Duration.ofSeconds(sinceEpoch.getEpochSecond(), sinceEpoch.getNano());
    }

    public static UUID uuid(BinaryVector values, int index) {
        int start = values.start(index);
        return new UUID(bigEndian(values.array(), start), bigEndian(values.array(), start + 8));
    }

    private static PqInterval interval(BinaryVector values, int index) {
        long monthsAndDays = Bytes.getLong(values.array(), values.start(index));
        int millis = Bytes.getInt(values.array(), values.start(index) + 8);
        return new PqInterval(monthsAndDays & 0xffff_ffffL, monthsAndDays >>> 32, Integer.toUnsignedLong(millis));
    }

    private static long bigEndian(byte[] bytes, int at) {
        return Long.reverseBytes(Bytes.getLong(bytes, at));
    }
}
