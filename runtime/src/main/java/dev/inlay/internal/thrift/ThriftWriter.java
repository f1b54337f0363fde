package dev.inlay.internal.thrift;

import dev.inlay.internal.buffer.ByteSink;
import java.nio.charset.StandardCharsets;

/** Writes the compact protocol. It starts inside a struct, which {@link #end} closes. */
public final class ThriftWriter {
    private final ByteSink out;
    private final int[] lastField = new int[8];
    private int depth;

    public ThriftWriter(ByteSink out) {
        this.out = out;
    }

    public ThriftWriter bool(int field, boolean value) {
        return header(field, value ? WireType.TRUE : WireType.FALSE);
    }

    public ThriftWriter i8(int field, int value) {
        header(field, WireType.BYTE);
        out.writeByte(value);
        return this;
    }

    public ThriftWriter i16(int field, int value) {
        return header(field, WireType.I16).element(value);
    }

    public ThriftWriter i32(int field, int value) {
        return header(field, WireType.I32).element(value);
    }

    public ThriftWriter i64(int field, long value) {
        return header(field, WireType.I64).element(value);
    }

    public ThriftWriter binary(int field, byte[] value) {
        return header(field, WireType.BINARY).element(value);
    }

    public ThriftWriter string(int field, String value) {
        return header(field, WireType.BINARY).element(value);
    }

    /** Opens a field that is a struct. */
    public ThriftWriter struct(int field) {
        return header(field, WireType.STRUCT).structElement();
    }

    /** Writes a field whose struct another writer has already turned into bytes. */
    public ThriftWriter struct(int field, byte[] encoded) {
        header(field, WireType.STRUCT);
        out.write(encoded);
        return this;
    }

    /** Writes a union whose chosen member is an empty struct. */
    public ThriftWriter union(int field, int member) {
        return struct(field).struct(member).end().end();
    }

    /** Opens a list, whose elements must follow. */
    public ThriftWriter list(int field, int elementType, int length) {
        header(field, WireType.LIST);
        out.writeByte(Math.min(length, 15) << 4 | elementType);
        if (length >= 15) {
            out.writeVarint(length);
        }
        return this;
    }

    public ThriftWriter element(boolean value) {
        out.writeByte(value ? WireType.TRUE : WireType.FALSE);
        return this;
    }

    public ThriftWriter element(long value) {
        out.writeZigZag(value);
        return this;
    }

    public ThriftWriter element(byte[] value) {
        out.writeVarint(value.length);
        out.write(value);
        return this;
    }

    public ThriftWriter element(String value) {
        return element(value.getBytes(StandardCharsets.UTF_8));
    }

    public ThriftWriter structElement() {
        lastField[++depth] = 0;
        return this;
    }

    /** Closes the innermost struct. */
    public ThriftWriter end() {
        out.writeByte(0);
        depth--;
        return this;
    }

    private ThriftWriter header(int field, int type) {
        int delta = field - lastField[depth];
        if (delta > 0 && delta <= 15) {
            out.writeByte(delta << 4 | type);
        } else {
            out.writeByte(type);
            out.writeZigZag(field);
        }
        lastField[depth] = field;
        return this;
    }
}
