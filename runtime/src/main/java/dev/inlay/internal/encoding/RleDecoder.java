package dev.inlay.internal.encoding;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import java.util.Arrays;

/** Reads the hybrid of repeated and bit-packed runs, in which levels, dictionary indexes and booleans are stored. */
public final class RleDecoder {
    private final ByteSource in;
    private final int width;
    private int left;
    private boolean packed;
    /** The repeated value, or where the packed run starts. */
    private int valueOrStart;

    private int taken;

    public RleDecoder(ByteSource in, int width) {
        if (width > 32) {
            throw new ParquetReadException("a run has a bit width of " + width + ", above the largest of 32");
        }
        this.in = in;
        this.width = width;
    }

    public void read(int[] out, int from, int count) {
        for (int done = 0, step; done < count; done += step) {
            step = available(count - done);
            if (packed) {
                BitPacking.unpack(in.array(), valueOrStart, width, taken, out, from + done, step);
            } else {
                Arrays.fill(out, from + done, from + done + step, valueOrStart);
            }
            advance(step);
        }
    }

    public void skip(int count) {
        for (int done = 0, step; done < count; done += step) {
            step = available(count - done);
            advance(step);
        }
    }

    /** Reads the first {@code count} values, of at most 7 bits, into one byte each. */
    public void readBytes(byte[] out, int count) {
        for (int done = 0, step; done < count; done += step) {
            step = available(count - done);
            if (packed) {
                BitPacking.unpackBytes(in.array(), valueOrStart, width, out, done, step);
            } else if (valueOrStart >>> width != 0) {
                throw new ParquetReadException("a run repeats " + valueOrStart + ", which exceeds its bit width");
            } else if (step <= 2 * Long.BYTES) {
                // Levels come in many short runs, for which two stores into the slack beat a call.
                Bytes.putLong(out, done, valueOrStart * Levels.EACH_BYTE);
                Bytes.putLong(out, done + Long.BYTES, valueOrStart * Levels.EACH_BYTE);
            } else {
                Arrays.fill(out, done, done + step, (byte) valueOrStart);
            }
            advance(step);
        }
    }

    /** Returns whether the next {@code count} values are one run of this value, without moving. */
    public boolean startsWithRun(int value, int count) {
        return count == 0 || (available(count) == count && !packed && valueOrStart == value);
    }

    private void advance(int step) {
        left -= step;
        taken += step;
    }

    private int available(int wanted) {
        while (left == 0) {
            long header = in.readVarint();
            long length = Math.min(header >>> 1, Integer.MAX_VALUE);
            packed = (header & 1) != 0 && width > 0;
            taken = 0;
            if (packed) {
                // Some writers leave out the padding of the last group, so only values that are read must be there.
                long bytes = Math.min(length * width, in.remaining());
                valueOrStart = in.take(bytes);
                left = (int) Math.min(bytes * 8 / width, Integer.MAX_VALUE);
            } else {
                valueOrStart = 0;
                for (int shift = 0; shift < width; shift += 8) {
                    valueOrStart |= in.readByte() << shift;
                }
                left = (int) Math.min((header & 1) != 0 ? length * 8 : length, Integer.MAX_VALUE);
            }
        }
        return Math.min(wanted, left);
    }
}
