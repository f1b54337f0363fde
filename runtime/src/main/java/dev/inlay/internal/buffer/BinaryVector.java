package dev.inlay.internal.buffer;

import dev.inlay.ParquetReadException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Byte strings, end to end in one array. Values of variable length keep their four-byte PLAIN prefixes between them,
 * so that a run of them is taken from a page in one copy.
 */
public final class BinaryVector extends Vector {
    private final int prefix;
    private final int fixedLength;
    private byte[] bytes = new byte[Bytes.SLACK];
    private boolean borrowed;
    private int[] offsets = new int[2];

    private BinaryVector(int prefix, int fixedLength) {
        this.prefix = prefix;
        this.fixedLength = fixedLength;
    }

    static BinaryVector prefixed() {
        return new BinaryVector(4, 0);
    }

    static BinaryVector fixed(int length) {
        return new BinaryVector(0, length);
    }

    @Override
    public byte[] array() {
        return bytes;
    }

    /** Stores where the values at these indexes start and end, or with none, the first {@code count}. */
    public void delimit(int @Nullable [] indexes, int count, int[] starts, int[] ends) {
        int[] bounds = offsets;
        int gap = prefix;
        for (int i = 0; i < count; i++) {
            int index = indexes == null ? i : indexes[i];
            starts[i] = bounds[index] + gap;
            ends[i] = bounds[index + 1];
        }
    }

    public int start(int index) {
        return offsets[index] + prefix;
    }

    public int length(int index) {
        return offsets[index + 1] - offsets[index] - prefix;
    }

    public byte[] copy(int index) {
        return Arrays.copyOfRange(bytes, start(index), offsets[index + 1]);
    }

    @Override
    public void clear() {
        super.clear();
        offsets[0] = 0;
        if (borrowed) {
            bytes = new byte[Bytes.SLACK];
            borrowed = false;
        }
    }

    @Override
    public void readPlain(ByteSource plain, int count) {
        int start = plain.position();
        // Checked first, so that a damaged count cannot allocate more than the page could hold.
        plain.take((long) count * (prefix + fixedLength));
        offsets = Bytes.ensure(offsets, size + 2L + count);
        boolean borrows = size == 0 && plain.isPermanent();
        if (borrows) {
            offsets[0] = start;
        }
        int base = offsets[size];
        int length = delimit(plain, start, count, base - start);
        if (borrows) {
            bytes = plain.array();
            borrowed = true;
        } else {
            System.arraycopy(plain.array(), start, reserve(base, length), base, length);
        }
        size += count;
    }

    /** Records where each value ends, moves the cursor past the last, and returns how many bytes they span. */
    private int delimit(ByteSource plain, int start, int count, int shift) {
        int[] ends = offsets;
        int first = size + 1;
        if (prefix == 0) {
            for (int i = 0; i < count; i++) {
                ends[first + i] = start + shift + (i + 1) * fixedLength;
            }
            return count * fixedLength;
        }
        byte[] page = plain.array();
        int limit = plain.end();
        int at = start;
        for (int i = 0; i < count; i++) {
            int length = Bytes.getInt(page, at);
            at += 4;
            if (length < 0 || length > limit - at) {
                throw new ParquetReadException("a value of " + length + " bytes runs past the end of its page");
            }
            at += length;
            ends[first + i] = at + shift;
        }
        plain.take(at - plain.position());
        return at - start;
    }

    private byte[] reserve(int used, long more) {
        bytes = Bytes.ensure(borrowed ? Arrays.copyOf(bytes, used) : bytes, used + more);
        borrowed = false;
        return bytes;
    }

    @Override
    public void skipPlain(ByteSource plain, int count) {
        if (prefix == 0) {
            plain.take((long) count * fixedLength);
            return;
        }
        for (int i = 0; i < count; i++) {
            plain.take(plain.readInt());
        }
    }

    @Override
    public void gather(Vector source, int[] indexes, int count) {
        BinaryVector from = (BinaryVector) source;
        long total = 0;
        for (int i = 0; i < count; i++) {
            total += prefix + from.length(indexes[i]);
        }
        offsets = Bytes.ensure(offsets, size + 2L + count);
        int at = offsets[size];
        byte[] target = reserve(at, total);
        for (int i = 0; i < count; i++) {
            int length = from.length(indexes[i]);
            System.arraycopy(from.bytes, from.start(indexes[i]), target, at + prefix, length);
            at += prefix + length;
            offsets[++size] = at;
        }
    }

    @Override
    public void terminate() {
        offsets[size + 1] = offsets[size] + prefix;
    }

    /** Returns a FLOAT16, the one number that is stored as bytes. */
    @Override
    public long bits(int index) {
        return (short) Bytes.getInt(bytes, start(index));
    }
}
