package dev.inlay.internal.buffer;

import java.util.Arrays;

/** A growing array of bytes, always followed by {@link Bytes#SLACK}. */
public final class ByteSink {
    private byte[] bytes = Bytes.EMPTY;
    private int size;

    public ByteSink() {}

    /** Takes over an array that has its slack. */
    public ByteSink(byte[] bytes, int size) {
        this.bytes = bytes;
        this.size = size;
    }

    public byte[] array() {
        return bytes;
    }

    public int size() {
        return size;
    }

    /** Cuts the content back, or takes in what a kernel wrote after {@link #reserve}. */
    public void resize(int newSize) {
        size = newSize;
    }

    /** Makes room for this many more bytes, and returns the array to write them to. */
    public byte[] reserve(long more) {
        if (size + more + Bytes.SLACK > bytes.length) {
            bytes = Bytes.ensure(bytes, size + more);
        }
        return bytes;
    }

    public void writeByte(int value) {
        reserve(1)[size++] = (byte) value;
    }

    public void writeInt(int value) {
        writeLittleEndian(value, 4);
    }

    /** Appends the lowest {@code width} bytes of a value. */
    public void writeLittleEndian(long value, int width) {
        Bytes.putLong(reserve(8), size, value);
        size += width;
    }

    public void write(byte[] source) {
        write(source, 0, source.length);
    }

    public void write(ByteSink source) {
        write(source.bytes, 0, source.size);
    }

    public void write(byte[] source, int from, int length) {
        System.arraycopy(source, from, reserve(length), size, length);
        size += length;
    }

    /** Puts the start of an array before the content. */
    public void prepend(byte[] source, int length) {
        byte[] target = reserve(length);
        System.arraycopy(target, 0, target, length, size);
        System.arraycopy(source, 0, target, 0, length);
        size += length;
    }

    /** Empties the buffer, and lets go of its array if that is longer than this. */
    public void clear(int longestKept) {
        size = 0;
        if (bytes.length > longestKept) {
            bytes = Bytes.EMPTY;
        }
    }

    public void writeVarint(long value) {
        byte[] target = reserve(10);
        long rest = value;
        for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
            target[size++] = (byte) (rest | 0x80);
        }
        target[size++] = (byte) rest;
    }

    public void writeZigZag(long value) {
        writeVarint((value << 1) ^ (value >> 63));
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, size);
    }

    /** Returns a cursor over the content, which must not change while the cursor is in use. */
    public ByteSource source() {
        return new ByteSource(reserve(0), 0, size);
    }
}
