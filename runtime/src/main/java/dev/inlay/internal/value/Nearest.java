package dev.inlay.internal.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * A stored value with no other between it and a filter's operand.
 *
 * @param side negative, zero or positive as the stored value is less than, equal to or greater than the operand
 */
public record Nearest(Key key, int side) {
    /** No decimal is taken to be longer, whatever precision a schema claims. */
    private static final int LONGEST_DECIMAL = 1 << 16;

    /** Places a number among integers that count units of this scale. Returns null for NaN. */
    public static @Nullable Nearest ofNumber(ValueType type, Number number, int scale) {
        if (scale == 0 && type.order == SortOrder.SIGNED && Numbers.isSmallInteger(number)) {
            long wanted = number.longValue();
            long held = type.width == 8 ? wanted : Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, wanted));
            return new Nearest(Key.of(held), Long.compare(held, wanted));
        }
        BigDecimal decimal = Numbers.decimal(number);
        if (decimal != null) {
            return ofDecimal(type, decimal, scale);
        }
        double special = number.doubleValue();
        return Double.isNaN(special)
                ? null
                : special > 0 ? stored(type, greatest(type), -1) : stored(type, least(type), 1);
    }

    /** The range is checked first, and so is a value below one unit, so that no huge exponent is ever expanded. */
    public static Nearest ofDecimal(ValueType type, BigDecimal value, int scale) {
        BigInteger limit = value.signum() < 0 ? least(type) : greatest(type);
        if (value.compareTo(new BigDecimal(limit, scale)) * value.signum() > 0) {
            return stored(type, limit, -value.signum());
        }
        if (value.abs().compareTo(BigDecimal.valueOf(1, scale)) < 0) {
            return stored(type, BigInteger.ZERO, -value.signum());
        }
        BigDecimal held = value.setScale(scale, RoundingMode.DOWN);
        return stored(type, held.unscaledValue(), held.compareTo(value));
    }

    private static BigInteger greatest(ValueType type) {
        int bytes = Math.min(LONGEST_DECIMAL, type.width != 0 ? type.width : 16 + type.precision / 2);
        int bits = 8 * bytes - (type.order == SortOrder.UNSIGNED ? 0 : 1);
        return BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
    }

    private static BigInteger least(ValueType type) {
        return type.order == SortOrder.UNSIGNED
                ? BigInteger.ZERO
                : greatest(type).not();
    }

    private static Nearest stored(ValueType type, BigInteger unscaled, int side) {
        if (type.isNumber()) {
            long bits = type.width == 4 ? unscaled.intValue() : unscaled.longValue();
            return new Nearest(Key.of(type.order.key(bits)), side);
        }
        return new Nearest(Key.of(DecimalType.bytes(unscaled, type.width)), side);
    }
}
