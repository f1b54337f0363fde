package dev.inlay.row;

/** IEEE 754 half precision, which FLOAT16 columns store. */
public final class Float16 {
    private static final int INFINITY = 0x7c00;
    private static final float SMALLEST = 0x1p-24f;
    private static final float SMALLEST_NORMAL = 0x1p-14f;
    /** From here up, the nearest half is infinite. */
    private static final float OVERFLOW = 65520f;

    private static final int DROPPED_BITS = 13;
    private static final int BIAS_DIFFERENCE = (127 - 15) << 23;

    private Float16() {}

    /**
     * Returns the nearest value that half precision holds. A finite value beyond its range is returned unchanged, so
     * that a writer rejects it instead of storing infinity.
     */
    public static float round(float value) {
        return Math.abs(value) >= OVERFLOW ? value : fromBits(toBits(value));
    }

    /** Returns the value of these 16 bits. */
    public static float fromBits(short bits) {
        int sign = (bits & 0x8000) << 16;
        int magnitude = bits & 0x7fff;
        if (magnitude < 0x400) {
            return Float.intBitsToFloat(sign | Float.floatToRawIntBits(magnitude * SMALLEST));
        }
        int widened = magnitude << DROPPED_BITS;
        return Float.intBitsToFloat(sign | (magnitude >= INFINITY ? widened | 0x7f800000 : widened + BIAS_DIFFERENCE));
    }

    /** Returns the 16 bits of the nearest value, ties going to even. */
    public static short toBits(float value) {
        int bits = Float.floatToRawIntBits(value);
        float magnitude = Math.abs(value);
        int half;
        if (Float.isNaN(value)) {
            int payload = (bits >>> DROPPED_BITS) & 0x3ff;
            half = INFINITY | (payload == 0 ? 0x200 : payload);
        } else if (magnitude >= OVERFLOW) {
            half = INFINITY;
        } else if (magnitude < SMALLEST_NORMAL) {
            half = (int) Math.rint(magnitude / SMALLEST);
        } else {
            int rebased = (bits & 0x7fffffff) - BIAS_DIFFERENCE;
            half = (rebased + 0xfff + ((rebased >>> DROPPED_BITS) & 1)) >>> DROPPED_BITS;
        }
        return (short) (((bits >>> 16) & 0x8000) | half);
    }
}
