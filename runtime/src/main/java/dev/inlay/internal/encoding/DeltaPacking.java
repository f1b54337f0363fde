package dev.inlay.internal.encoding;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import java.util.Arrays;

/** DELTA_BINARY_PACKED: blocks of differences from the smallest one, in miniblocks that each have their own width. */
final class DeltaPacking {
    private static final int BLOCK = 128;
    private static final int MINIBLOCK = 32;

    private DeltaPacking() {}

    /**
     * Reads {@code count} values into PLAIN ones of {@code bytes} each, and leaves the cursor after the stream. Sums
     * wrap, and keeping only their low bytes makes deltas of any width right for INT32.
     */
    static void decode(ByteSource in, int count, int bytes, ByteSink out) {
        long blockSize = in.readVarint();
        long miniblocks = in.readVarint();
        long total = in.readVarint();
        long value = in.readZigZag();
        if (blockSize <= 0 || blockSize > Integer.MAX_VALUE || miniblocks <= 0 || blockSize % miniblocks != 0) {
            throw new ParquetReadException(
                    "a delta block of " + blockSize + " values has " + miniblocks + " miniblocks");
        }
        if (total != count) {
            throw new ParquetReadException("a delta stream has " + total + " values where the levels say " + count);
        }
        int miniblockSize = (int) (blockSize / miniblocks);
        byte[] plain = out.reserve((long) count * bytes);
        int at = out.size();
        out.resize(at + count * bytes);
        Bytes.putLong(plain, at, value);
        for (int left = count - 1; left > 0; ) {
            long minDelta = in.readZigZag();
            int widths = in.take(miniblocks);
            for (int miniblock = 0; miniblock < miniblocks && left > 0; miniblock++) {
                int width = in.array()[widths + miniblock] & 0xff;
                if (width > 64) {
                    throw new ParquetReadException("a delta miniblock has a bit width of " + width);
                }
                int used = Math.min(left, miniblockSize);
                long needed = ((long) used * width + 7) >>> 3;
                int start = in.take(Math.max(needed, Math.min(((long) miniblockSize * width) >>> 3, in.remaining())));
                for (int i = 0; i < used; i++) {
                    value += minDelta + BitPacking.get(in.array(), start, width, i);
                    at += bytes;
                    Bytes.putLong(plain, at, value);
                }
                left -= used;
            }
        }
    }

    /** Writes {@code count} PLAIN values of {@code bytes} each. INT32 deltas wrap at 32 bits, as strict readers need. */
    static void encode(byte[] plain, int count, int bytes, ByteSink out) {
        int unused = 64 - 8 * bytes;
        long previous = count == 0 ? 0 : Bytes.getLong(plain, 0) << unused >> unused;
        out.writeVarint(BLOCK);
        out.writeVarint(BLOCK / MINIBLOCK);
        out.writeVarint(count);
        out.writeZigZag(previous);
        long[] deltas = new long[BLOCK];
        for (int next = 1; next < count; next += BLOCK) {
            int used = Math.min(BLOCK, count - next);
            long min = Long.MAX_VALUE;
            for (int i = 0; i < used; i++) {
                long value = Bytes.getLong(plain, (next + i) * bytes);
                deltas[i] = (value - previous) << unused >> unused;
                min = Math.min(min, deltas[i]);
                previous = value;
            }
            Arrays.fill(deltas, used, BLOCK, min);
            writeBlock(deltas, used, min, out);
        }
    }

    private static void writeBlock(long[] deltas, int used, long min, ByteSink out) {
        out.writeZigZag(min);
        int widths = out.size();
        out.writeLittleEndian(0, BLOCK / MINIBLOCK);
        for (int from = 0; from < used; from += MINIBLOCK) {
            long bits = 0;
            for (int i = from; i < from + MINIBLOCK; i++) {
                deltas[i] -= min;
                bits |= deltas[i];
            }
            out.array()[widths + from / MINIBLOCK] = (byte) BitPacking.width(bits);
            BitPacking.pack(deltas, from, MINIBLOCK, BitPacking.width(bits), out);
        }
    }
}
