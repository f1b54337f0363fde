package dev.inlay.internal.codec;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdOutputStream;
import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.work.MemoryShare;
import dev.inlay.metadata.CompressionCodec;
import io.airlift.compress.Compressor;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lzo.LzoCompressor;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CodecContractTest {
    private static final byte[] PAGE = page(600_000);

    private final CodecPool pool = new CodecPool();

    @AfterEach
    void closePool() {
        pool.close();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BROTLI")
    void roundTripsPagesOfAnySize(CompressionCodec type) throws IOException {
        for (int size : new int[] {0, 1, 13, 1 << 17, (1 << 17) + 1}) {
            byte[] page = page(size);
            assertArrayEquals(page, decompress(type, compress(type, page), size), size + " bytes");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SNAPPY", "ZSTD"})
    void keepsTheContractWhenMemoryIsCrowded(CompressionCodec type) throws IOException {
        byte[] usual = compress(type, PAGE);
        try (MemoryShare first = new MemoryShare();
                MemoryShare second = new MemoryShare();
                MemoryShare third = new MemoryShare()) {
            first.resize(MemoryShare.limit(), 0);
            second.resize(1, 1);
            third.resize(1, 1);
            assertTrue(MemoryShare.isCrowded());
            assertArrayEquals(usual, compress(type, PAGE));
            roundTripsPagesOfAnySize(type);
            refusesOutputOfAnotherLengthThanTheHeaderSays(type);
        }
    }

    @ParameterizedTest
    @EnumSource
    void takesNoBytesForAnEmptyPage(CompressionCodec type) {
        assertEquals(0, decompress(type, new byte[0], 0).length);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BROTLI")
    void refusesOutputOfAnotherLengthThanTheHeaderSays(CompressionCodec type) throws IOException {
        byte[] compressed = compress(type, page(1000));
        assertThrows(ParquetReadException.class, () -> decompress(type, compressed, 1001));
        assertThrows(ParquetReadException.class, () -> decompress(type, compressed, 999));
        byte[] cut = Arrays.copyOf(compressed, compressed.length / 2);
        assertThrows(ParquetReadException.class, () -> decompress(type, cut, 1000));
    }

    @Test
    void writesLz4RawAsABareBlock() throws IOException {
        byte[] block = compress(CompressionCodec.LZ4_RAW, PAGE);
        byte[] page = new byte[PAGE.length];
        new Lz4Decompressor().decompress(block, 0, block.length, page, 0, page.length);
        assertArrayEquals(PAGE, page);
    }

    @ParameterizedTest
    @EnumSource(names = {"LZ4", "LZO"})
    void writesHadoopBlocksOfOneChunkUnder256KiB(CompressionCodec type) throws IOException {
        ByteBuffer framed = ByteBuffer.wrap(compress(type, PAGE));
        int total = 0;
        while (framed.hasRemaining()) {
            int block = framed.getInt();
            int chunk = framed.getInt();
            assertTrue(block < 256 << 10 && chunk < 256 << 10);
            framed.position(framed.position() + chunk);
            total += block;
        }
        assertEquals(PAGE.length, total);
    }

    @ParameterizedTest
    @EnumSource(names = {"LZ4", "LZO"})
    void readsHadoopBlocksOfOneChunkOrSeveral(CompressionCodec type) throws IOException {
        Compressor compressor = type == CompressionCodec.LZ4 ? new Lz4Compressor() : new LzoCompressor();
        for (int chunksInBlock : new int[] {1, 3}) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream framed = new DataOutputStream(bytes);
            int size = PAGE.length / 6;
            for (int chunk = 0; chunk < 6; chunk++) {
                if (chunk % chunksInBlock == 0) {
                    framed.writeInt(chunksInBlock * size);
                }
                byte[] block = new byte[compressor.maxCompressedLength(size)];
                int length = compressor.compress(PAGE, chunk * size, size, block, 0, block.length);
                framed.writeInt(length);
                framed.write(block, 0, length);
            }
            assertArrayEquals(PAGE, decompress(type, bytes.toByteArray(), PAGE.length));
        }
    }

    @Test
    void readsABareBlockLabelledLz4() throws IOException {
        byte[] bare = compress(CompressionCodec.LZ4_RAW, PAGE);
        assertArrayEquals(PAGE, decompress(CompressionCodec.LZ4, bare, PAGE.length));
    }

    @Test
    void readsEveryMemberOfAGzipPage() throws IOException {
        // Sizes on both sides of the stream's buffer, so that a member also ends exactly where a read does.
        byte[] page = page(60_000);
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        for (int from = 0, size = 1; from < page.length; from += size, size *= 3) {
            try (OutputStream member = new GZIPOutputStream(members)) {
                member.write(page, from, Math.min(size, page.length - from));
            }
        }
        assertArrayEquals(page, decompress(CompressionCodec.GZIP, members.toByteArray(), page.length));
    }

    @Test
    void readsStreamedZstdFramesWithNoSizeAndALargeWindow() throws IOException {
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        for (int half = 0; half < 2; half++) {
            try (ZstdOutputStream frame = new ZstdOutputStream(frames).setLong(25)) {
                frame.write(PAGE, half * PAGE.length / 2, PAGE.length / 2);
            }
        }
        assertTrue(Zstd.getFrameContentSize(frames.toByteArray()) < 0);
        assertArrayEquals(PAGE, decompress(CompressionCodec.ZSTD, frames.toByteArray(), PAGE.length));
    }

    @Test
    void neverLendsOneCodecToTwoThreads() {
        Codec first = pool.take(CompressionCodec.LZO);
        pool.give(CompressionCodec.LZO, first);
        assertNotSame(pool.take(CompressionCodec.LZO), pool.take(CompressionCodec.LZO));
    }

    @Test
    void releasesNativeContextsOnCloseEvenIfTheyComeBackLater() throws IOException {
        Codec idle = pool.take(CompressionCodec.ZSTD);
        Codec late = pool.take(CompressionCodec.ZSTD);
        idle.compress(PAGE, 0, 10, 1, new ByteSink());
        late.compress(PAGE, 0, 10, 1, new ByteSink());
        pool.give(CompressionCodec.ZSTD, idle);
        pool.close();
        pool.give(CompressionCodec.ZSTD, late);
        assertThrows(IllegalStateException.class, () -> idle.compress(PAGE, 0, 10, 1, new ByteSink()));
        assertThrows(IllegalStateException.class, () -> late.compress(PAGE, 0, 10, 1, new ByteSink()));
    }

    private static byte[] page(int size) {
        Random random = new Random(size);
        byte[] page = new byte[size];
        for (int i = 0; i < size; i++) {
            page[i] = (byte) (random.nextInt(8) == 0 ? random.nextInt() : i % 50);
        }
        return page;
    }

    private byte[] compress(CompressionCodec type, byte[] page) throws IOException {
        Codec codec = pool.take(type);
        ByteSink out = new ByteSink();
        codec.compress(page, 0, page.length, 1, out);
        pool.give(type, codec);
        return out.toByteArray();
    }

    private byte[] decompress(CompressionCodec type, byte[] compressed, int expected) {
        Codec codec = pool.take(type);
        try {
            ByteSink out = new ByteSink();
            byte[] padded = Arrays.copyOf(compressed, compressed.length + Bytes.SLACK);
            codec.decompress(padded, 0, compressed.length, expected, out);
            return out.toByteArray();
        } finally {
            pool.give(type, codec);
        }
    }
}
