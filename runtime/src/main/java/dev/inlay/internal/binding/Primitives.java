package dev.inlay.internal.binding;

import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.contract.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The arrays in which primitives are delivered. Whatever is narrower than an {@code int} comes in an {@code int[]}. */
final class Primitives {
    private Primitives() {}

    static boolean isPrimitive(Mapping mapping) {
        return mapping.shape() instanceof Shape.Value value
                && value.scalar().isPrimitive()
                && !mapping.isNullable()
                && mapping.conversions().isEmpty();
    }

    /** Returns an array of these boxes' values, with zero for null. */
    static Object unbox(Scalar scalar, @Nullable Object[] boxes) {
        Object array = switch (scalar) {
            case BOOLEAN -> new boolean[boxes.length];
            case LONG, UNSIGNED_LONG -> new long[boxes.length];
            case FLOAT -> new float[boxes.length];
            case DOUBLE -> new double[boxes.length];
            case BYTE, SHORT, CHAR, INT -> new int[boxes.length];
            default -> throw new IllegalArgumentException(scalar + " has no primitive");
        };
        for (int i = 0; i < boxes.length; i++) {
            if (boxes[i] instanceof Number number) {
                switch (scalar) {
                    case LONG, UNSIGNED_LONG -> ((long[]) array)[i] = number.longValue();
                    case FLOAT -> ((float[]) array)[i] = number.floatValue();
                    case DOUBLE -> ((double[]) array)[i] = number.doubleValue();
                    case BYTE, SHORT, INT -> ((int[]) array)[i] = number.intValue();
                    default -> throw new IllegalArgumentException(scalar + " is not a number");
                }
            } else if (boxes[i] instanceof Boolean flag) {
                ((boolean[]) array)[i] = flag;
            } else if (boxes[i] instanceof Character unit) {
                ((int[]) array)[i] = unit;
            }
        }
        return array;
    }

    /** Returns part of a delivered array as an array of the scalar's own primitive. */
    static Object slice(Scalar scalar, Object array, int from, int to) {
        return switch (scalar) {
            case BOOLEAN -> Arrays.copyOfRange((boolean[]) array, from, to);
            case INT -> Arrays.copyOfRange((int[]) array, from, to);
            case LONG, UNSIGNED_LONG -> Arrays.copyOfRange((long[]) array, from, to);
            case FLOAT -> Arrays.copyOfRange((float[]) array, from, to);
            case DOUBLE -> Arrays.copyOfRange((double[]) array, from, to);
            case BYTE, SHORT, CHAR -> narrow(scalar, (int[]) array, from, to - from);
            default -> throw new IllegalArgumentException(scalar + " has no primitive");
        };
    }

    private static Object narrow(Scalar scalar, int[] ints, int from, int length) {
        Object array = scalar == Scalar.BYTE
                ? new byte[length]
                : scalar == Scalar.SHORT ? new short[length] : new char[length];
        for (int i = 0; i < length; i++) {
            if (array instanceof short[] shorts) {
                shorts[i] = (short) ints[from + i];
            } else if (array instanceof char[] chars) {
                chars[i] = (char) ints[from + i];
            } else {
                ((byte[]) array)[i] = (byte) ints[from + i];
            }
        }
        return array;
    }
}
