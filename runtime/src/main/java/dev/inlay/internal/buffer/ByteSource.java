package dev.inlay.internal.buffer;

import dev.inlay.ParquetReadException;

/** A cursor over untrusted bytes, which never moves past its end. */
public final class ByteSource {
    private final byte[] bytes;
    private final int end;
    private int position;
    private boolean permanent;

    public ByteSource(byte[] bytes, int from, int end) {
        this.bytes = bytes;
        this.position = from;
        this.end = end;
    }

    public byte[] array() {
        return bytes;
    }

    public int position() {
        return position;
    }

    public int end() {
        return end;
    }

    public int remaining() {
        return end - position;
    }

    /** Promises that the array is never overwritten, so that a vector may keep it instead of copying from it. */
    public void markPermanent() {
        permanent = true;
    }

    public boolean isPermanent() {
        return permanent;
    }

    /** Moves past {@code length} bytes, and returns where they start. */
    public int take(long length) {
        if (length < 0 || length > end - position) {
            throw new EndOfBytes(length, end - position);
        }
        int start = position;
        position += (int) length;
        return start;
    }

    /** Moves past {@code length} bytes, and returns a cursor over them. */
    public ByteSource slice(long length) {
        int start = take(length);
        return new ByteSource(bytes, start, position);
    }

    /** Returns another cursor at the same place. */
    public ByteSource duplicate() {
        ByteSource copy = new ByteSource(bytes, position, end);
        copy.permanent = permanent;
        return copy;
    }

    public int readByte() {
        if (position >= end) {
            throw new EndOfBytes(1, 0);
        }
        return bytes[position++] & 0xff;
    }

    public int readInt() {
        return Bytes.getInt(bytes, take(4));
    }

    public long readVarint() {
        long value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            int next = readByte();
            value |= (long) (next & 0x7f) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw new ParquetReadException("a variable-length number is longer than 10 bytes");
    }

    public long readZigZag() {
        long value = readVarint();
        return (value >>> 1) ^ -(value & 1);
    }

    /** The bytes ended before the thing that they describe. */
    public static final class EndOfBytes extends ParquetReadException {
        private static final long serialVersionUID = 1L;

        EndOfBytes(long needed, int left) {
            super("the data ends early: " + needed + " bytes are needed where " + left + " are left");
        }
    }
}
