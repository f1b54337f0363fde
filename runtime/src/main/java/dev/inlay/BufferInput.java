package dev.inlay;

import java.nio.ByteBuffer;

record BufferInput(ByteBuffer buffer) implements InputFile, InputFile.Handle {
    @Override
    public String name() {
        return "<buffer>";
    }

    @Override
    public Handle open() {
        return this;
    }

    @Override
    public long length() {
        return buffer.limit();
    }

    @Override
    public void read(long position, byte[] target, int offset, int length) {
        buffer.get(Math.toIntExact(position), target, offset, length);
    }

    @Override
    public void close() {}
}
