package dev.inlay.internal.format;

import dev.inlay.internal.buffer.Bytes;

/** The hash that bloom filters use, with a seed of 0. */
public final class XxHash64 {
    private static final long P1 = 0x9E3779B185EBCA87L;
    private static final long P2 = 0xC2B2AE3D27D4EB4FL;
    private static final long P3 = 0x165667B19E3779F9L;
    private static final long P4 = 0x85EBCA77C2B2AE63L;
    private static final long P5 = 0x27D4EB2F165667C5L;

    private XxHash64() {}

    /** Hashes the lowest {@code width} bytes of a number, which is 2, 4 or 8. */
    public static long hash(long bits, int width) {
        long hash = P5 + width;
        if (width == 2) {
            return finish(absorbByte(absorbByte(hash, (byte) bits), (byte) (bits >>> 8)));
        }
        return finish(width == 8 ? absorbLong(hash, bits) : absorbInt(hash, (int) bits));
    }

    public static long hash(byte[] bytes, int from, int length) {
        int striped = length & ~31;
        long hash = (striped == 0 ? P5 : stripes(bytes, from, from + striped)) + length;
        int at = from + striped;
        int end = from + length;
        for (; at <= end - 8; at += 8) {
            hash = absorbLong(hash, Bytes.getLong(bytes, at));
        }
        if (at <= end - 4) {
            hash = absorbInt(hash, Bytes.getInt(bytes, at));
            at += 4;
        }
        for (; at < end; at++) {
            hash = absorbByte(hash, bytes[at]);
        }
        return finish(hash);
    }

    private static long stripes(byte[] bytes, int from, int to) {
        long a = P1;
        long b = P2;
        a += b;
        long c = 0;
        long d = -P1;
        for (int at = from; at < to; at += 32) {
            a = round(a, Bytes.getLong(bytes, at));
            b = round(b, Bytes.getLong(bytes, at + 8));
            c = round(c, Bytes.getLong(bytes, at + 16));
            d = round(d, Bytes.getLong(bytes, at + 24));
        }
        long hash = Long.rotateLeft(a, 1) + Long.rotateLeft(b, 7) + Long.rotateLeft(c, 12) + Long.rotateLeft(d, 18);
        return merge(merge(merge(merge(hash, a), b), c), d);
    }

    private static long round(long lane, long input) {
        return Long.rotateLeft(lane + input * P2, 31) * P1;
    }

    private static long merge(long hash, long lane) {
        return (hash ^ round(0, lane)) * P1 + P4;
    }

    private static long absorbLong(long hash, long input) {
        return Long.rotateLeft(hash ^ round(0, input), 27) * P1 + P4;
    }

    private static long absorbInt(long hash, int input) {
        return Long.rotateLeft(hash ^ Integer.toUnsignedLong(input) * P1, 23) * P2 + P3;
    }

    private static long absorbByte(long hash, byte input) {
        return Long.rotateLeft(hash ^ (input & 0xff) * P5, 11) * P1;
    }

    private static long finish(long state) {
        long hash = (state ^ (state >>> 33)) * P2;
        hash = (hash ^ (hash >>> 29)) * P3;
        return hash ^ (hash >>> 32);
    }
}
