package dev.inlay.internal.encoding;

import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;

/** Repetition or definition levels, one to a byte and at most {@link #MAX}, so that eight are compared at once. */
public final class Levels {
    public static final int MAX = 127;

    static final long EACH_BYTE = 0x0101_0101_0101_0101L;
    private static final long TOP_BITS = EACH_BYTE << 7;
    /** Multiplying by this collects the top bits of all bytes in the highest byte. */
    private static final long COLLECT = 0x0002_0408_1020_4081L;

    private Levels() {}

    /** Reads the legacy BIT_PACKED encoding, which fills each byte from its highest bit down. */
    public static void readBitPacked(ByteSource in, int width, byte[] out, int count) {
        long bit = (long) in.take(((long) count * width + 7) >>> 3) << 3;
        for (int i = 0; i < count; i++, bit += width) {
            long word = Long.reverseBytes(Bytes.getLong(in.array(), (int) (bit >>> 3)));
            out[i] = (byte) (word << (bit & 7) >>> -width);
        }
    }

    /** Returns a word with the top bit set in each of eight bytes whose level is at least {@code level}. */
    private static long atLeast(byte[] levels, int at, int level) {
        return (Bytes.getLong(levels, at) + (0x80 - level) * EACH_BYTE) & TOP_BITS;
    }

    /** Returns how many of the levels in a range are at least {@code level}. */
    public static int countAtLeast(byte[] levels, int from, int to, int level) {
        int count = 0;
        int at = from;
        while (at <= to - 8) {
            // Each byte of the sum counts its own column of words, and 31 words keep the total below 256.
            int stop = Math.min(to - 7, at + 31 * 8);
            long sum = 0;
            for (; at < stop; at += 8) {
                sum += atLeast(levels, at, level) >>> 7;
            }
            count += (int) ((sum * EACH_BYTE) >>> 56);
        }
        for (; at < to; at++) {
            count += levels[at] >= level ? 1 : 0;
        }
        return count;
    }

    /** Sets a bit for each level that is at least {@code level}. The levels need room up to a multiple of 64. */
    public static void markAtLeast(byte[] levels, int count, int level, long[] bitmap) {
        for (int word = 0; word < Bitmaps.words(count); word++) {
            long bits = 0;
            for (int at = 0; at < 64; at += 8) {
                bits |= ((atLeast(levels, (word << 6) + at, level) * COLLECT) >>> 56) << at;
            }
            bitmap[word] = bits;
        }
        Bitmaps.trim(bitmap, count);
    }

    /** Returns where the row after the next {@code rows} starts, or {@code to} if it does not start before that. */
    public static int skipRows(byte[] repetition, int from, int to, long rows) {
        long left = rows;
        int at = from;
        for (; at <= to - 8; at += 8) {
            int starts = 8 - (int) (((atLeast(repetition, at, 1) >>> 7) * EACH_BYTE) >>> 56);
            if (starts > left) {
                break;
            }
            left -= starts;
        }
        while (at < to && (repetition[at] != 0 || left-- > 0)) {
            at++;
        }
        return at;
    }
}
