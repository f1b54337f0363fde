package dev.inlay.internal.codec;

import dev.inlay.internal.buffer.ByteSink;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.brotli.dec.BrotliInputStream;

final class BrotliCodec extends Codec {
    @Override
    public void compress(byte[] source, int from, int length, int level, ByteSink out) {
        throw new UnsupportedOperationException("Inlay reads BROTLI but does not write it");
    }

    @Override
    void expand(byte[] source, int from, int length, int expected, ByteSink out) throws IOException {
        try (InputStream brotli = new BrotliInputStream(new ByteArrayInputStream(source, from, length))) {
            drain(brotli, expected, out);
        }
    }
}
