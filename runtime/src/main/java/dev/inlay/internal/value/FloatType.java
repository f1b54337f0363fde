package dev.inlay.internal.value;

import dev.inlay.internal.buffer.Vector;
import dev.inlay.row.Float16;
import dev.inlay.schema.SchemaNode;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** FLOAT16, FLOAT and DOUBLE. */
final class FloatType extends ValueType {
    FloatType(SchemaNode node, Kind kind) {
        super(node, kind == Kind.DOUBLE ? SortOrder.DOUBLE : kind == Kind.FLOAT ? SortOrder.FLOAT : SortOrder.FLOAT16);
    }

    @Override
    public Object read(Vector values, int index) {
        return valueOf(values.bits(index));
    }

    private Number valueOf(long bits) {
        if (kind == Kind.DOUBLE) {
            return Double.longBitsToDouble(bits);
        }
        return kind == Kind.FLOAT ? Float.intBitsToFloat((int) bits) : Float16.fromBits((short) bits);
    }

    /** Returns the bits of the nearest value. */
    private long bitsOf(Number number) {
        if (kind == Kind.DOUBLE) {
            return Double.doubleToRawLongBits(number.doubleValue());
        }
        return kind == Kind.FLOAT ? Float.floatToRawIntBits(number.floatValue()) : Float16.toBits(number.floatValue());
    }

    @Override
    void store(Object value, ValueSink out) {
        Number number = (Number) value;
        long bits = bitsOf(number);
        Number exact = kind == Kind.DOUBLE ? (Number) Numbers.toDouble(number) : (Number) Numbers.toFloat(number);
        if (exact == null || (kind == Kind.FLOAT16 && !exact.equals(valueOf(bits)))) {
            if (Double.isInfinite(valueOf(bits).doubleValue())) {
                throw outOfRange(value, out);
            }
            losePrecision(value, out);
        }
        out.values().addNumber(bits);
    }

    @Override
    void storeBytes(byte[] half, ValueSink out) {
        out.values().addNumber((half[0] & 0xff) | half[1] << 8);
    }

    @Override
    public @Nullable Nearest nearest(Object operand) {
        Number number = (Number) operand;
        long bits = bitsOf(number);
        return Double.isNaN(number.doubleValue())
                ? null
                : new Nearest(Key.of(order.key(bits)), Numbers.compare(valueOf(bits), number));
    }

    @Override
    public Object parse(String text, @Nullable ZoneId zone) {
        // DuckDB and Arrow spell the special values as C does.
        String spelled = text.equals("nan") ? "NaN" : text.replace("inf", "Infinity");
        Number number = kind == Kind.DOUBLE ? (Number) Double.valueOf(spelled) : (Number) Float.valueOf(spelled);
        if (Double.isInfinite(number.doubleValue()) && !spelled.endsWith("Infinity")) {
            throw new IllegalArgumentException("it is out of range");
        }
        return number;
    }
}
