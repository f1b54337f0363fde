package dev.inlay.internal.variant;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The values that have no members, to and from their bytes. */
final class ScalarCodec {
    private static final long MICROS = 1_000_000;
    private static final long NANOS = 1_000_000_000;
    private static final int LONGEST_SHORT_STRING = 63;

    private ScalarCodec() {}

    static @Nullable Object decode(Primitive type, byte[] bytes, int from, int to) {
        ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from).order(ByteOrder.LITTLE_ENDIAN);
        return switch (type) {
            case NULL -> null;
            case TRUE -> true;
            case FALSE -> false;
            case INT8 -> in.get();
            case INT16 -> in.getShort();
            case INT32 -> in.getInt();
            case INT64 -> in.getLong();
            case FLOAT -> in.getFloat();
            case DOUBLE -> in.getDouble();
            case DECIMAL4, DECIMAL8, DECIMAL16 -> decimal(bytes, from, to);
            case DATE -> LocalDate.ofEpochDay(in.getInt());
            case TIME -> time(in.getLong());
            case INSTANT_MICROS -> instant(in.getLong(), MICROS);
            case INSTANT_NANOS -> instant(in.getLong(), NANOS);
            case LOCAL_MICROS -> LocalDateTime.ofInstant(instant(in.getLong(), MICROS), ZoneOffset.UTC);
            case LOCAL_NANOS -> LocalDateTime.ofInstant(instant(in.getLong(), NANOS), ZoneOffset.UTC);
            case BINARY -> Arrays.copyOfRange(bytes, from, to);
            case STRING -> Names.string(bytes, from, to);
            case UUID -> new UUID(in.order(ByteOrder.BIG_ENDIAN).getLong(), in.getLong());
        };
    }

    private static BigDecimal decimal(byte[] bytes, int from, int to) {
        int scale = bytes[from] & 0xff;
        if (scale > Layout.MAX_DIGITS) {
            throw new IllegalArgumentException("a decimal has the scale " + scale);
        }
        byte[] bigEndian = new byte[to - from - 1];
        for (int i = 0; i < bigEndian.length; i++) {
            bigEndian[i] = bytes[to - 1 - i];
        }
        return new BigDecimal(new BigInteger(bigEndian), scale);
    }

    private static LocalTime time(long micros) {
        if (micros < 0 || micros >= 86_400 * MICROS) {
            throw new IllegalArgumentException(micros + " microseconds are no time of day");
        }
        return LocalTime.ofNanoOfDay(micros * 1000);
    }

    private static Instant instant(long ticks, long perSecond) {
        return Instant.ofEpochSecond(ticks / perSecond, ticks % perSecond * (NANOS / perSecond));
    }

    static byte[] encode(@Nullable Object value) {
        if (value instanceof String text) {
            return sized(Primitive.STRING, utf8(text));
        } else if (value == null || value instanceof Boolean) {
            return fixed(value == null ? Primitive.NULL : (Boolean) value ? Primitive.TRUE : Primitive.FALSE, 0);
        } else if (value instanceof Long number) {
            return fixed(Primitive.INT64, number);
        } else if (value instanceof Integer number) {
            return fixed(Primitive.INT32, number);
        } else if (value instanceof Short number) {
            return fixed(Primitive.INT16, number);
        } else if (value instanceof Byte number) {
            return fixed(Primitive.INT8, number);
        } else if (value instanceof Double number) {
            return fixed(Primitive.DOUBLE, Double.doubleToRawLongBits(number));
        } else if (value instanceof Float number) {
            return fixed(Primitive.FLOAT, Float.floatToRawIntBits(number));
        } else if (value instanceof BigDecimal number) {
            return encodeDecimal(number);
        } else if (value instanceof BigInteger number) {
            return encodeDecimal(new BigDecimal(number));
        } else if (value instanceof byte[] binary) {
            return sized(Primitive.BINARY, binary);
        } else if (value instanceof UUID id) {
            return ByteBuffer.allocate(17)
                    .put(Primitive.UUID.header())
                    .putLong(id.getMostSignificantBits())
                    .putLong(id.getLeastSignificantBits())
                    .array();
        }
        try {
            return encodeTime(value);
        } catch (ArithmeticException outOfRange) {
            throw new IllegalArgumentException(value + " is too far from 1970 for its digits", outOfRange);
        }
    }

    private static byte[] encodeTime(Object value) {
        if (value instanceof LocalDate date) {
            int day = Math.toIntExact(date.toEpochDay());
            return fixed(Primitive.DATE, day);
        } else if (value instanceof Instant instant) {
            return timestamp(instant, Primitive.INSTANT_MICROS, Primitive.INSTANT_NANOS);
        } else if (value instanceof LocalDateTime local) {
            return timestamp(local.toInstant(ZoneOffset.UTC), Primitive.LOCAL_MICROS, Primitive.LOCAL_NANOS);
        } else if (value instanceof LocalTime time) {
            if (time.getNano() % 1000 != 0) {
                throw new IllegalArgumentException(time + " has digits below a microsecond; truncate it");
            }
            return fixed(Primitive.TIME, time.toNanoOfDay() / 1000);
        }
        throw new IllegalArgumentException("it has no form for a "
                + value.getClass().getTypeName() + "; give a map, a list, text, a number, bytes, a time or a UUID");
    }

    private static byte[] timestamp(Instant instant, Primitive micros, Primitive nanos) {
        long perSecond = instant.getNano() % 1000 == 0 ? MICROS : NANOS;
        // Counted towards zero, so that the earliest second does not overflow.
        int borrowed = instant.getEpochSecond() < 0 ? 1 : 0;
        long whole = Math.multiplyExact(instant.getEpochSecond() + borrowed, perSecond);
        long ticks = Math.addExact(whole, instant.getNano() / (NANOS / perSecond) - borrowed * perSecond);
        return fixed(perSecond == MICROS ? micros : nanos, ticks);
    }

    private static byte[] encodeDecimal(BigDecimal number) {
        int scale = Math.max(number.scale(), 0);
        long digits = Math.max((long) number.precision() - number.scale() + scale, scale);
        if (digits > Layout.MAX_DIGITS) {
            throw new IllegalArgumentException(number + " has more than " + Layout.MAX_DIGITS + " digits; round it");
        }
        Primitive type = digits <= 9 ? Primitive.DECIMAL4 : digits <= 18 ? Primitive.DECIMAL8 : Primitive.DECIMAL16;
        byte[] bigEndian = number.setScale(scale).unscaledValue().toByteArray();
        byte[] out = fixed(type, number.signum() < 0 ? -1 : 0);
        out[1] = (byte) scale;
        for (int i = 0; i < bigEndian.length; i++) {
            out[2 + i] = bigEndian[bigEndian.length - 1 - i];
        }
        return out;
    }

    private static byte[] fixed(Primitive type, long bits) {
        byte[] out = new byte[1 + type.width];
        out[0] = type.header();
        long rest = bits;
        for (int i = 1; i < out.length; i++, rest >>= 8) {
            out[i] = (byte) rest;
        }
        return out;
    }

    private static byte[] sized(Primitive type, byte[] content) {
        byte[] header = type == Primitive.STRING && content.length <= LONGEST_SHORT_STRING
                ? new byte[] {(byte) (content.length << 2 | Layout.SHORT_STRING)}
                : fixed(type, content.length);
        byte[] out = Arrays.copyOf(header, Layout.checkSize((long) header.length + content.length));
        System.arraycopy(content, 0, out, header.length, content.length);
        return out;
    }

    static byte[] utf8(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (!new String(bytes, StandardCharsets.UTF_8).equals(text)) {
            throw new IllegalArgumentException("it has text with an unpaired surrogate, which UTF-8 cannot hold");
        }
        return bytes;
    }
}
