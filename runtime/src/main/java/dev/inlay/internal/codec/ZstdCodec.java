package dev.inlay.internal.codec;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.util.Native;
import dev.inlay.internal.buffer.ByteSink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

final class ZstdCodec extends Codec {
    /** A block that repeats one byte 128 Ki times takes 4. */
    private static final int BEST_RATIO = 1 << 15;

    private @Nullable ZstdCompressCtx compressor;
    private @Nullable ZstdDecompressCtx decompressor;

    ZstdCodec() {
        Native.load();
    }

    @Override
    public void compress(byte[] source, int from, int length, int level, ByteSink out) throws IOException {
        if (compressor == null) {
            compressor = new ZstdCompressCtx();
        }
        long room = Zstd.compressBound(length);
        byte[] target = out.reserve(room);
        ZstdCompressCtx context = compressor.setLevel(level);
        int written = NativeScratch.suits(length + room)
                ? NativeScratch.run(
                        source,
                        from,
                        length,
                        target,
                        out.size(),
                        both -> context.compressDirectByteBuffer(both, length, (int) room, both, 0, length))
                : context.compressByteArray(target, out.size(), (int) room, source, from, length);
        out.resize(out.size() + written);
    }

    @Override
    void expand(byte[] source, int from, int length, int expected, ByteSink out) throws IOException {
        if (decompressor == null) {
            decompressor = new ZstdDecompressCtx();
        }
        byte[] target = reserve(out, expected, length, BEST_RATIO);
        ZstdDecompressCtx context = decompressor;
        int written = NativeScratch.suits((long) length + expected)
                ? NativeScratch.run(
                        source,
                        from,
                        length,
                        target,
                        out.size(),
                        both -> context.decompressDirectByteBuffer(both, length, expected, both, 0, length))
                : context.decompressByteArray(target, out.size(), expected, source, from, length);
        out.resize(out.size() + written);
    }

    @Override
    void close() {
        if (compressor != null) {
            compressor.close();
        }
        if (decompressor != null) {
            decompressor.close();
        }
    }
}
