package dev.inlay.internal.buffer;

import java.util.Arrays;

/** Works on arrays whose type is known only at run time. */
public final class AnyArrays {
    private AnyArrays() {}

    public static int length(Object array) {
        if (array instanceof long[] longs) {
            return longs.length;
        } else if (array instanceof int[] ints) {
            return ints.length;
        } else if (array instanceof double[] doubles) {
            return doubles.length;
        } else if (array instanceof float[] floats) {
            return floats.length;
        } else if (array instanceof boolean[] booleans) {
            return booleans.length;
        } else if (array instanceof short[] shorts) {
            return shorts.length;
        } else if (array instanceof byte[] bytes) {
            return bytes.length;
        }
        return array instanceof char[] chars ? chars.length : ((Object[]) array).length;
    }

    /** Returns an element, boxed if it is a primitive. */
    public static Object get(Object array, int index) {
        if (array instanceof long[] longs) {
            return longs[index];
        } else if (array instanceof int[] ints) {
            return ints[index];
        } else if (array instanceof double[] doubles) {
            return doubles[index];
        } else if (array instanceof float[] floats) {
            return floats[index];
        } else if (array instanceof boolean[] booleans) {
            return booleans[index];
        } else if (array instanceof short[] shorts) {
            return shorts[index];
        } else if (array instanceof byte[] bytes) {
            return bytes[index];
        }
        return array instanceof char[] chars ? chars[index] : ((Object[]) array)[index];
    }

    /** Copies an array of one of Parquet's primitive types. */
    static Object copyOf(Object array, int length) {
        if (array instanceof long[] longs) {
            return Arrays.copyOf(longs, length);
        } else if (array instanceof int[] ints) {
            return Arrays.copyOf(ints, length);
        } else if (array instanceof double[] doubles) {
            return Arrays.copyOf(doubles, length);
        }
        return array instanceof float[] floats
                ? Arrays.copyOf(floats, length)
                : Arrays.copyOf((boolean[]) array, length);
    }
}
