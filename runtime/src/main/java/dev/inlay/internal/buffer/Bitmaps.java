package dev.inlay.internal.buffer;

import dev.inlay.Validity;
import java.util.Arrays;

/** Bitmaps in the layout of {@link Validity}. The bits after the last one in use are zero. */
public final class Bitmaps {
    private Bitmaps() {}

    public static int words(int bits) {
        return (bits + 63) >>> 6;
    }

    public static boolean get(long[] bitmap, int bit) {
        return (bitmap[bit >>> 6] & (1L << bit)) != 0;
    }

    /** Sets the first {@code bits} bits, and clears the rest of their last word. */
    public static long[] fill(long[] bitmap, int bits) {
        Arrays.fill(bitmap, 0, words(bits), -1L);
        return trim(bitmap, bits);
    }

    /** Clears what follows the first {@code bits} bits in their last word. */
    public static long[] trim(long[] bitmap, int bits) {
        if ((bits & 63) != 0) {
            bitmap[bits >>> 6] &= (1L << bits) - 1;
        }
        return bitmap;
    }

    public static int count(long[] bitmap, int bits) {
        int count = 0;
        for (int word = 0; word < words(bits); word++) {
            count += Long.bitCount(bitmap[word]);
        }
        return count;
    }

    /** Returns a new bitmap of the slots that hold a value. */
    public static long[] copyOf(Validity validity, int slots) {
        long[] words = validity.words();
        return words == null ? fill(new long[words(slots)], slots) : Arrays.copyOf(words, words(slots));
    }

    /** Returns the first slot that has a value in {@code outer} and none in {@code inner}, or -1. */
    public static int firstLost(Validity outer, Validity inner, int slots) {
        long[] before = outer.words();
        long[] after = inner.words();
        for (int word = 0; after != null && word < words(slots); word++) {
            long lost = (before == null ? -1L : before[word]) & ~after[word];
            int slot = (word << 6) + Long.numberOfTrailingZeros(lost);
            if (lost != 0 && slot < slots) {
                return slot;
            }
        }
        return -1;
    }
}
