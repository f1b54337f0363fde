package dev.inlay.internal.variant;

/** What encoding and decoding agree on. */
public final class Layout {
    /** How many objects and arrays may stand above a value. */
    public static final int MAX_DEPTH = 500;

    static final int MAX_BYTES = 128 << 20;
    static final int MAX_DIGITS = 38;
    static final int VERSION = 1;

    // The low two bits of a value's first byte.
    static final int PRIMITIVE = 0;
    static final int SHORT_STRING = 1;
    static final int OBJECT = 2;
    static final int ARRAY = 3;

    private Layout() {}

    static void checkDepth(int depth) {
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException("it nests more than " + MAX_DEPTH + " deep, or holds itself");
        }
    }

    static int checkSize(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new IllegalArgumentException("it has more than " + (MAX_BYTES >> 20) + " MiB; split it");
        }
        return (int) bytes;
    }

    /** Reads an unsigned little-endian size or offset. */
    static int unsigned(byte[] bytes, long at, int width) {
        need(bytes, at + width);
        long value = 0;
        for (int i = width - 1; i >= 0; i--) {
            value = value << 8 | (bytes[(int) at + i] & 0xff);
        }
        return (int) Math.min(value, Integer.MAX_VALUE);
    }

    /** Returns a position, having checked that the bytes reach it. */
    static int need(byte[] bytes, long end) {
        if (end > bytes.length) {
            throw new IllegalArgumentException("it is cut short, at " + bytes.length + " of " + end + " bytes");
        }
        return (int) end;
    }
}
