package dev.inlay.internal.encoding;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;
import java.util.Arrays;

/**
 * Writes the hybrid of repeated and bit-packed runs. A repeat is only looked for where a packed group could end, which
 * costs one comparison for eight values.
 */
public abstract class RleEncoder {
    /** A repeat must save more than the two headers that it adds. */
    private static final int BREAK_EVEN_BITS = 32;

    final int count;
    final int width;

    private RleEncoder(int count, int width) {
        this.count = count;
        this.width = width;
    }

    /** Encodes dictionary indexes. The array must have room for seven more, which are overwritten. */
    public static void encode(int[] values, int count, int width, ByteSink out) {
        Arrays.fill(values, count, count + 7, 0);
        new OfInts(values, count, width).encodeTo(out);
    }

    /** Encodes levels or booleans. The array's slack is overwritten. */
    public static void encode(byte[] values, int count, int width, ByteSink out) {
        Bytes.putLong(values, count, 0);
        new OfBytes(values, count, width).encodeTo(out);
    }

    public static void writeRun(int value, int length, int width, ByteSink out) {
        out.writeVarint((long) length << 1);
        out.writeLittleEndian(value, (width + 7) >>> 3);
    }

    final void encodeTo(ByteSink out) {
        int shortestRun = BREAK_EVEN_BITS / Math.max(width, 1);
        int unwritten = 0;
        int at = nextUniformGroup(0);
        while (at < count) {
            int end = runEnd(at);
            if (end - at >= shortestRun || (at == unwritten && end == count)) {
                writePacked(unwritten, at, out);
                writeRun(value(at), end - at, width, out);
                unwritten = end;
                at = nextUniformGroup(end);
            } else {
                at = nextUniformGroup(at + ((end - at) & ~7));
            }
        }
        writePacked(unwritten, count, out);
    }

    private void writePacked(int from, int to, ByteSink out) {
        if (to > from) {
            out.writeVarint((long) ((to - from + 7) >>> 3) << 1 | 1);
            pack(from, to - from, out);
        }
    }

    /** Returns the start of the next whole group of eight equal values, or the count. */
    abstract int nextUniformGroup(int from);

    abstract int runEnd(int from);

    abstract int value(int at);

    abstract void pack(int from, int length, ByteSink out);

    private static final class OfInts extends RleEncoder {
        private final int[] values;

        OfInts(int[] values, int count, int width) {
            super(count, width);
            this.values = values;
        }

        @Override
        int nextUniformGroup(int from) {
            int[] v = values;
            for (int i = from; i < count - 7; i += 8) {
                int first = v[i];
                int low = (first ^ v[i + 1]) | (first ^ v[i + 2]) | (first ^ v[i + 3]) | (first ^ v[i + 4]);
                if ((low | (first ^ v[i + 5]) | (first ^ v[i + 6]) | (first ^ v[i + 7])) == 0) {
                    return i;
                }
            }
            return count;
        }

        @Override
        int runEnd(int from) {
            int differing = Arrays.mismatch(values, from, count - 1, values, from + 1, count);
            return differing < 0 ? count : from + differing + 1;
        }

        @Override
        int value(int at) {
            return values[at];
        }

        @Override
        void pack(int from, int length, ByteSink out) {
            BitPacking.pack(values, from, length, width, out);
        }
    }

    private static final class OfBytes extends RleEncoder {
        private final byte[] values;

        OfBytes(byte[] values, int count, int width) {
            super(count, width);
            this.values = values;
        }

        @Override
        int nextUniformGroup(int from) {
            for (int i = from; i < count - 7; i += 8) {
                long group = Bytes.getLong(values, i);
                if (group == Long.rotateLeft(group, 8)) {
                    return i;
                }
            }
            return count;
        }

        @Override
        int runEnd(int from) {
            long uniform = Bytes.getLong(values, from);
            for (int i = from + 8; i < count; i += 8) {
                long difference = Bytes.getLong(values, i) ^ uniform;
                if (difference != 0) {
                    return Math.min(count, i + (Long.numberOfTrailingZeros(difference) >>> 3));
                }
            }
            return count;
        }

        @Override
        int value(int at) {
            return values[at];
        }

        @Override
        void pack(int from, int length, ByteSink out) {
            BitPacking.packBytes(values, from, length, width, out);
        }
    }
}
