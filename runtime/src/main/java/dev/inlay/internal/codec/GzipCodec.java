package dev.inlay.internal.codec;

import dev.inlay.internal.buffer.ByteSink;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

final class GzipCodec extends Codec {
    private static final int BUFFER = 1 << 14;

    @Override
    public void compress(byte[] source, int from, int length, int level, ByteSink out) throws IOException {
        out.reserve(64L + length + length / 1024);
        try (OutputStream gzip = new LevelledStream(new SinkStream(out), level)) {
            gzip.write(source, from, length);
        }
    }

    @Override
    void expand(byte[] source, int from, int length, int expected, ByteSink out) throws IOException {
        // The stream reads on through every member that a page holds.
        try (InputStream gzip = new GZIPInputStream(new ByteArrayInputStream(source, from, length), BUFFER)) {
            drain(gzip, expected, out);
        }
    }

    private static final class SinkStream extends OutputStream {
        private final ByteSink sink;

        SinkStream(ByteSink sink) {
            this.sink = sink;
        }

        @Override
        public void write(int value) {
            sink.writeByte(value);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            sink.write(bytes, from, length);
        }
    }

    private static final class LevelledStream extends GZIPOutputStream {
        LevelledStream(OutputStream target, int level) throws IOException {
            super(target, BUFFER);
            def.setLevel(level);
        }
    }
}
