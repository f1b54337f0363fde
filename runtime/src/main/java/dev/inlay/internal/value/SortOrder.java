package dev.inlay.internal.value;

import dev.inlay.internal.buffer.Bytes;

/** How a column's values compare, for statistics and filters alike. Numbers compare by a key, and bytes directly. */
public enum SortOrder {
    SIGNED(0, 0, Long.MAX_VALUE),
    UNSIGNED(Long.MIN_VALUE, 0, Long.MAX_VALUE),
    FLOAT16(0, 0x7fff, 0x7c00),
    FLOAT(0, Integer.MAX_VALUE, 0x7f80_0000),
    DOUBLE(0, Long.MAX_VALUE, 0x7ff0_0000_0000_0000L),
    UNSIGNED_BYTES(0, 0, 0),
    /** Big-endian two's complement of any length. */
    SIGNED_BYTES(0, 0, 0),
    INT96(0, 0, 0);

    /** What turns an integer into its key, and back. */
    public final long flip;
    /** The bits of a float that are not its sign. */
    public final long magnitude;
    /** The greatest key. The keys of NaN lie beyond it, or beyond its negation. */
    public final long infinity;

    SortOrder(long flip, long magnitude, long infinity) {
        this.flip = flip;
        this.magnitude = magnitude;
        this.infinity = infinity;
    }

    public boolean isFloat() {
        return magnitude != 0;
    }

    /** Returns a number that orders as the value does. Both zeros of a float have the key 0. */
    public long key(long bits) {
        return isFloat() ? floatKey(bits, magnitude) : bits ^ flip;
    }

    public static long floatKey(long bits, long magnitude) {
        long sign = bits >> 63;
        return ((bits & magnitude) ^ sign) - sign;
    }

    /** Returns the value of a key, choosing the sign of a float's zero as told. */
    public long bits(long key, boolean negativeZero) {
        if (!isFloat()) {
            return key ^ flip;
        }
        return key < 0 || (key == 0 && negativeZero) ? -key | ~magnitude : key;
    }

    public boolean isNaN(long key) {
        return isFloat() && Math.abs(key) > infinity;
    }

    /** Compares two byte strings, whose arrays need their slack. */
    public int compare(byte[] a, int aFrom, int aLength, byte[] b, int bFrom, int bLength) {
        if (this == UNSIGNED_BYTES) {
            return Bytes.compareUnsigned(a, aFrom, aLength, b, bFrom, bLength);
        }
        if (this == INT96) {
            int days = Integer.compare(Bytes.getInt(a, aFrom + 8), Bytes.getInt(b, bFrom + 8));
            return days != 0 ? days : Long.compare(Bytes.getLong(a, aFrom), Bytes.getLong(b, bFrom));
        }
        int aSign = aLength == 0 ? 0 : a[aFrom] >> 7;
        int bSign = bLength == 0 ? 0 : b[bFrom] >> 7;
        if (aSign != bSign) {
            return aSign - bSign;
        }
        if (aLength == bLength) {
            return Bytes.compareUnsigned(a, aFrom, aLength, b, bFrom, bLength);
        }
        for (int left = Math.max(aLength, bLength); left > 0; left--) {
            int difference = ((left > aLength ? aSign : a[aFrom + aLength - left]) & 0xff)
                    - ((left > bLength ? bSign : b[bFrom + bLength - left]) & 0xff);
            if (difference != 0) {
                return difference;
            }
        }
        return 0;
    }
}
