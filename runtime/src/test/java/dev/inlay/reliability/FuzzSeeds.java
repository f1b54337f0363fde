package dev.inlay.reliability;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inlay.ReaderConfig;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.codec.Codec;
import dev.inlay.internal.codec.CodecPool;
import dev.inlay.internal.encoding.RleEncoder;
import dev.inlay.internal.encoding.Transcoder;
import dev.inlay.internal.format.Footer;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.metadata.ByteRange;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RowGroup;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.RandomRows;
import dev.inlay.testing.RandomSchemas;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Sound inputs for each {@link FuzzTarget}: pieces of whole files, and what Inlay's own encoders make. */
final class FuzzSeeds {
    private static final int VALUES = 150;
    /** The word "hello", stored in one block. */
    private static final byte[] BROTLI = {0x0b, 0x02, (byte) 0x80, 'h', 'e', 'l', 'l', 'o', 0x03};

    private FuzzSeeds() {}

    /** Returns files that Inlay writes of random schemas, rows and settings. */
    static List<byte[]> files() throws IOException {
        List<byte[]> files = new ArrayList<>();
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            FileSchema schema = seed == 0 ? RandomSchemas.EVERY_TYPE : RandomSchemas.next(random, 3);
            files.add(Inlay.bytes(
                    schema,
                    RandomRows.next(random, schema, 40),
                    Inlay.randomConfig(random, schema).pageTargetRows(16).build()));
        }
        return files;
    }

    static List<byte[]> of(FuzzTarget target, List<byte[]> files) throws IOException {
        return switch (target) {
            case FOOTER -> files.stream().map(FuzzSeeds::footerBytes).toList();
            case HEADERS ->
                files.stream().flatMap(file -> headers(file).stream()).toList();
            case DECODERS -> pages();
            case CODECS -> compressed();
            case SCHEMA_TEXT ->
                files.stream()
                        .map(file -> footer(file).schema().toString().getBytes(UTF_8))
                        .toList();
        };
    }

    static byte[] footerBytes(byte[] file) {
        int end = file.length - 8;
        return Arrays.copyOfRange(file, end - Bytes.getInt(file, end), end);
    }

    static Footer footer(byte[] file) {
        byte[] footer = footerBytes(file);
        return Footer.read(footer, 0, footer.length, null, ReaderConfig.defaults());
    }

    private static List<byte[]> headers(byte[] file) {
        List<byte[]> seeds = new ArrayList<>();
        for (RowGroup group : footer(file).metaData().rowGroups()) {
            for (ColumnChunk chunk : group.numRows() > 0 ? group.columns() : List.<ColumnChunk>of()) {
                seeds.add(structure(0, 0, file, chunk.offset()));
                seeds.add(structure(0, 0, file, chunk.dataPageOffset()));
                ByteRange offsets = chunk.offsetIndex();
                if (offsets != null && chunk.columnIndex() != null) {
                    int pages = OffsetIndex.read(at(file, offsets.offset()), group.numRows())
                            .pages();
                    seeds.add(structure(1, pages, file, offsets.offset()));
                    seeds.add(structure(2, pages, file, chunk.columnIndex().offset()));
                }
                if (chunk.bloomFilter() != null) {
                    seeds.add(structure(3, 0, file, chunk.bloomFilter().offset()));
                }
            }
        }
        return seeds;
    }

    private static byte[] structure(int kind, int pages, byte[] file, long offset) {
        ThriftReader in = at(file, offset);
        in.skip();
        ByteSink seed = prefix(kind, pages);
        seed.write(file, (int) offset, in.position() - (int) offset);
        return seed.toByteArray();
    }

    static ThriftReader at(byte[] file, long offset) {
        return new ThriftReader(new ByteSource(file, (int) offset, file.length));
    }

    private static List<byte[]> pages() {
        List<byte[]> seeds = new ArrayList<>();
        for (PhysicalType type : PhysicalType.values()) {
            int width = FuzzTarget.plainWidth(type, 3);
            for (Encoding encoding : Encoding.values()) {
                if (encoding.supports(type) && !encoding.usesDictionary()) {
                    ByteSink seed = prefix(type.ordinal(), encoding.ordinal(), 2);
                    seed.writeInt(VALUES);
                    new Transcoder(type, width).encode(encoding, plain(type, width), VALUES, seed);
                    seeds.add(seed.toByteArray());
                }
            }
        }
        for (int width = 1; width <= 7; width++) {
            byte[] levels = new byte[VALUES + 64];
            for (int i = 0; i < VALUES / 2; i++) {
                levels[i] = (byte) (i * i % 127 >>> (7 - width));
            }
            ByteSink seed = prefix(0, Encoding.RLE_DICTIONARY.ordinal(), width);
            seed.writeInt(VALUES);
            RleEncoder.encode(levels, VALUES, width, seed);
            seeds.add(seed.toByteArray());
        }
        return seeds;
    }

    private static ByteSink plain(PhysicalType type, int width) {
        ByteSink plain = new ByteSink();
        for (int i = 0; i < VALUES; i++) {
            byte[] value = (i * i / 7 + "-abcdefghijk").getBytes(UTF_8);
            if (type == PhysicalType.BOOLEAN) {
                plain.writeByte(i > 40 ? 1 : value[0] & 1);
            } else if (width == 0) {
                plain.writeInt(i % 5);
                plain.write(value, 0, i % 5);
            } else {
                plain.write(value, 0, width);
            }
        }
        return plain;
    }

    private static List<byte[]> compressed() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        byte[] page = plain(PhysicalType.INT32, 4).toByteArray();
        CodecPool pool = new CodecPool();
        pool.close();
        for (CompressionCodec type : CompressionCodec.values()) {
            ByteSink seed = prefix(type.ordinal());
            if (type == CompressionCodec.BROTLI) {
                seed.writeInt(5);
                seed.write(BROTLI);
            } else {
                seed.writeInt(page.length);
                Codec codec = pool.take(type);
                codec.compress(page, 0, page.length, 3, seed);
                pool.give(type, codec);
            }
            seeds.add(seed.toByteArray());
        }
        return seeds;
    }

    private static ByteSink prefix(int... bytes) {
        ByteSink seed = new ByteSink();
        Arrays.stream(bytes).forEach(seed::writeByte);
        return seed;
    }
}
