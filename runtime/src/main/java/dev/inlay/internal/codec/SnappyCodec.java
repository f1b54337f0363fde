package dev.inlay.internal.codec;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import java.io.IOException;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyError;

final class SnappyCodec extends Codec {
    /** A copy of 64 bytes takes 3. */
    private static final int BEST_RATIO = 22;

    SnappyCodec() {
        try {
            // Any call loads the native library.
            Snappy.maxCompressedLength(0);
        } catch (SnappyError unloadable) {
            throw new LinkageError(unloadable.getMessage(), unloadable);
        }
    }

    @Override
    public void compress(byte[] source, int from, int length, int level, ByteSink out) throws IOException {
        long room = 32L + length + length / 6;
        byte[] target = out.reserve(room);
        int written = NativeScratch.suits(length + room)
                ? NativeScratch.run(
                        source,
                        from,
                        length,
                        target,
                        out.size(),
                        both -> Snappy.compress(both.slice(0, length), both.slice(length, (int) room)))
                : Snappy.compress(source, from, length, target, out.size());
        out.resize(out.size() + written);
    }

    @Override
    void expand(byte[] source, int from, int length, int expected, ByteSink out) throws IOException {
        // The library writes as many bytes as the stream announces, without looking at the room there is.
        checkLength(new ByteSource(source, from, from + length).readVarint(), expected);
        byte[] target = reserve(out, expected, length, BEST_RATIO);
        int written = NativeScratch.suits((long) length + expected)
                ? NativeScratch.run(
                        source,
                        from,
                        length,
                        target,
                        out.size(),
                        both -> Snappy.uncompress(both.slice(0, length), both.slice(length, expected)))
                : Snappy.uncompress(source, from, length, target, out.size());
        out.resize(out.size() + written);
    }
}
