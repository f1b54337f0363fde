package dev.inlay.internal.value;

/** Adds a range of a primitive array in one pass, with the checks that its elements would get one by one. */
public final class ArrayValues {
    private ArrayValues() {}

    public static void add(ValueBuffer buffer, boolean[] values, int from, int to) {
        buffer.expect(Kind.BOOLEAN);
        long[] target = buffer.reserveNumbers(to - from);
        for (int i = from, shift = buffer.count() - from; i < to; i++) {
            target[i + shift] = values[i] ? 1 : 0;
        }
        buffer.added(to - from);
    }

    public static void add(ValueBuffer buffer, float[] values, int from, int to) {
        buffer.expect(Kind.FLOAT);
        long[] target = buffer.reserveNumbers(to - from);
        for (int i = from, shift = buffer.count() - from; i < to; i++) {
            target[i + shift] = Float.floatToRawIntBits(values[i]);
        }
        buffer.added(to - from);
    }

    public static void add(ValueBuffer buffer, double[] values, int from, int to) {
        buffer.expect(Kind.DOUBLE);
        long[] target = buffer.reserveNumbers(to - from);
        for (int i = from, shift = buffer.count() - from; i < to; i++) {
            target[i + shift] = Double.doubleToRawLongBits(values[i]);
        }
        buffer.added(to - from);
    }

    /** Adds stored values to an INT32 column: the raw bits if it is unsigned, and unscaled if it is a decimal. */
    public static void addStored(ValueBuffer buffer, int[] values, int from, int to) {
        long[] target = buffer.reserveNumbers(to - from);
        for (int i = from, shift = buffer.count() - from; i < to; i++) {
            target[i + shift] = values[i];
        }
        checkAndCount(buffer, to - from);
    }

    /** The same for an INT64 column. */
    public static void addStored(ValueBuffer buffer, long[] values, int from, int to) {
        System.arraycopy(values, from, buffer.reserveNumbers(to - from), buffer.count(), to - from);
        checkAndCount(buffer, to - from);
    }

    private static void checkAndCount(ValueBuffer buffer, int added) {
        ValueType type = buffer.type();
        boolean anyBits = type.kind == Kind.UINT32
                || type.kind == Kind.UINT64
                || type.min == (type.width == 4 ? Integer.MIN_VALUE : Long.MIN_VALUE);
        long[] numbers = buffer.numbers();
        for (int i = buffer.count(), end = anyBits ? i : i + added; i < end; i++) {
            if (numbers[i] < type.min || numbers[i] > type.max) {
                throw buffer.outOfRange(numbers[i]);
            }
        }
        buffer.added(added);
    }
}
