package dev.inlay.reliability;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.codec.Codec;
import dev.inlay.internal.codec.CodecPool;
import dev.inlay.internal.encoding.Levels;
import dev.inlay.internal.encoding.RleDecoder;
import dev.inlay.internal.encoding.Transcoder;
import dev.inlay.internal.format.BloomFilter;
import dev.inlay.internal.format.ColumnIndex;
import dev.inlay.internal.format.Footer;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.format.PageHeader;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RowGroup;
import dev.inlay.schema.FileSchema;
import java.io.IOException;
import java.util.Arrays;

/** The parsers that take untrusted bytes. Each accepts its input or refuses it; anything else is a finding. */
enum FuzzTarget {
    FOOTER {
        @Override
        void parse(ByteSource in) {
            Footer footer = Footer.read(in.array(), 0, in.end(), null, ReaderConfig.defaults());
            for (RowGroup group : footer.metaData().rowGroups()) {
                for (ColumnChunk chunk : group.columns()) {
                    require(chunk.path() != null, "a chunk has no path");
                }
            }
            require(!footer.schema().toString().isEmpty(), "the schema does not print");
        }
    },
    /** A byte that picks the structure, one that counts the pages, and the structure. */
    HEADERS {
        @Override
        void parse(ByteSource in) {
            int structure = in.readByte() % 4;
            int pages = in.readByte();
            ThriftReader thrift = new ThriftReader(in);
            switch (structure) {
                case 0 -> require(PageHeader.read(thrift).compressedPageSize >= 0, "a page has a negative size");
                case 1 ->
                    require(OffsetIndex.read(thrift, 1 << 20).firstRow(0) == 0, "rows come before the first page");
                case 2 -> require(ColumnIndex.read(thrift, pages).pages().size() == pages, "pages are lost");
                default -> require(BloomFilter.readHeader(thrift) >= 0, "a filter has a negative size");
            }
        }
    },
    /** A byte each for the type, the encoding and the width, a count, and the page. */
    DECODERS {
        @Override
        void parse(ByteSource in) {
            PhysicalType type = pick(PhysicalType.values(), in);
            Encoding encoding = pick(Encoding.values(), in);
            int width = in.readByte();
            int count = in.readInt() & Integer.MAX_VALUE;
            if (encoding.usesDictionary()) {
                decodeRuns(in, width, count & 0xffff);
            } else if (encoding == Encoding.BIT_PACKED) {
                Levels.readBitPacked(in, width % 7 + 1, new byte[(count & 0xffff) + Bytes.SLACK], count & 0xffff);
            } else {
                int bytes = plainWidth(type, width + 1);
                ByteSource plain = new Transcoder(type, bytes).decode(encoding, in, count, new ByteSink(), PAGE_LIMIT);
                Vector vector = Vector.of(type, bytes);
                vector.skipPlain(plain, count / 3);
                vector.readPlain(plain, count - count / 3);
                require(vector.size() == count - count / 3, "values are lost");
            }
        }
    },
    /** A byte for the codec, the expected size, and the page. */
    CODECS {
        @Override
        void parse(ByteSource in) {
            CompressionCodec type = pick(CompressionCodec.values(), in);
            int expected = (in.readInt() & Integer.MAX_VALUE) % PAGE_LIMIT;
            ByteSink out = new ByteSink();
            Arrays.fill(out.reserve(Math.min(expected, 4096) + 64), GUARD);
            byte[] guarded = out.array();
            out.resize(8);
            Codec codec = POOL.take(type);
            try {
                codec.decompress(in.array(), in.position(), in.remaining(), expected, out);
            } finally {
                POOL.give(type, codec);
                require(guarded[7] == GUARD, "a codec wrote before its page");
                require(
                        type == CompressionCodec.UNCOMPRESSED || expected > 4096 || guarded[8 + expected + 1] == GUARD,
                        "a codec wrote past its page");
            }
            require(out.size() == 8 + expected, "a page has the wrong size");
        }
    },
    SCHEMA_TEXT {
        @Override
        void parse(ByteSource in) {
            FileSchema schema;
            try {
                schema = FileSchema.parse(new String(in.array(), 0, in.end(), UTF_8));
            } catch (IllegalArgumentException refusal) {
                require(refusal.getClass() == IllegalArgumentException.class, "a raw " + refusal);
                return;
            }
            require(FileSchema.parse(schema.toString()).equals(schema), "the schema changes when it is printed");
        }
    };

    private static final int PAGE_LIMIT = 1 << 20;
    private static final byte GUARD = 0x5a;
    private static final CodecPool POOL = new CodecPool();

    abstract void parse(ByteSource in) throws IOException;

    /** Returns whether the input was accepted. */
    boolean run(byte[] input) throws IOException {
        try {
            parse(new ByteSource(Arrays.copyOf(input, input.length + Bytes.SLACK), 0, input.length));
            return true;
        } catch (ParquetReadException refusal) {
            return false;
        }
    }

    static int plainWidth(PhysicalType type, int fixedLength) {
        return switch (type) {
            case BOOLEAN -> 1;
            case INT32, FLOAT -> 4;
            case INT64, DOUBLE -> 8;
            case INT96 -> 12;
            case BYTE_ARRAY -> 0;
            case FIXED_LEN_BYTE_ARRAY -> fixedLength;
        };
    }

    /** Reading all at once, reading after a skip, and reading into bytes must agree. */
    private static void decodeRuns(ByteSource in, int width, int count) {
        int[] whole = new int[count];
        new RleDecoder(copy(in), width).read(whole, 0, count);
        int[] resumed = whole.clone();
        RleDecoder skipping = new RleDecoder(copy(in), width);
        skipping.skip(count / 3);
        Arrays.fill(resumed, count / 3, count, -1);
        skipping.read(resumed, count / 3, count - count / 3);
        require(Arrays.equals(whole, resumed), "a skip changes the values");
        if (width <= 7) {
            byte[] levels = new byte[count + Bytes.SLACK];
            new RleDecoder(in, width).readBytes(levels, count);
            require(
                    Arrays.equals(
                            whole,
                            Arrays.stream(indexes(count)).map(i -> levels[i]).toArray()),
                    "levels differ");
        }
    }

    private static int[] indexes(int count) {
        int[] indexes = new int[count];
        Arrays.setAll(indexes, i -> i);
        return indexes;
    }

    private static ByteSource copy(ByteSource in) {
        return new ByteSource(in.array(), in.position(), in.end());
    }

    private static <T> T pick(T[] choices, ByteSource in) {
        return choices[in.readByte() % choices.length];
    }

    private static void require(boolean holds, String finding) {
        if (!holds) {
            throw new AssertionError(finding);
        }
    }
}
