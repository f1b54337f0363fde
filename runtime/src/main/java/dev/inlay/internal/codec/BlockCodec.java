package dev.inlay.internal.codec;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.metadata.CompressionCodec;
import io.airlift.compress.Compressor;
import io.airlift.compress.Decompressor;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lzo.LzoCompressor;
import io.airlift.compress.lzo.LzoDecompressor;

/**
 * LZ4 and LZO, as one bare block or in Hadoop's framing. There, each block is a big-endian uncompressed length and one
 * or more chunks, each with a big-endian compressed length.
 */
final class BlockCodec extends Codec {
    private static final int BEST_RATIO = 256;
    /** Hadoop's decompressors have buffers of 256 KiB, which a block must fit both ways. */
    private static final int BLOCK = 1 << 17;

    private final Compressor compressor;
    private final Decompressor decompressor;
    private final boolean framed;

    private BlockCodec(Compressor compressor, Decompressor decompressor, boolean framed) {
        this.compressor = compressor;
        this.decompressor = decompressor;
        this.framed = framed;
    }

    static Codec of(CompressionCodec type) {
        return type == CompressionCodec.LZO
                ? new BlockCodec(new LzoCompressor(), new LzoDecompressor(), true)
                : new BlockCodec(new Lz4Compressor(), new Lz4Decompressor(), type == CompressionCodec.LZ4);
    }

    @Override
    public void compress(byte[] source, int from, int length, int level, ByteSink out) {
        if (!framed) {
            compressBlock(source, from, length, out);
            return;
        }
        out.reserve(compressor.maxCompressedLength(length));
        for (int done = 0, step; done < length; done += step) {
            step = Math.min(BLOCK, length - done);
            out.writeInt(Integer.reverseBytes(step));
            out.writeInt(0);
            int start = out.size();
            compressBlock(source, from + done, step, out);
            Bytes.putInt(out.array(), start - 4, Integer.reverseBytes(out.size() - start));
        }
    }

    private void compressBlock(byte[] source, int from, int length, ByteSink out) {
        int room = compressor.maxCompressedLength(length);
        byte[] target = out.reserve(room);
        out.resize(out.size() + compressor.compress(source, from, length, target, out.size(), room));
    }

    @Override
    void expand(byte[] source, int from, int length, int expected, ByteSink out) {
        if (expected == 0) {
            return;
        }
        byte[] target = reserve(out, expected, length, BEST_RATIO);
        int at = out.size();
        // Some writers put a bare block under the framed codec's name, and nothing but its bytes says so.
        boolean done = framed && unframe(new ByteSource(source, from, from + length), target, at, at + expected);
        out.resize(at + (done ? expected : decompressor.decompress(source, from, length, target, at, expected)));
    }

    /** Returns whether the bytes are framed blocks that fill the target exactly. */
    private boolean unframe(ByteSource in, byte[] target, int from, int to) {
        int at = from;
        try {
            while (at < to) {
                int blockLength = Integer.reverseBytes(in.readInt());
                if (blockLength < 0 || blockLength > to - at) {
                    return false;
                }
                for (int blockEnd = at + blockLength; at < blockEnd; ) {
                    int chunk = Integer.reverseBytes(in.readInt());
                    int written = decompressor.decompress(in.array(), in.take(chunk), chunk, target, at, blockEnd - at);
                    if (written < 0) {
                        return false;
                    }
                    at += written;
                }
            }
            return true;
        } catch (ByteSource.EndOfBytes | MalformedInputException notFramed) {
            return false;
        }
    }
}
