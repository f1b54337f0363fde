package dev.inlay.internal.encoding;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;

/** Values of any width packed from the lowest bit up, in groups of eight. Every array needs its slack. */
public final class BitPacking {
    private static final long EACH_HALF = 0x0000_0001_0000_0001L;
    private static final long EACH_QUARTER = 0x0001_0001_0001_0001L;

    private BitPacking() {}

    /** Returns the bits that the numbers from 0 to {@code max} need. */
    public static int width(long max) {
        return 64 - Long.numberOfLeadingZeros(max);
    }

    /** Returns the value at an index of a packed run, for widths up to 64. */
    static long get(byte[] packed, int start, int width, long index) {
        long bit = index * width;
        int at = start + (int) (bit >>> 3);
        int shift = (int) bit & 7;
        long word = Bytes.getLong(packed, at) >>> shift;
        if (width + shift > 64) {
            word |= (long) packed[at + 8] << -shift;
        }
        return width == 64 ? word : word & ((1L << width) - 1);
    }

    /** Unpacks the values from index {@code first} of a run, for widths up to 32. */
    static void unpack(byte[] packed, int start, int width, int first, int[] out, int from, int count) {
        int done = 0;
        for (; done < count && ((first + done) & 7) != 0; done++) {
            out[from + done] = (int) get(packed, start, width, first + done);
        }
        int grouped = width <= 28 ? (count - done) & ~7 : 0;
        int at = start + ((first + done) >>> 3) * width;
        if (width <= 16) {
            unpackNarrow(packed, at, width, out, from + done, from + done + grouped);
        } else {
            unpackWide(packed, at, width, out, from + done, from + done + grouped);
        }
        for (done += grouped; done < count; done++) {
            out[from + done] = (int) get(packed, start, width, first + done);
        }
    }

    /** Four values fit in a word, so a group takes two loads. */
    private static void unpackNarrow(byte[] packed, int start, int width, int[] out, int from, int to) {
        int mask = (1 << width) - 1;
        int middle = width >>> 1;
        int middleShift = (width & 1) << 2;
        for (int i = from, at = start; i < to; i += 8, at += width) {
            long low = Bytes.getLong(packed, at);
            long high = Bytes.getLong(packed, at + middle) >>> middleShift;
            out[i] = (int) low & mask;
            out[i + 1] = (int) (low >>>= width) & mask;
            out[i + 2] = (int) (low >>>= width) & mask;
            out[i + 3] = (int) (low >>> width) & mask;
            out[i + 4] = (int) high & mask;
            out[i + 5] = (int) (high >>>= width) & mask;
            out[i + 6] = (int) (high >>>= width) & mask;
            out[i + 7] = (int) (high >>> width) & mask;
        }
    }

    /** Two values fit in a word. */
    private static void unpackWide(byte[] packed, int start, int width, int[] out, int from, int to) {
        int mask = (1 << width) - 1;
        long bit = (long) start << 3;
        for (int i = from; i < to; i += 2, bit += 2L * width) {
            long pair = Bytes.getLong(packed, (int) (bit >>> 3)) >>> (bit & 7);
            out[i] = (int) pair & mask;
            out[i + 1] = (int) (pair >>> width) & mask;
        }
    }

    /** Unpacks values of up to 7 bits into one byte each, a group at a time by halving a word three times. */
    public static void unpackBytes(byte[] packed, int start, int width, byte[] out, int from, int count) {
        long four = (1L << (4 * width)) - 1;
        long two = ((1L << (2 * width)) - 1) * EACH_HALF;
        long one = ((1L << width) - 1) * EACH_QUARTER;
        for (int i = 0, at = start; i < count; i += 8, at += width) {
            long word = Bytes.getLong(packed, at);
            word = (word & four) | ((word >>> (4 * width)) & four) << 32;
            word = (word & two) | ((word >>> (2 * width)) & two) << 16;
            Bytes.putLong(out, from + i, (word & one) | ((word >>> width) & one) << 8);
        }
    }

    /** The reverse of {@link #unpackBytes}. The last group is padded with whatever follows the values. */
    public static void packBytes(byte[] values, int from, int count, int width, ByteSink out) {
        int length = ((count + 7) >>> 3) * width;
        byte[] packed = out.reserve(length);
        for (int i = 0, at = out.size(); i < count; i += 8, at += width) {
            long word = Bytes.getLong(values, from + i);
            word = (word & (0xff * EACH_QUARTER)) | ((word >>> 8) & (0xff * EACH_QUARTER)) << width;
            word = (word & (0xffff * EACH_HALF)) | ((word >>> 16) & (0xffff * EACH_HALF)) << (2 * width);
            Bytes.putLong(packed, at, (word & 0xffff_ffffL) | (word >>> 32) << (4 * width));
        }
        out.resize(out.size() + length);
    }

    /** Packs whole groups of values of up to 28 bits, two at a time and without a branch. */
    static void pack(int[] values, int from, int count, int width, ByteSink out) {
        int groups = (count + 7) >>> 3;
        byte[] packed = out.reserve((long) groups * width);
        int at = out.size();
        long pending = 0;
        int bits = 0;
        for (int i = from, to = from + groups * 8; i < to; i += 2) {
            pending |= (values[i] | (long) values[i + 1] << width) << bits;
            bits += 2 * width;
            Bytes.putLong(packed, at, pending);
            at += bits >>> 3;
            pending >>>= bits & ~7;
            bits &= 7;
        }
        out.resize(at);
    }

    /** Packs whole groups of values of up to 64 bits. */
    static void pack(long[] values, int from, int count, int width, ByteSink out) {
        long pending = 0;
        int bits = 0;
        for (int i = from; i < from + count; i++) {
            pending |= values[i] << bits;
            bits += width;
            if (bits >= 64) {
                out.writeLittleEndian(pending, 8);
                bits -= 64;
                pending = bits == 0 ? 0 : values[i] >>> (width - bits);
            }
        }
        out.writeLittleEndian(pending, bits >>> 3);
    }
}
