package dev.inlay.internal.value;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.schema.SchemaNode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** DECIMAL, on any physical type. */
public final class DecimalType extends ValueType {
    private static final int LONG_DIGITS = 18;

    DecimalType(SchemaNode node) {
        this(node, ((LogicalType.DecimalType) Objects.requireNonNull(node.logicalType())).precision());
    }

    private DecimalType(SchemaNode node, int digits) {
        super(node, orderOf(node.type()), LegacyCalendar.NONE, -largest(digits), largest(digits));
    }

    private static SortOrder orderOf(@Nullable PhysicalType physical) {
        return physical == PhysicalType.INT32 || physical == PhysicalType.INT64
                ? SortOrder.SIGNED
                : SortOrder.SIGNED_BYTES;
    }

    private static long largest(int digits) {
        return digits <= LONG_DIGITS ? BigInteger.TEN.pow(digits).longValue() - 1 : Long.MAX_VALUE;
    }

    @Override
    public BigDecimal read(Vector values, int index) {
        if (!(values instanceof BinaryVector binary)) {
            return BigDecimal.valueOf(values.bits(index), scale);
        }
        byte[] bytes = binary.array();
        int start = binary.start(index);
        int length = binary.length(index);
        long head = length == 0
                ? 0
                : Bytes.getBigEndianLong(bytes, start) >> (64 - 8 * (length > 8 ? Math.min(length - 8, 8) : length));
        if (length <= 8) {
            return BigDecimal.valueOf(head, scale);
        }
        // Most values of a wide column are small, and a BigDecimal of a long needs no BigInteger.
        long tail = Bytes.getBigEndianLong(bytes, start + length - 8);
        return length <= 16 && head == tail >> 63
                ? BigDecimal.valueOf(tail, scale)
                : new BigDecimal(new BigInteger(bytes, start, length), scale);
    }

    @Override
    protected @Nullable Object[] readInto(@Nullable Object[] objects, Vector values) {
        for (int i = 0, count = values.size(); i < count; i++) {
            objects[i] = read(values, i);
        }
        return objects;
    }

    public void add(BigDecimal value, ValueSink out) {
        BigDecimal scaled = value.scale() == scale ? value : rescaled(value, out);
        int digits = scaled.precision();
        if (digits > precision) {
            throw outOfRange(value, out);
        }
        if (width == 0 || digits > LONG_DIGITS) {
            super.storeBytes(bytes(scaled.unscaledValue(), width), out);
        } else {
            // Unlike unscaledValue(), this needs no BigInteger.
            storeUnscaled(scaled.scaleByPowerOfTen(scale).longValue(), out);
        }
    }

    private BigDecimal rescaled(BigDecimal value, ValueSink out) {
        // Judged by its digits first, so that a huge exponent is never expanded.
        long integerDigits = (long) value.precision() - value.scale();
        if (value.signum() != 0 && integerDigits > precision - scale) {
            throw outOfRange(value, out);
        }
        BigDecimal scaled = (value.signum() == 0 || integerDigits <= -scale ? BigDecimal.ZERO : value)
                .setScale(scale, RoundingMode.DOWN);
        if (value.scale() > scale && scaled.compareTo(value) != 0) {
            losePrecision(value, out);
        }
        return scaled;
    }

    private void storeUnscaled(long unscaled, ValueSink out) {
        if (!isBytes()) {
            out.values().addNumber(unscaled);
            return;
        }
        byte[] target = out.values().reserveBytes(width);
        int at = out.values().nextStart();
        for (int sign = 0; sign < width - 8; sign += 8) {
            Bytes.putLong(target, at + sign, unscaled >> 63);
        }
        long bigEndian = Long.reverseBytes(unscaled << (8 * Math.max(8 - width, 0)));
        Bytes.putLong(target, at + Math.max(width - 8, 0), bigEndian);
        commit(width, out);
    }

    /** Returns big-endian two's complement of at least this width. */
    static byte[] bytes(BigInteger unscaled, int width) {
        byte[] shortest = unscaled.toByteArray();
        if (shortest.length >= width) {
            return shortest;
        }
        byte[] bytes = new byte[width];
        Arrays.fill(bytes, (byte) (shortest[0] >> 7));
        System.arraycopy(shortest, 0, bytes, width - shortest.length, shortest.length);
        return bytes;
    }

    @Override
    void store(Object value, ValueSink out) {
        add(exactly(Numbers.decimal((Number) value), value, out), out);
    }

    @Override
    public int addRun(@Nullable Object[] values, int from, int to, ValueSink out) {
        int next = from;
        for (; next < to && values[next] instanceof BigDecimal value; next++) {
            add(value, out);
        }
        return next;
    }

    @Override
    void storeBytes(byte[] bytes, ValueSink out) {
        int bits = 8 * bytes.length;
        for (int at = 0; at < bytes.length && bytes[at] == bytes[0] >> 7; at++) {
            bits -= 8;
        }
        // Each digit holds more than three bits, so most values are in range without being decoded.
        if (bytes.length > 0 && bits < 3 * precision) {
            super.storeBytes(bytes, out);
        } else {
            add(new BigDecimal(bytes.length == 0 ? BigInteger.ZERO : new BigInteger(bytes), scale), out);
        }
    }

    @Override
    public @Nullable Nearest nearest(Object operand) {
        return Nearest.ofNumber(this, (Number) operand, scale);
    }

    @Override
    public String format(Object value) {
        return ((BigDecimal) value).toPlainString();
    }

    @Override
    public Object parse(String text, @Nullable ZoneId zone) {
        return new BigDecimal(text);
    }
}
