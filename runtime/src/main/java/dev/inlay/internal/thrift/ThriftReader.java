package dev.inlay.internal.thrift;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSource;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Reads the compact protocol from untrusted bytes. A struct is read by a loop from {@link #firstField} through
 * {@link #nextField} to {@link #STOP}, which reads or skips each field.
 */
public final class ThriftReader {
    public static final int STOP = Integer.MIN_VALUE;

    private static final int MAX_DEPTH = 64;

    private final ByteSource in;
    /** The type of the field or element at the cursor. */
    private int type = WireType.STRUCT;

    public ThriftReader(ByteSource in) {
        this.in = in;
    }

    public int position() {
        return in.position();
    }

    /** Enters a struct, and returns the id of its first field. */
    public int firstField() {
        expect(type == WireType.STRUCT, "a struct");
        return nextField(0);
    }

    /** Returns the id of the field after {@code previous}. */
    public int nextField(int previous) {
        int header = in.readByte();
        if ((header & 0x0f) == 0) {
            // The next element of an enclosing list of structs is a struct again.
            type = WireType.STRUCT;
            return STOP;
        }
        type = header & 0x0f;
        return header >= 0x10 ? previous + (header >>> 4) : (short) in.readZigZag();
    }

    /** As {@link #firstField()}, but see {@link #nextField(int, String)}. */
    public int firstField(String types) {
        return fitting(firstField(), types);
    }

    /**
     * Returns the next field that has the expected type, and skips those that have another, as Thrift does.
     *
     * @param types a letter for each id from 1: {@code i} for an integer, {@code b} a boolean, {@code s} bytes, {@code r}
     *     a struct, a capital for a list of those, and a dot for a field that is returned whatever its type
     */
    public int nextField(int previous, String types) {
        return fitting(nextField(previous), types);
    }

    private int fitting(int first, String types) {
        int field = first;
        while (field >= 1 && field <= types.length() && !fits(types.charAt(field - 1))) {
            skip();
            field = nextField(field);
        }
        return field;
    }

    private boolean fits(char letter) {
        if (letter == '.' || letter >= 'a') {
            return letter == '.' || letter == letterOf(type);
        } else if ((type != WireType.LIST && type != WireType.SET) || in.remaining() == 0) {
            return false;
        }
        int header = in.array()[in.position()] & 0xff;
        return header < 0x10 || letterOf(header & 0x0f) == Character.toLowerCase(letter);
    }

    private static char letterOf(int wireType) {
        return switch (wireType) {
            case WireType.TRUE, WireType.FALSE -> 'b';
            case WireType.BYTE, WireType.I16, WireType.I32, WireType.I64 -> 'i';
            case WireType.BINARY -> 's';
            case WireType.STRUCT -> 'r';
            default -> '?';
        };
    }

    public boolean isStruct() {
        return type == WireType.STRUCT;
    }

    /** Enters a list, and returns its length, which the bytes that are left could hold. */
    public int beginList() {
        expect(type == WireType.LIST || type == WireType.SET, "a list");
        int header = in.readByte();
        type = header & 0x0f;
        return checkedLength(header >>> 4 == 15 ? in.readVarint() : header >>> 4);
    }

    /** Moves past a list of structs, and returns where each starts and where the last ends. */
    public int[] skipList() {
        int[] starts = new int[beginList() + 1];
        starts[0] = position();
        for (int i = 1; i < starts.length; i++) {
            skip();
            starts[i] = position();
        }
        return starts;
    }

    public boolean readBoolean() {
        expect(isBoolean(type), "a boolean");
        return type == WireType.TRUE;
    }

    public boolean readBooleanElement() {
        expect(isBoolean(type), "a boolean");
        return in.readByte() == WireType.TRUE;
    }

    public long readLong() {
        if (type == WireType.BYTE) {
            return (byte) in.readByte();
        }
        expect(type >= WireType.I16 && type <= WireType.I64, "an integer");
        return in.readZigZag();
    }

    public int readInt() {
        long value = readLong();
        expect(value == (int) value, "a 32-bit integer");
        return (int) value;
    }

    /** Reads a 32-bit integer, or moves past anything else and returns a stand-in. */
    public int readIntOr(int otherwise) {
        if (letterOf(type) != 'i') {
            skip();
            return otherwise;
        }
        long value = readLong();
        return value == (int) value ? (int) value : otherwise;
    }

    public byte[] readBinary() {
        int start = takeBinary();
        return Arrays.copyOfRange(in.array(), start, in.position());
    }

    public String readString() {
        int start = takeBinary();
        return new String(in.array(), start, in.position() - start, StandardCharsets.UTF_8);
    }

    /** Reads a union whose members carry nothing of interest, and returns the id of the one that is set. */
    public int readUnion() {
        int member = firstField();
        for (int field = member; field != STOP; field = nextField(field)) {
            skip();
        }
        return member;
    }

    /** Moves past the field, or the struct element, at the cursor. */
    public void skip() {
        int skipped = type;
        skip(skipped, 0);
        type = skipped;
    }

    private void skip(int wireType, int depth) {
        if (depth > MAX_DEPTH) {
            throw new ParquetReadException("metadata is nested more than " + MAX_DEPTH + " deep");
        }
        switch (wireType) {
            case WireType.TRUE, WireType.FALSE -> {}
            case WireType.BYTE -> in.take(1);
            case WireType.I16, WireType.I32, WireType.I64 -> in.readVarint();
            case WireType.DOUBLE -> in.take(8);
            case WireType.UUID -> in.take(16);
            case WireType.BINARY -> in.take(in.readVarint());
            case WireType.LIST, WireType.SET -> {
                type = wireType;
                int length = beginList();
                skipElements(length, type, type, depth);
            }
            case WireType.MAP -> {
                int entries = checkedLength(in.readVarint());
                int types = entries == 0 ? 0 : in.readByte();
                skipElements(2L * entries, types >>> 4, types & 0x0f, depth);
            }
            case WireType.STRUCT -> {
                for (int field = nextField(0); field != STOP; field = nextField(field)) {
                    skip(type, depth + 1);
                }
            }
            default -> throw new ParquetReadException("metadata has the unknown Thrift type " + wireType);
        }
    }

    private void skipElements(long count, int evenType, int oddType, int depth) {
        for (long i = 0; i < count; i++) {
            int element = i % 2 == 0 ? evenType : oddType;
            skip(isBoolean(element) ? WireType.BYTE : element, depth + 1);
        }
    }

    private int takeBinary() {
        expect(type == WireType.BINARY, "bytes");
        return in.take(in.readVarint());
    }

    private int checkedLength(long length) {
        if (length < 0 || length > in.remaining()) {
            throw new ParquetReadException(
                    "metadata has a list of " + length + " elements where " + in.remaining() + " bytes are left");
        }
        return (int) length;
    }

    private static boolean isBoolean(int type) {
        return type == WireType.TRUE || type == WireType.FALSE;
    }

    private static void expect(boolean found, String expected) {
        if (!found) {
            throw new ParquetReadException("metadata has something else where " + expected + " belongs");
        }
    }
}
