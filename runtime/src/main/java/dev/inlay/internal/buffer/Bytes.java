package dev.inlay.internal.buffer;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Loads and stores of little-endian words. */
public final class Bytes {
    /** Every buffer has this many spare bytes after its content, so that kernels can load and store whole words. */
    public static final int SLACK = 16;

    public static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;
    /** Above this many bytes, an array is handed on instead of copied, and dropped as soon as it has served. */
    public static final int HUGE = 1 << 23;

    public static final byte[] EMPTY = {};

    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Bytes() {}

    public static int getInt(byte[] bytes, int at) {
        return (int) INTS.get(bytes, at);
    }

    public static long getLong(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    public static long getBigEndianLong(byte[] bytes, int at) {
        return Long.reverseBytes(getLong(bytes, at));
    }

    public static void putInt(byte[] bytes, int at, int value) {
        INTS.set(bytes, at, value);
    }

    public static void putLong(byte[] bytes, int at, long value) {
        LONGS.set(bytes, at, value);
    }

    /** Returns the length to grow an array to: enough, and at least double, so that appending stays linear. */
    public static int grownLength(int length, long needed) {
        if (needed > LARGEST_ARRAY) {
            throw new BufferLimitException(needed);
        }
        // What follows a huge value, or is put before it, must not double it.
        long roomy = needed > HUGE ? needed + needed / 64 : needed;
        return (int) Math.min(LARGEST_ARRAY, Math.max(roomy, 2L * length));
    }

    /** Returns the array if it holds {@code size} bytes and their slack, and otherwise a longer copy. */
    public static byte[] ensure(byte[] bytes, long size) {
        return size + SLACK <= bytes.length ? bytes : Arrays.copyOf(bytes, grownLength(bytes.length, size + SLACK));
    }

    /** Returns the array if it holds {@code size} elements, and otherwise a longer copy. */
    public static int[] ensure(int[] ints, long size) {
        return size <= ints.length ? ints : Arrays.copyOf(ints, grownLength(ints.length, size));
    }

    /** Returns the array if it holds {@code size} elements, and otherwise a longer copy. */
    public static long[] ensure(long[] longs, long size) {
        return size <= longs.length ? longs : Arrays.copyOf(longs, grownLength(longs.length, size));
    }

    /** Compares two stretches as unsigned bytes, a word at a time. Both arrays need their slack. */
    public static int compareUnsigned(byte[] a, int aFrom, int aLength, byte[] b, int bFrom, int bLength) {
        int shared = Math.min(aLength, bLength);
        int at = 0;
        do {
            long difference = getLong(a, aFrom + at) ^ getLong(b, bFrom + at);
            if (difference != 0) {
                at += Long.numberOfTrailingZeros(difference) >>> 3;
                return at < shared ? (a[aFrom + at] & 0xff) - (b[bFrom + at] & 0xff) : aLength - bLength;
            }
            at += 8;
        } while (at < shared);
        return aLength - bLength;
    }

    /** More data in one piece than a Java array holds. */
    public static final class BufferLimitException extends IllegalStateException {
        private static final long serialVersionUID = 1L;

        BufferLimitException(long needed) {
            super("One column needs " + needed + " elements in a single buffer, more than an array holds;"
                    + " split very large rows, or read them in shorter batches with ReaderConfig.batchRows");
        }
    }
}
