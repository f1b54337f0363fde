package dev.inlay.internal.codec;

import dev.inlay.internal.buffer.ByteSink;

final class IdentityCodec extends Codec {
    @Override
    public void compress(byte[] source, int from, int length, int level, ByteSink out) {
        out.write(source, from, length);
    }

    @Override
    void expand(byte[] source, int from, int length, int expected, ByteSink out) {
        out.write(source, from, length);
    }
}
