package dev.inlay.writer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.metadata.Encoding;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Hex;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.ParquetJava;
import dev.inlay.testing.Plain;
import dev.inlay.testing.RandomRows;
import dev.inlay.testing.RandomSchemas;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the footer and pages of our files say, as other readers see them. */
class WrittenFileTest {
    @TempDir
    Path folder;

    private Path write(String field, WriterConfig config, Object... values) throws IOException {
        return Inlay.write(
                folder.resolve("f.parquet"),
                "message m {" + field + "}",
                Stream.of(values).map(value -> Plain.struct("v", value)).toList(),
                config);
    }

    private ColumnChunk chunk(String field, Object... values) throws IOException {
        return chunk(write(field, WriterConfig.defaults(), values));
    }

    private static ColumnChunk chunk(Path path) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(path))) {
            return reader.getFileMetaData().rowGroups().get(0).columns().get(0);
        }
    }

    private static List<Hex> bounds(ColumnChunk chunk) {
        return List.of(
                Hex.of(chunk.statistics().minValue()), Hex.of(chunk.statistics().maxValue()));
    }

    @Test
    void boundsFollowTheOrderOfEachType() throws IOException {
        assertEquals(
                List.of(new Hex("01000000"), new Hex("ffffffff")),
                bounds(chunk("required int32 v (INTEGER(32,false));", 1L, 0xffff_ffffL)));
        assertEquals(
                List.of(new Hex("ff7f"), new Hex("0080")),
                bounds(chunk("required fixed_len_byte_array(2) v (DECIMAL(4,0));", 128, -129, 0)));
        assertEquals(
                List.of(Hex.ofText("\uffff"), Hex.ofText("😀")),
                bounds(chunk("required binary v (STRING);", "😀", "\uffff")));
    }

    @Test
    void floatBoundsWidenZeroAndAreLeftOutBesideNaN() throws IOException {
        ColumnChunk zero = chunk("required float v;", 0f);
        assertEquals(List.of(new Hex("00000080"), new Hex("00000000")), bounds(zero));
        assertEquals(0, zero.statistics().nanCount());
        assertNull(chunk("required float v;", Float.NaN).statistics().minValue());
        assertNull(chunk(write(
                        "required float v;",
                        WriterConfig.builder().pageTargetRows(1).build(),
                        1f,
                        Float.NaN))
                .columnIndex());
    }

    @Test
    void longBoundsAreCutAtACharacterAndRoundedUp() throws IOException {
        ColumnChunk text = chunk("required binary v (STRING);", "a" + "é".repeat(100));
        assertEquals(List.of(Hex.ofText("a" + "é".repeat(31)), Hex.ofText("a" + "é".repeat(30) + "ê")), bounds(text));
        assertFalse(text.statistics().isMinValueExact() || text.statistics().isMaxValueExact());
        assertEquals(
                new Hex("02"),
                bounds(chunk("required binary v;", new Hex("01" + "ff".repeat(99))))
                        .get(1));
        assertNull(chunk("required binary v;", new Hex("ff".repeat(99)))
                .statistics()
                .maxValue());
    }

    @Test
    void aDictionaryKeepsEveryBitOfAFloat() throws IOException {
        double payload = Double.longBitsToDouble(0x7ff8_0000_0000_0123L);
        List<Double> values = IntStream.range(0, 300)
                .mapToObj(i -> List.of(0.0, -0.0, Double.NaN, payload).get(i % 4))
                .toList();
        Path path = write("required double v;", WriterConfig.defaults(), values.toArray());
        assertEquals(Map.of(Encoding.RLE_DICTIONARY, 1), chunk(path).dataPages());
        assertEquals(
                values.stream().map(Double::doubleToRawLongBits).toList(),
                Plain.column(Inlay.read(path), "v").stream()
                        .map(value -> Double.doubleToRawLongBits((Double) value))
                        .toList());
    }

    @Test
    void aDictionaryOfOneEntryIsReadByParquetJava() throws IOException {
        Path path = write(
                "required int64 v;",
                WriterConfig.defaults(),
                Collections.nCopies(100, 42L).toArray());
        assertEquals(Map.of(Encoding.RLE_DICTIONARY, 1), chunk(path).dataPages());
        assertEquals(Collections.nCopies(100, 42L), Plain.column(ParquetJava.read(path), "v"));
    }

    @Test
    void aDictionaryIsGivenUpWhenItLoses() throws IOException {
        assertEquals(
                Set.of(Encoding.PLAIN),
                chunk("required int64 v;", LongStream.range(0, 30_000).boxed().toArray())
                        .dataPages()
                        .keySet());
        Object[] late = LongStream.range(0, 30_000)
                .map(i -> i < 10_000 ? i % 5 : i)
                .boxed()
                .toArray();
        Path path = write(
                "required int64 v;",
                WriterConfig.builder().dictionaryLimitBytes(1000).build(),
                late);
        assertEquals(
                Set.of(Encoding.PLAIN, Encoding.RLE_DICTIONARY),
                chunk(path).dataPages().keySet());
        assertEquals(List.of(late), Plain.column(ParquetJava.read(path), "v"));
    }

    @Test
    void valuesChosenToCollideEndTheDictionary() throws IOException {
        // The inverse of the table's multiplier gives values whose hashes share all their high bits.
        long inverse = BigInteger.valueOf(0x9e37_79b9_7f4a_7c15L)
                .modInverse(BigInteger.ONE.shiftLeft(64))
                .longValue();
        Object[] values = LongStream.range(0, 50_000)
                .map(i -> i * inverse)
                .map(mixed -> mixed ^ (mixed >>> 32))
                .boxed()
                .toArray();
        Path path = write(
                "required int64 v;",
                WriterConfig.builder().encoding(Encoding.RLE_DICTIONARY).build(),
                values);
        assertEquals(Set.of(Encoding.PLAIN), chunk(path).dataPages().keySet());
        assertEquals(List.of(values), Plain.column(ParquetJava.read(path), "v"));
    }

    @Test
    void theDefaultsAreZstdAndAConvertedTypeBesideEachLogicalOne() throws IOException {
        Path path = write("required int64 v (TIMESTAMP(MICROS,true));", WriterConfig.defaults(), Instant.EPOCH);
        assertEquals(CompressionCodec.ZSTD, chunk(path).codec());
        assertEquals(
                List.of("TIMESTAMP_MICROS"),
                DuckDb.texts("SELECT converted_type FROM parquet_schema(%s) WHERE name = 'v'", path));
        WriterConfig own =
                WriterConfig.builder().codec("v", CompressionCodec.GZIP, 9).build();
        assertEquals(
                CompressionCodec.GZIP, chunk(write("required int32 v;", own, 1)).codec());
    }

    @Test
    void theBytesDoNotDependOnTheThreads() throws IOException {
        Random random = new Random(1);
        FileSchema schema = RandomSchemas.EVERY_TYPE;
        List<Map<String, Object>> rows = RandomRows.next(random, schema, 6000);
        WriterConfig.Builder config = WriterConfig.builder().rowGroupTargetBytes(400_000);
        byte[] alone = Inlay.bytes(schema, rows, config.threads(1).build());
        assertArrayEquals(alone, Inlay.bytes(schema, rows, config.threads(5).build()));
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(ByteBuffer.wrap(alone)))) {
            assertTrue(reader.getFileMetaData().rowGroups().size() > 2);
        }
    }

    @Test
    void aFileOfAnotherFileSystemRoundTrips() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            Path path = Inlay.write(
                    zip.getPath("/in/f.parquet"),
                    "message m { required int32 v; }",
                    List.of(Plain.struct("v", 1)),
                    WriterConfig.defaults());
            assertEquals(List.of(Plain.struct("v", 1)), Inlay.read(path));
        }
    }
}
