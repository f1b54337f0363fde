package dev.inlay.internal.value;

/** Turns primitive arrays into the numbers that pages and filters work on. */
public final class ArrayValues {
    private ArrayValues() {}

    /** Copies a range of any primitive array as sign-extended numbers, and floats as their raw bits. */
    public static void widen(Object array, int from, int to, long[] target, int at) {
        int shift = at - from;
        if (array instanceof long[] longs) {
            System.arraycopy(longs, from, target, from + shift, to - from);
        } else if (array instanceof int[] ints) {
            for (int i = from; i < to; i++) {
                target[i + shift] = ints[i];
            }
        } else if (array instanceof short[] shorts) {
            for (int i = from; i < to; i++) {
                target[i + shift] = shorts[i];
            }
        } else if (array instanceof double[] doubles) {
            for (int i = from; i < to; i++) {
                target[i + shift] = Double.doubleToRawLongBits(doubles[i]);
            }
        } else if (array instanceof float[] floats) {
            for (int i = from; i < to; i++) {
                target[i + shift] = Float.floatToRawIntBits(floats[i]);
            }
        } else {
            boolean[] booleans = (boolean[]) array;
            for (int i = from; i < to; i++) {
                target[i + shift] = booleans[i] ? 1 : 0;
            }
        }
    }
}
