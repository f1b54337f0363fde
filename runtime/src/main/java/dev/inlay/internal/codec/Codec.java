package dev.inlay.internal.codec;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import java.io.IOException;
import java.io.InputStream;

/** Compresses and decompresses whole pages. An instance serves one thread at a time; see {@link CodecPool}. */
public abstract class Codec {
    private final ByteSink scratch = new ByteSink();

    /** Returns an empty buffer for the compressed form of a page, which stays warm in its thread's cache. */
    public final ByteSink scratch() {
        scratch.resize(0);
        return scratch;
    }

    /** Appends the compressed form of some bytes. The level is used by the codecs that have one. */
    public abstract void compress(byte[] source, int from, int length, int level, ByteSink out) throws IOException;

    /** Appends the {@code expected} bytes that some compressed bytes stand for, or throws if they stand for anything else. */
    public final void decompress(byte[] source, int from, int length, int expected, ByteSink out) {
        if (length == 0 && expected == 0) {
            return;
        }
        int before = out.size();
        try {
            expand(source, from, length, expected, out);
        } catch (ParquetReadException known) {
            throw known;
        } catch (IOException | RuntimeException damaged) {
            // No medium is involved here, so whatever the library throws is about the bytes.
            throw new ParquetReadException("a page does not decompress: " + damaged.getMessage(), damaged);
        }
        checkLength(out.size() - before, expected);
    }

    /** Appends at most a little more than {@code expected} bytes, and allocates no more than the input could fill. */
    abstract void expand(byte[] source, int from, int length, int expected, ByteSink out) throws IOException;

    /** Releases native memory. */
    void close() {}

    static void checkLength(long actual, int expected) {
        if (actual != expected) {
            throw new ParquetReadException(
                    "a page decompresses to " + actual + " bytes, but its header says " + expected);
        }
    }

    /** Makes room for a page, unless the format could not have packed it into so few bytes. */
    static byte[] reserve(ByteSink out, int expected, int length, int bestRatio) {
        if (expected > (long) length * bestRatio) {
            throw new ParquetReadException("a page of " + length + " bytes cannot decompress to " + expected);
        }
        return out.reserve(expected);
    }

    /** Reads a stream to its end, growing only as bytes arrive. */
    static void drain(InputStream stream, int expected, ByteSink out) throws IOException {
        long limit = out.size() + (long) expected;
        for (int count = 0; count >= 0 && out.size() <= limit; ) {
            long left = limit + 1 - out.size();
            // Growing eightfold keeps the copies, and the memory that they hold at once, small beside the page.
            int room = (int) Math.min(left, Math.max(1L << 20, 7L * out.size()));
            count = stream.readNBytes(out.reserve(room), out.size(), room);
            out.resize(out.size() + count);
            count = count < room ? -1 : count;
        }
    }
}
