package dev.inlay.internal.value;

/** Adds a range of a primitive array in one pass, with the checks that its elements would get one by one. */
public final class ArrayValues {
    private ArrayValues() {}

    /** Stores values after the buffer's last, without counting them. Integers are taken as they are to be stored. */
    public static void copy(ValueBuffer buffer, Object array, int from, int to) {
        widen(array, from, to, buffer.reserveNumbers(to - from), buffer.count());
    }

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

    /** Counts values that were copied, if they are all in the column's range. */
    public static void accept(ValueBuffer buffer, int copied) {
        ValueType type = buffer.type();
        boolean anyBits = type.kind == Kind.UINT32
                || type.kind == Kind.UINT64
                || type.min == (type.width == 4 ? Integer.MIN_VALUE : Long.MIN_VALUE);
        long[] numbers = buffer.numbers();
        for (int i = buffer.count(), end = anyBits ? i : i + copied; i < end; i++) {
            if (numbers[i] < type.min || numbers[i] > type.max) {
                throw buffer.outOfRange(numbers[i]);
            }
        }
        buffer.added(copied);
    }
}
