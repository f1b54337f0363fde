package dev.inlay.internal.buffer;

import dev.inlay.metadata.PhysicalType;

/** A growing array of the values of one physical type, with no nulls.  */
public abstract sealed class Vector permits FixedVector, BinaryVector {
    int size;

    /** Returns an empty vector. {@code length} is that of a FIXED_LEN_BYTE_ARRAY. */
    public static Vector of(PhysicalType type, int length) {
        return switch (type) {
            case BOOLEAN -> new FixedVector(new boolean[0], 1);
            case INT32 -> new FixedVector(new int[0], 4);
            case INT64 -> new FixedVector(new long[0], 8);
            case FLOAT -> new FixedVector(new float[0], 4);
            case DOUBLE -> new FixedVector(new double[0], 8);
            case INT96 -> BinaryVector.fixed(12);
            case FIXED_LEN_BYTE_ARRAY -> BinaryVector.fixed(length);
            case BYTE_ARRAY -> BinaryVector.prefixed();
        };
    }

    public final int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    /** Appends PLAIN values. Booleans come one to a byte. */
    public abstract void readPlain(ByteSource plain, int count);

    /** Moves a cursor past PLAIN values. */
    public abstract void skipPlain(ByteSource plain, int count);

    /** Appends the values that stand at these indexes in a vector of the same type. */
    public abstract void gather(Vector source, int[] indexes, int count);

    /** Puts a zero at index {@link #size()}, without counting it, for null slots to gather. */
    public abstract void terminate();

    /** Returns a value as a sign-extended number, or as the raw bits of a float. */
    public abstract long bits(int index);

    /** Returns the backing array, which may be longer than the vector. */
    public abstract Object array();
}
