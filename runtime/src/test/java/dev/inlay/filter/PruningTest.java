package dev.inlay.filter;

import static dev.inlay.filter.FilterPredicate.eq;
import static dev.inlay.filter.FilterPredicate.gtEq;
import static dev.inlay.filter.FilterPredicate.notEq;
import static dev.inlay.testing.Failures.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.ReaderBuilder;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.Corpus;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Hex;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.Plain;
import dev.inlay.testing.WatchedInput;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.filter2.compat.FilterCompat;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PruningTest {
    private static final int ROWS = 10_000_000;

    @TempDir
    static Path folder;

    private static Path sorted;
    private static Path scattered;

    @BeforeAll
    static void write() throws IOException {
        sorted = folder.resolve("sorted.parquet");
        try (ParquetFileWriter writer = ParquetFileWriter.create(
                OutputFile.of(sorted), FileSchema.parse("message m { required int64 id; required int32 noise; }"))) {
            for (long id = 0; id < ROWS; id++) {
                writer.rowWriter()
                        .writeRow(id, (row, value) -> row.setLong(0, value).setInt(1, noise(value)));
            }
        }
        List<Map<String, Object>> rows = IntStream.range(0, 100_000)
                .mapToObj(i -> Plain.struct(
                        "id",
                        i,
                        "key",
                        "k" + noise(i),
                        "colour",
                        "c" + i % 5 * 2,
                        "zero",
                        i % 2 - 0.0 == 0 ? -0.0 : 1.0))
                .toList();
        scattered = Inlay.write(
                folder.resolve("scattered.parquet"),
                "message m { required int32 id; required binary key (STRING); required binary colour (STRING); required double zero; }",
                rows,
                WriterConfig.builder()
                        .codec(CompressionCodec.SNAPPY)
                        .rowGroupTargetRows(10_000)
                        .pageTargetRows(500)
                        .bloomFilter("key")
                        .bloomFilter("zero")
                        .build());
    }

    private static int noise(long id) {
        return (int) ((id * 0x9e37_79b9_7f4a_7c15L) >>> 32);
    }

    private static List<Object> ids(Path file, double mostRead, Consumer<ReaderBuilder<?>> options) throws IOException {
        WatchedInput input = new WatchedInput(InputFile.of(file));
        List<Object> ids = Plain.column(Inlay.read(List.of(input), options), "id");
        assertTrue(
                input.bytesRead.get() < mostRead * Files.size(file), input.bytesRead + " bytes of " + Files.size(file));
        return ids;
    }

    private static List<Object> everyday(String file, FilterPredicate filter) throws IOException {
        return Plain.column(
                        Inlay.read(List.of(InputFile.of(Corpus.everyday(file))), builder -> builder.filter(filter)),
                        "id")
                .stream()
                .<Object>map(id -> ((Number) id).intValue())
                .toList();
    }

    @Test
    void aLookUpAndASkipReadUnderOnePerCent() throws IOException {
        assertEquals(List.of(7_654_321L), ids(sorted, 0.01, builder -> builder.filter(eq("id", 7_654_321))));
        assertEquals(
                List.of(9_000_000L, 9_000_001L),
                ids(sorted, 0.01, builder -> builder.skip(9_000_000).limit(2)));
    }

    @Test
    void largeValuesBetweenTwoMatchesAreNotRead() throws IOException {
        Path large = Inlay.write(
                folder.resolve("large.parquet"),
                "message m { required int32 id; required binary text (STRING); }",
                IntStream.range(0, 300)
                        .mapToObj(i -> Plain.struct("id", i, "text", i + "x".repeat(100_000)))
                        .toList(),
                WriterConfig.builder().codec(CompressionCodec.UNCOMPRESSED).build());
        assertEquals(List.of(40, 290), ids(large, 0.25, builder -> builder.filter(FilterPredicate.in("id", 40, 290))));
    }

    @Test
    void bloomFiltersAndDictionariesRuleOutRowGroups() throws IOException {
        assertEquals(List.of(54_321), ids(scattered, 0.25, builder -> builder.filter(eq("key", "k" + noise(54_321)))));
        assertEquals(List.of(), ids(scattered, 0.05, builder -> builder.filter(eq("colour", "c3"))));
        assertEquals(
                50_000,
                ids(scattered, 3, builder -> builder.filter(eq("zero", 0.0))).size());
    }

    @Test
    void adjoiningSplitsReadEachRowOnce() throws IOException {
        List<Object> ids = new ArrayList<>();
        for (long offset = 0; offset < Files.size(scattered); offset += 77_777) {
            long from = offset;
            ids.addAll(ids(
                    scattered, 1, builder -> builder.split(from, 77_777).projection(ColumnProjection.columns("id"))));
        }
        assertEquals(IntStream.range(0, 100_000).boxed().toList(), ids);
    }

    @Test
    void otherEnginesFilterOurFilesRightly() throws IOException {
        String key = "k" + noise(54_321);
        assertEquals(List.of("54321"), DuckDb.texts("SELECT id FROM %s WHERE key = '" + key + "'", scattered));
        assertEquals(
                List.of("9"),
                DuckDb.texts(
                        "SELECT count(*) FROM parquet_bloom_probe(%s, 'key', '" + key
                                + "') WHERE bloom_filter_excludes",
                        scattered));
        assertEquals(List.of("7654321"), DuckDb.texts("SELECT id FROM %s WHERE id > 7654320 AND id < 7654322", sorted));
        for (var filter : List.of(
                FilterApi.eq(FilterApi.binaryColumn("key"), Binary.fromString(key)),
                FilterApi.eq(FilterApi.intColumn("id"), 54_321))) {
            try (ParquetReader<Group> reader = ParquetReader.builder(
                            new GroupReadSupport(), new org.apache.hadoop.fs.Path(scattered.toUri()))
                    .withFilter(FilterCompat.get(filter))
                    .build()) {
                assertEquals(54_321, reader.read().getInteger("id", 0));
                assertNull(reader.read());
            }
        }
    }

    @Test
    void statisticsAreTrustedOnlyAsFarAsTheyGo() throws IOException {
        String value = new ArrayList<>(
                        Inlay.read(Corpus.everyday("float_statistics")).get(0).keySet())
                .get(1);
        assertEquals(12, everyday("float_statistics", notEq(value, 4)).size());
        assertEquals(List.of(6, 7, 8, 9, 10, 11), everyday("float_statistics", eq(value, 0)));
        assertEquals(List.of(1100), everyday("dictionary_fallback", eq("code", "sku-01100")));
        assertEquals(List.of(199), everyday("java_v2_enum_truncated", eq("path", "shelf/é/row-199")));
        assertEquals(
                100,
                everyday("java_v2_enum_truncated", FilterPredicate.isNull("no_stats"))
                        .size());
        assertEquals(
                2,
                Inlay.read(
                                List.of(InputFile.of(Corpus.everyday("unsigned"))),
                                builder -> builder.filter(gtEq("u32", 1L << 31)))
                        .size());
        assertEquals(
                2,
                Inlay.read(
                                List.of(InputFile.of(Corpus.everyday("timestamps_int96"))),
                                builder -> builder.filter(gtEq("far", Instant.EPOCH)))
                        .size());
    }

    @Test
    void deprecatedBoundsAndFalseNullPagesLoseNoRow() throws IOException {
        for (String name : List.of(
                "fixed_length_decimal",
                "byte_array_decimal",
                "datapage_v1-uncompressed-checksum",
                "nan_in_stats",
                "binary_truncated_min_max")) {
            InputFile file = InputFile.of(Corpus.apache(name));
            List<Map<String, Object>> rows = Inlay.read(file);
            for (Map.Entry<String, Object> field : rows.get(0).entrySet()) {
                Object operand = field.getValue() instanceof Hex hex ? hex.bytes() : field.getValue();
                assertEquals(
                        rows.stream()
                                .filter(row -> field.getValue().equals(row.get(field.getKey())))
                                .toList(),
                        Inlay.read(List.of(file), builder -> builder.filter(eq(field.getKey(), operand))),
                        name);
            }
        }
    }

    @Test
    void anOperandIsNeverRounded() throws IOException {
        assertEquals(
                List.of(),
                ids(scattered, 1, builder -> builder.filter(eq("id", 1.5).or(eq("id", 1L << 32)))));
        assertEquals(
                List.of(0, 1),
                ids(scattered, 1, builder -> builder.filter(FilterPredicate.lt("id", new BigDecimal("1.01")))));
    }

    @Test
    void aMistakeFailsWhenTheReaderIsBuilt() throws IOException {
        try (ParquetFileReader file = ParquetFileReader.open(InputFile.of(scattered))) {
            assertFails(
                    IllegalArgumentException.class,
                    () -> file.buildRowReader().filter(eq("color", "x")).build(),
                    "did you mean colour");
            assertFails(
                    IllegalArgumentException.class,
                    () -> file.buildColumnReaders(ColumnProjection.all())
                            .filter(eq("key", 1))
                            .build(),
                    "key",
                    "give a String");
        }
    }
}
