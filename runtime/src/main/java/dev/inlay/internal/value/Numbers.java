package dev.inlay.internal.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Conversions between Java's numbers that lose nothing. Each returns null where something would be lost. */
public final class Numbers {
    private static final int LONG_DIGITS = 19;

    private Numbers() {}

    /** Returns whether a number is one of the boxes that a {@code long} holds. */
    public static boolean isSmallInteger(Object number) {
        return number instanceof Long || number instanceof Integer || number instanceof Short || number instanceof Byte;
    }

    public static boolean isFloat(Object number) {
        return number instanceof Double || number instanceof Float;
    }

    /** Returns the exact value. NaN and the infinities have none. */
    public static @Nullable BigDecimal exact(Number number) {
        if (number instanceof BigDecimal decimal) {
            return decimal;
        } else if (number instanceof BigInteger integer) {
            return new BigDecimal(integer);
        } else if (isFloat(number)) {
            return Double.isFinite(number.doubleValue()) ? new BigDecimal(number.doubleValue()) : null;
        } else if (isSmallInteger(number)) {
            return BigDecimal.valueOf(number.longValue());
        }
        return printed(number);
    }

    /** Returns a number as a decimal. A float with a fraction stands for the digits that it prints as, such as 0.1. */
    public static @Nullable BigDecimal decimal(Number number) {
        boolean fraction = isFloat(number) && number.doubleValue() != Math.rint(number.doubleValue());
        return fraction ? printed(number) : exact(number);
    }

    private static @Nullable BigDecimal printed(Number number) {
        try {
            return new BigDecimal(number.toString());
        } catch (NumberFormatException notFinite) {
            return null;
        }
    }

    /** Returns a whole number of at most {@code digits} digits. The bound keeps a huge exponent from being expanded. */
    public static @Nullable BigInteger whole(Number number, int digits) {
        BigDecimal exact = exact(number);
        if (exact == null || exact.signum() == 0) {
            return exact == null ? null : BigInteger.ZERO;
        }
        long integerDigits = (long) exact.precision() - exact.scale();
        boolean whole = integerDigits > 0
                && (exact.scale() <= 0 || exact.stripTrailingZeros().scale() <= 0);
        return whole && integerDigits <= digits ? exact.toBigInteger() : null;
    }

    public static @Nullable Long toLong(Number number) {
        if (isSmallInteger(number) || (isFloat(number) && isPlainlyWhole(number))) {
            return number.longValue();
        }
        BigInteger whole = whole(number, LONG_DIGITS);
        return whole != null && whole.bitLength() < 64 ? whole.longValue() : null;
    }

    /** Returns the 64 bits of a number from 0 to 2<sup>64</sup> - 1. */
    public static @Nullable Long toUnsignedLong(Number number) {
        BigInteger whole = whole(number, LONG_DIGITS + 1);
        return whole != null && whole.signum() >= 0 && whole.bitLength() <= 64 ? whole.longValue() : null;
    }

    public static @Nullable Double toDouble(Number number) {
        Double nearest = number.doubleValue();
        return isFloat(number) || (isSmallInteger(number) && isPlainlyWhole(number)) || standsFor(nearest, number)
                ? nearest
                : null;
    }

    /** Returns whether a {@code long} and a {@code double} both hold a number, without the cost of a decimal. */
    private static boolean isPlainlyWhole(Number number) {
        return Math.abs(number.doubleValue()) < 0x1p53 && number.doubleValue() == (double) number.longValue();
    }

    public static @Nullable Float toFloat(Number number) {
        Float nearest = number.floatValue();
        boolean same = isFloat(number)
                ? Double.compare(nearest.doubleValue(), number.doubleValue()) == 0
                : standsFor(nearest, number);
        return same ? nearest : null;
    }

    private static boolean standsFor(Number nearest, Number number) {
        BigDecimal wanted = exact(number);
        BigDecimal exact = exact(nearest);
        BigDecimal decimal = decimal(nearest);
        return wanted != null
                && exact != null
                && decimal != null
                && (exact.compareTo(wanted) == 0 || decimal.compareTo(wanted) == 0);
    }

    public static BigInteger unsigned(long bits) {
        BigInteger low = BigInteger.valueOf(bits & Long.MAX_VALUE);
        return bits < 0 ? low.setBit(63) : low;
    }

    /** Compares two numbers that are not NaN. Beside a decimal, a float also stands for the digits that it prints as. */
    public static int compare(Number a, Number b) {
        if (isFloat(a) && isFloat(b)) {
            return a.doubleValue() == b.doubleValue() ? 0 : Double.compare(a.doubleValue(), b.doubleValue());
        }
        BigDecimal left = decimal(a);
        BigDecimal right = decimal(b);
        if (left == null || right == null) {
            return left == null ? (int) Math.signum(a.doubleValue()) : -(int) Math.signum(b.doubleValue());
        }
        return equalExactly(a, b) ? 0 : left.compareTo(right);
    }

    private static boolean equalExactly(Number a, Number b) {
        BigDecimal left = exact(a);
        BigDecimal right = exact(b);
        return left != null && right != null && left.compareTo(right) == 0;
    }
}
