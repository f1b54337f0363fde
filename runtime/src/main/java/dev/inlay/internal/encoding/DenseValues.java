package dev.inlay.internal.encoding;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Values on their way to a page, without nulls, in one of two shapes. Numbers of any width are sign-extended longs,
 * with floats as raw bits. Byte strings are already laid out as PLAIN wants them.
 */
public final class DenseValues {
    private static final int[] NO_ENDS = {};
    private static final long[] NO_NUMBERS = {};
    private static final int KEPT_BYTES = 1 << 16;

    private final boolean isNumber;
    /** The bytes in each PLAIN value, or 0 if each has a length prefix. */
    private final int width;

    private final int prefix;
    private int count;
    private long[] numbers = NO_NUMBERS;
    private byte[] bytes = Bytes.EMPTY;
    private int[] ends = NO_ENDS;
    private int used;

    public DenseValues(boolean isNumber, int width) {
        this.isNumber = isNumber;
        this.width = width;
        this.prefix = width == 0 ? 4 : 0;
    }

    public int count() {
        return count;
    }

    public long[] numbers() {
        return numbers;
    }

    public byte[] bytes() {
        return bytes;
    }

    public int[] ends() {
        return ends;
    }

    public int prefix() {
        return prefix;
    }

    public int start(int index) {
        return (index == 0 ? 0 : ends[index - 1]) + prefix;
    }

    public long plainBytes() {
        return isNumber ? (long) count * width : used;
    }

    public void addNumber(long bits) {
        int index = count;
        if (index >= numbers.length) {
            reserveNumbers(16);
        }
        numbers[index] = bits;
        count = index + 1;
    }

    /** Makes room for more numbers, which the caller stores after the last and then counts by {@link #added}. */
    public long[] reserveNumbers(int more) {
        numbers = Bytes.ensure(numbers, (long) count + more);
        return numbers;
    }

    public void added(int more) {
        count += more;
    }

    public void addBytes(byte[] source, int from, int length) {
        System.arraycopy(source, from, reserveBytes(length), nextStart(), length);
        commitBytes(length);
    }

    /** Returns whether a byte string is longer than this. */
    public boolean hasLonger(int length) {
        for (int i = 0; used > length && i < count; i++) {
            if (ends[i] - start(i) > length) {
                return true;
            }
        }
        return false;
    }

    /** Gives away the byte strings, in PLAIN encoding. Only their count is left. */
    public ByteSink takePlain() {
        ByteSink plain = new ByteSink(bytes, used);
        bytes = Bytes.EMPTY;
        used = 0;
        return plain;
    }

    /** Adds all the values of another buffer of the same shape, which must then be cleared. */
    public void addValues(DenseValues other) {
        if (other.used > Bytes.HUGE) {
            for (int i = 0; i < other.count; i++) {
                addEnd(used + other.ends[i]);
            }
            ByteSink all = other.takePlain();
            all.prepend(bytes, used);
            bytes = all.array();
            used = all.size();
            return;
        }
        for (int i = 0; i < other.count; i++) {
            if (isNumber) {
                addNumber(other.numbers[i]);
            } else {
                addBytes(other.bytes, other.start(i), other.ends[i] - other.start(i));
            }
        }
    }

    /** Makes room for a value, which the caller stores at {@link #nextStart} and then keeps by {@link #commitBytes}. */
    public byte[] reserveBytes(long length) {
        if (used + length + 4 + Bytes.SLACK > bytes.length) {
            bytes = Bytes.ensure(bytes, used + length + 4);
        }
        return bytes;
    }

    public int nextStart() {
        return used + prefix;
    }

    public void commitBytes(int length) {
        if (prefix != 0) {
            Bytes.putInt(bytes, used, length);
        }
        used += prefix + length;
        addEnd(used);
    }

    /** Counts one more value, which ends at this offset. */
    private void addEnd(int end) {
        int index = count;
        if (index >= ends.length) {
            ends = Bytes.ensure(ends, index + 16L);
        }
        ends[index] = end;
        count = index + 1;
    }

    /** Appends every value, for {@link #restore}. */
    public void save(ByteSink out) {
        out.writeVarint(count);
        for (int i = 0; i < count; i++) {
            if (isNumber) {
                out.writeZigZag(numbers[i]);
            } else {
                out.writeVarint(ends[i] - start(i));
                out.write(bytes, start(i), ends[i] - start(i));
            }
        }
    }

    /** Adds the values that a buffer of the same shape has saved. */
    public void restore(ByteSource in) {
        for (long left = in.readVarint(); left > 0; left--) {
            if (isNumber) {
                addNumber(in.readZigZag());
            } else {
                int length = (int) in.readVarint();
                addBytes(in.array(), in.take(length), length);
            }
        }
    }

    /** Drops all but the first values. */
    public void keep(int kept) {
        count = kept;
        used = kept == 0 || used == 0 ? 0 : ends[kept - 1];
    }

    /** Lets go of arrays that one burst of large values left far longer than they now need to be. */
    public void shrink() {
        if (bytes.length > KEPT_BYTES && used < bytes.length / 8) {
            bytes = Arrays.copyOf(bytes, used + Bytes.SLACK);
        }
        if (numbers.length > KEPT_BYTES / 8 && count < numbers.length / 8) {
            numbers = Arrays.copyOf(numbers, count);
        }
    }

    /** Appends every value in PLAIN encoding, booleans one to a byte. */
    public void writePlain(ByteSink out) {
        if (!isNumber) {
            out.write(bytes, 0, used);
            return;
        }
        byte[] plain = out.reserve(plainBytes());
        int at = out.size();
        long[] source = numbers;
        int values = count;
        if (width == 8) {
            ByteBuffer.wrap(plain, at, values * 8)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer()
                    .put(source, 0, values);
        } else if (width == 4) {
            for (int i = 0; i < values; i++) {
                Bytes.putInt(plain, at + 4 * i, (int) source[i]);
            }
        } else {
            for (int i = 0; i < values; i++) {
                Bytes.putInt(plain, at + width * i, (int) source[i]);
            }
        }
        out.resize(at + values * width);
    }

    /** Appends the values at these indexes in PLAIN encoding. */
    public void writePlain(int[] indexes, int length, ByteSink out) {
        for (int i = 0; i < length; i++) {
            int index = indexes[i];
            if (isNumber) {
                out.writeLittleEndian(numbers[index], width);
            } else {
                int from = start(index) - prefix;
                out.write(bytes, from, ends[index] - from);
            }
        }
    }
}
