package dev.inlay.internal.encoding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import dev.inlay.testing.Hex;
import dev.inlay.testing.Plain;
import dev.inlay.testing.RandomRows;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.bytes.ByteBufferAllocator;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.bytestreamsplit.ByteStreamSplitValuesWriter;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForInteger;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForLong;
import org.apache.parquet.column.values.deltalengthbytearray.DeltaLengthByteArrayValuesWriter;
import org.apache.parquet.column.values.deltastrings.DeltaByteArrayWriter;
import org.apache.parquet.column.values.plain.BooleanPlainValuesWriter;
import org.apache.parquet.column.values.plain.FixedLenByteArrayPlainValuesWriter;
import org.apache.parquet.column.values.plain.PlainValuesWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridValuesWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every encoding without a dictionary, on every type that it supports, against parquet-java in both directions. */
class ValueEncodingsTest {
    private static final ByteBufferAllocator HEAP = HeapByteBufferAllocator.getInstance();
    private static final int[] COUNTS = {1, 2, 7, 8, 9, 32, 33, 34, 128, 129, 130, 1000};
    private static final int[] BATCH_SIZES = {1, 3, 8, 64, 5000};
    private static final int FIXED_LENGTH = 5;
    private static final int ROOM = 1 << 16;

    static Stream<Arguments> encodings() {
        return Stream.of(Encoding.values())
                .filter(encoding -> !encoding.usesDictionary())
                .flatMap(encoding -> Stream.of(PhysicalType.values())
                        .filter(type -> encoding.supports(type) && type != PhysicalType.INT96)
                        .map(type -> Arguments.of(encoding, type)));
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void decodesWhatParquetJavaEncodesOverBatchSizesAndSkips(Encoding encoding, PhysicalType physical)
            throws IOException {
        Random random = new Random(1);
        ValueType type = ValueType.of(node(physical));
        for (int count : COUNTS) {
            List<Object> values = values(random, physical, count);
            byte[] page = encodeWith(writer(encoding, physical, random), values);
            for (int batch : BATCH_SIZES) {
                ByteSource plain = decode(encoding, type, page, count);
                Vector vector = type.newVector();
                for (int done = 0, step; done < count; done += step) {
                    step = Math.min(batch, count - done);
                    vector.clear();
                    if (step < count && random.nextInt(3) == 0) {
                        vector.skipPlain(plain, step);
                    } else {
                        vector.readPlain(plain, step);
                        assertEquals(values.subList(done, done + step), contents(type, vector));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void encodesWhatParquetJavaDecodes(Encoding encoding, PhysicalType physical) throws IOException {
        Random random = new Random(2);
        for (int count : COUNTS) {
            List<Object> values = values(random, physical, count);
            byte[] page = encode(encoding, physical, values).toByteArray();
            ColumnDescriptor column = MessageTypeParser.parseMessageType(
                            schema(physical).toString())
                    .getColumns()
                    .get(0);
            ValuesReader reader = org.apache.parquet.column.Encoding.valueOf(encoding.name())
                    .getValuesReader(column, ValuesType.VALUES);
            reader.initFromPage(count, ByteBufferInputStream.wrap(ByteBuffer.wrap(page)));
            assertEquals(
                    values,
                    Stream.generate(() -> next(reader, physical)).limit(count).toList());
        }
    }

    @Test
    void ignoresWhateverPadsADeltaBlock() {
        // 128 values a block in 4 miniblocks; 3 values from 5; least delta 1. Then the widths, three of them unused.
        byte[] header = {(byte) 0x80, 1, 4, 3, 10, 2, 2, (byte) 0xff, 77, 65};
        byte[] page = Arrays.copyOf(header, header.length + 8);
        Arrays.fill(page, header.length, page.length, (byte) 0xff);
        page[header.length] = (byte) 0b1111_10_00;
        assertEquals(List.of(5, 6, 9), decodeAll(Encoding.DELTA_BINARY_PACKED, PhysicalType.INT32, page, 3));
    }

    @Test
    void acceptsInt32DeltasOfMoreThan32Bits() throws IOException {
        List<Object> ints = List.of(Integer.MIN_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, 0, -1);
        List<Object> widened = ints.stream().<Object>map(i -> (long) (int) i).toList();
        byte[] page = encodeWith(new DeltaBinaryPackingValuesWriterForLong(64, ROOM, HEAP), widened);
        assertEquals(ints, decodeAll(Encoding.DELTA_BINARY_PACKED, PhysicalType.INT32, page, ints.size()));
    }

    @Test
    void wrapsInt32DeltasAt32Bits() {
        List<Object> ints = List.of(0, Integer.MIN_VALUE, Integer.MAX_VALUE, -2, Integer.MIN_VALUE, 5);
        ByteSource page =
                encode(Encoding.DELTA_BINARY_PACKED, PhysicalType.INT32, ints).source();
        IntStream.range(0, 4).forEach(headerField -> page.readVarint());
        long leastDelta = page.readZigZag();
        assertTrue(leastDelta >= Integer.MIN_VALUE && leastDelta <= Integer.MAX_VALUE);
        assertTrue(page.readByte() <= 32);
    }

    private static SchemaNode node(PhysicalType type) {
        int length = type == PhysicalType.FIXED_LEN_BYTE_ARRAY ? FIXED_LENGTH : 0;
        return SchemaNode.primitive("v", type, RepetitionType.REQUIRED, length, null);
    }

    private static FileSchema schema(PhysicalType type) {
        return FileSchema.of("m", List.of(node(type)));
    }

    private static List<Object> values(Random random, PhysicalType type, int count) {
        return Plain.column(RandomRows.next(random, schema(type), count), "v");
    }

    private static ByteSource decode(Encoding encoding, ValueType type, byte[] page, int count) {
        ByteSink padded = new ByteSink();
        padded.write(page);
        return new Transcoder(type.physical, type.width)
                .decode(encoding, padded.source(), count, new ByteSink(), Integer.MAX_VALUE);
    }

    private static List<Object> decodeAll(Encoding encoding, PhysicalType physical, byte[] page, int count) {
        ValueType type = ValueType.of(node(physical));
        Vector vector = type.newVector();
        vector.readPlain(decode(encoding, type, page, count), count);
        return contents(type, vector);
    }

    private static List<Object> contents(ValueType type, Vector vector) {
        List<Object> values = new ArrayList<>();
        for (int i = 0; i < vector.size(); i++) {
            values.add(vector instanceof BinaryVector bytes ? Hex.of(bytes.copy(i)) : type.readRaw(vector, i));
        }
        return values;
    }

    private static ByteSink encode(Encoding encoding, PhysicalType physical, List<Object> values) {
        ValueType type = ValueType.of(node(physical));
        DenseValues dense = new DenseValues(type.isNumber(), type.width);
        for (Object value : values) {
            switch (physical) {
                case BOOLEAN -> dense.addNumber((boolean) value ? 1 : 0);
                case INT32, INT64 -> dense.addNumber(((Number) value).longValue());
                case FLOAT -> dense.addNumber(Float.floatToRawIntBits((float) value));
                case DOUBLE -> dense.addNumber(Double.doubleToRawLongBits((double) value));
                default -> dense.addBytes(((Hex) value).bytes(), 0, ((Hex) value).bytes().length);
            }
        }
        ByteSink plain = new ByteSink();
        dense.writePlain(plain);
        ByteSink page = new ByteSink();
        new Transcoder(physical, type.width).encode(encoding, plain, values.size(), page);
        return page;
    }

    private static ValuesWriter writer(Encoding encoding, PhysicalType type, Random random) {
        int miniblocks = 1 << random.nextInt(3);
        int block = 128 << random.nextInt(3);
        return switch (encoding) {
            case RLE -> new RunLengthBitPackingHybridValuesWriter(1, 64, ROOM, HEAP);
            case DELTA_LENGTH_BYTE_ARRAY -> new DeltaLengthByteArrayValuesWriter(64, ROOM, HEAP);
            case DELTA_BYTE_ARRAY -> new DeltaByteArrayWriter(64, ROOM, HEAP);
            case DELTA_BINARY_PACKED ->
                type == PhysicalType.INT32
                        ? new DeltaBinaryPackingValuesWriterForInteger(block, miniblocks, 64, ROOM, HEAP)
                        : new DeltaBinaryPackingValuesWriterForLong(block, miniblocks, 64, ROOM, HEAP);
            case BYTE_STREAM_SPLIT -> splitWriter(type);
            default ->
                switch (type) {
                    case BOOLEAN -> new BooleanPlainValuesWriter();
                    case FIXED_LEN_BYTE_ARRAY -> new FixedLenByteArrayPlainValuesWriter(FIXED_LENGTH, 64, ROOM, HEAP);
                    default -> new PlainValuesWriter(64, ROOM, HEAP);
                };
        };
    }

    private static ValuesWriter splitWriter(PhysicalType type) {
        return switch (type) {
            case INT32 -> new ByteStreamSplitValuesWriter.IntegerByteStreamSplitValuesWriter(64, ROOM, HEAP);
            case INT64 -> new ByteStreamSplitValuesWriter.LongByteStreamSplitValuesWriter(64, ROOM, HEAP);
            case FLOAT -> new ByteStreamSplitValuesWriter.FloatByteStreamSplitValuesWriter(64, ROOM, HEAP);
            case DOUBLE -> new ByteStreamSplitValuesWriter.DoubleByteStreamSplitValuesWriter(64, ROOM, HEAP);
            default ->
                new ByteStreamSplitValuesWriter.FixedLenByteArrayByteStreamSplitValuesWriter(
                        FIXED_LENGTH, 64, ROOM, HEAP);
        };
    }

    private static byte[] encodeWith(ValuesWriter writer, List<Object> values) throws IOException {
        for (Object value : values) {
            if (value instanceof Boolean flag) {
                writer.writeBoolean(flag);
            } else if (value instanceof Integer number) {
                writer.writeInteger(number);
            } else if (value instanceof Long number) {
                writer.writeLong(number);
            } else if (value instanceof Float number) {
                writer.writeFloat(number);
            } else if (value instanceof Double number) {
                writer.writeDouble(number);
            } else {
                writer.writeBytes(Binary.fromConstantByteArray(((Hex) value).bytes()));
            }
        }
        return writer.getBytes().toInputStream().readAllBytes();
    }

    private static Object next(ValuesReader reader, PhysicalType type) {
        return switch (type) {
            case BOOLEAN -> reader.readBoolean();
            case INT32 -> reader.readInteger();
            case INT64 -> reader.readLong();
            case FLOAT -> reader.readFloat();
            case DOUBLE -> reader.readDouble();
            default -> Hex.of(reader.readBytes().getBytes());
        };
    }
}
