package dev.inlay.internal.encoding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.bitpacking.ByteBitPackingValuesWriter;
import org.apache.parquet.column.values.bitpacking.Packer;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridEncoder;
import org.junit.jupiter.api.Test;

/** Levels and dictionary indexes at every bit width, against parquet-java in both directions. */
class RunEncodingsTest {
    private static final int[] COUNTS = {1, 7, 8, 9, 63, 64, 65, 700};
    private static final int[] BATCH_SIZES = {1, 3, 8, 13, 64, 5000};

    private final Random random = new Random(3);

    @Test
    void decodesIndexesOverBatchSizesAndSkips() throws IOException {
        for (int width = 0; width <= 32; width++) {
            for (int count : COUNTS) {
                int[] values = runs(width, count);
                for (int batch : BATCH_SIZES) {
                    RleDecoder decoder = new RleDecoder(encodedByParquetJava(values, width), width);
                    int[] read = new int[count];
                    for (int done = 0, step; done < count; done += step) {
                        step = Math.min(batch, count - done);
                        if (step < count && random.nextInt(3) == 0) {
                            decoder.skip(step);
                            System.arraycopy(values, done, read, done, step);
                        } else {
                            decoder.read(read, done, step);
                        }
                    }
                    assertArrayEquals(values, read, "width " + width + " in batches of " + batch);
                }
            }
        }
    }

    @Test
    void decodesLevelsInBothEncodings() throws IOException {
        for (int width = 1; width <= 7; width++) {
            for (int count : COUNTS) {
                int[] values = runs(width, count);
                byte[] hybrid = new byte[count + Bytes.SLACK];
                new RleDecoder(encodedByParquetJava(values, width), width).readBytes(hybrid, count);
                assertArrayEquals(values, widened(hybrid, count));

                ByteBitPackingValuesWriter legacy = new ByteBitPackingValuesWriter((1 << width) - 1, Packer.BIG_ENDIAN);
                IntStream.of(values).forEach(legacy::writeInteger);
                byte[] packed = new byte[count];
                Levels.readBitPacked(source(legacy.getBytes()), width, packed, count);
                assertArrayEquals(values, widened(packed, count));
            }
        }
    }

    @Test
    void encodesWhatParquetJavaDecodes() throws IOException {
        for (int width = 0; width <= 28; width++) {
            for (int count : COUNTS) {
                int[] values = runs(width, count);
                ByteSink indexes = new ByteSink();
                RleEncoder.encode(Arrays.copyOf(values, count + 7), count, width, indexes);
                assertArrayEquals(values, decodedByParquetJava(indexes, width, count), "width " + width);
                if (width <= 7) {
                    ByteSink levels = new ByteSink();
                    RleEncoder.encode(narrowed(values), count, width, levels);
                    assertArrayEquals(values, decodedByParquetJava(levels, width, count), "width " + width);
                }
            }
        }
    }

    @Test
    void readsOnlyTheValuesAskedForFromAPaddedOrCutShortGroup() {
        // One group of eight 4-bit values takes four bytes, of which the values 1, 2, 3 need two.
        for (byte[] run : new byte[][] {{3, 0x21, (byte) 0xf3, -1, -1}, {3, 0x21, 0x03}}) {
            int[] read = new int[4];
            new RleDecoder(source(run), 4).read(read, 0, 3);
            assertArrayEquals(new int[] {1, 2, 3, 0}, read);
        }
    }

    @Test
    void scansLevelsAsALoopWould() {
        for (int count : COUNTS) {
            int[] values = runs(2, count);
            values[0] = 0;
            byte[] levels = narrowed(values);
            for (int level = 1; level <= 3; level++) {
                int least = level;
                long[] marks = new long[Bitmaps.words(count)];
                Levels.markAtLeast(levels, count, level, marks);
                IntStream.range(0, count).forEach(i -> assertEquals(values[i] >= least, Bitmaps.get(marks, i)));
                long expected = IntStream.of(values).filter(v -> v >= least).count();
                assertEquals(expected, Levels.countAtLeast(levels, 0, count, level));
                assertEquals(expected, Bitmaps.count(marks, count));
            }
            int[] starts = IntStream.range(0, count).filter(i -> values[i] == 0).toArray();
            for (int rows = 0; rows <= starts.length; rows++) {
                assertEquals(rows < starts.length ? starts[rows] : count, Levels.skipRows(levels, 0, count, rows));
            }
        }
    }

    /** Mixes noise with repeats of every length around a group's. */
    private int[] runs(int width, int count) {
        int[] values = new int[count];
        for (int at = 0, end; at < count; at = end) {
            end = Math.min(count, at + 1 + (random.nextInt(12) == 0 ? random.nextInt(70) : 0));
            Arrays.fill(values, at, end, width == 0 ? 0 : random.nextInt() >>> (32 - width));
        }
        return values;
    }

    private static ByteSource encodedByParquetJava(int[] values, int width) throws IOException {
        try (RunLengthBitPackingHybridEncoder encoder =
                new RunLengthBitPackingHybridEncoder(width, 64, 1 << 16, HeapByteBufferAllocator.getInstance())) {
            for (int value : values) {
                encoder.writeInt(value);
            }
            return source(encoder.toBytes());
        }
    }

    private static int[] decodedByParquetJava(ByteSink encoded, int width, int count) throws IOException {
        RunLengthBitPackingHybridDecoder decoder =
                new RunLengthBitPackingHybridDecoder(width, new ByteArrayInputStream(encoded.toByteArray()));
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            values[i] = decoder.readInt();
        }
        return values;
    }

    private static ByteSource source(BytesInput bytes) throws IOException {
        return source(bytes.toInputStream().readAllBytes());
    }

    private static ByteSource source(byte[] bytes) {
        return new ByteSource(Arrays.copyOf(bytes, bytes.length + Bytes.SLACK), 0, bytes.length);
    }

    private static int[] widened(byte[] levels, int count) {
        return IntStream.range(0, count).map(i -> levels[i]).toArray();
    }

    private static byte[] narrowed(int[] values) {
        byte[] levels = new byte[values.length + 64];
        IntStream.range(0, values.length).forEach(i -> levels[i] = (byte) values[i]);
        return levels;
    }
}
