package dev.inlay.table;

import static dev.inlay.table.TableTools.binaryCol;
import static dev.inlay.table.TableTools.byteCol;
import static dev.inlay.table.TableTools.dateCol;
import static dev.inlay.table.TableTools.decimalCol;
import static dev.inlay.table.TableTools.instantCol;
import static dev.inlay.table.TableTools.intCol;
import static dev.inlay.table.TableTools.localDateTimeCol;
import static dev.inlay.table.TableTools.longCol;
import static dev.inlay.table.TableTools.newTable;
import static dev.inlay.table.TableTools.nullableBooleanCol;
import static dev.inlay.table.TableTools.nullableDoubleCol;
import static dev.inlay.table.TableTools.nullableFloatCol;
import static dev.inlay.table.TableTools.nullableIntCol;
import static dev.inlay.table.TableTools.nullableLongCol;
import static dev.inlay.table.TableTools.nullableShortCol;
import static dev.inlay.table.TableTools.stringCol;
import static dev.inlay.table.TableTools.timeCol;
import static dev.inlay.table.TableTools.uuidCol;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.schema.FileSchema;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.ParquetJava;
import dev.inlay.writer.WriterConfig;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetToolsTest {
    private static final Path EVERYDAY = Path.of("src/test/resources/everyday");

    private static final Table SOURCE = newTable(
            stringCol("X", "A", "B", "B", "C", "B", "A", "B", "B", "C"),
            intCol("Y", 2, 4, 2, 1, 2, 3, 4, 2, 3),
            intCol("Z", 55, 76, 20, 4, 230, 50, 73, 137, 214));
    private static final List<String> SOURCE_ROWS =
            List.of("A|2|55", "B|4|76", "B|2|20", "C|1|4", "B|2|230", "A|3|50", "B|4|73", "B|2|137", "C|3|214");

    @TempDir
    Path folder;

    @Test
    void writesSnappyByDefault() {
        Path path = folder.resolve("data/output.parquet");
        ParquetTools.writeTable(SOURCE, path.toString());
        assertEquals(SOURCE_ROWS, DuckDb.texts("FROM %s", path));
        assertEquals("SNAPPY", codec(path));
        assertEquals(SOURCE, ParquetTools.readTable(path.toString()));
    }

    @Test
    void writesGzipWhenInstructed() {
        Path path = folder.resolve("data/output_GZIP.parquet");
        ParquetTools.writeTable(SOURCE, path.toString(), ParquetTools.GZIP);
        assertEquals(SOURCE_ROWS, DuckDb.texts("FROM %s", path));
        assertEquals("GZIP", codec(path));
    }

    @Test
    void everyOverloadHonoursItsArguments() {
        Path path = folder.resolve("t.parquet");
        File file = path.toFile();
        String name = path.toString();
        TableDefinition onlyY = TableDefinition.of(ColumnDefinition.ofInt("Y"));
        ParquetInstructions zstd = ParquetTools.ZSTD;
        Map<String, List<Consumer<Table>>> overloads = Map.of(
                "3 SNAPPY",
                List.of(
                        t -> ParquetTools.writeTable(t, name),
                        t -> ParquetTools.writeTable(t, file),
                        t -> ParquetTools.writeTable(t, path)),
                "1 SNAPPY",
                List.of(
                        t -> ParquetTools.writeTable(t, name, onlyY),
                        t -> ParquetTools.writeTable(t, file, onlyY),
                        t -> ParquetTools.writeTable(t, path, onlyY)),
                "3 ZSTD",
                List.of(
                        t -> ParquetTools.writeTable(t, name, zstd),
                        t -> ParquetTools.writeTable(t, file, zstd),
                        t -> ParquetTools.writeTable(t, path, zstd)),
                "1 ZSTD",
                List.of(
                        t -> ParquetTools.writeTable(t, name, onlyY, zstd),
                        t -> ParquetTools.writeTable(t, file, onlyY, zstd),
                        t -> ParquetTools.writeTable(t, path, onlyY, zstd)));
        overloads.forEach((expected, writes) -> writes.forEach(write -> {
            write.accept(SOURCE);
            assertEquals(expected, ParquetTools.readTable(file).columns().size() + " " + codec(path));
            assertTrue(file.delete());
        }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"SNAPPY", "UNCOMPRESSED", "GZIP", "ZSTD", "LZ4_RAW", "LZ4", "LZO"})
    void parquetJavaReadsEveryCodec(String codec) throws Exception {
        // More than one of Hadoop's 256 KiB blocks in a page.
        String[] text = IntStream.range(0, 3_000)
                .mapToObj(row -> ("row " + row).repeat(20))
                .toArray(String[]::new);
        Table table = newTable(stringCol("text", text));
        Path path = folder.resolve("t.parquet");
        ParquetTools.writeTable(table, path, (ParquetInstructions)
                ParquetTools.class.getField(codec).get(null));
        assertEquals(codec, codec(path));
        assertEquals(
                List.of(text),
                ParquetJava.groups(path).stream()
                        .map(row -> row.getString("text", 0))
                        .toList());
        assertEquals(table, ParquetTools.readTable(path));
    }

    @Test
    void duckDbReadsEveryType() {
        Table table = newTable(
                nullableBooleanCol("flag", true, null),
                byteCol("tiny", Byte.MIN_VALUE, (byte) 0).withNulls(false, true),
                nullableShortCol("small", Short.MIN_VALUE, null),
                nullableIntCol("a.b", Integer.MIN_VALUE, null),
                nullableLongCol("big", Long.MAX_VALUE, null),
                nullableFloatCol("single", 1.5f, null),
                nullableDoubleCol("double", -0.0, null),
                stringCol("text", "größe", null),
                binaryCol("bytes", new byte[] {-1, 0}, null),
                uuidCol("key", UUID.fromString("f0e1d2c3-b4a5-4697-8879-6a5b4c3d2e1f"), null),
                decimalCol("price", new BigDecimal("-12345678901234567890.25"), null),
                dateCol("day", LocalDate.of(1582, 10, 10), null),
                timeCol("time", LocalTime.of(23, 59, 58, 123_456_000), null),
                instantCol("at", Instant.parse("1969-12-31T23:59:58.5Z"), null),
                localDateTimeCol("local", LocalDateTime.parse("2031-03-04T05:06:07.123456789"), null));
        Path path = folder.resolve("t.parquet");
        ParquetTools.writeTable(table, path);
        assertEquals(
                List.of(
                        "true|-128|-32768|-2147483648|9223372036854775807|1.5|-0.0|größe|\\xFF\\x00"
                                + "|f0e1d2c3-b4a5-4697-8879-6a5b4c3d2e1f|-12345678901234567890.25|1582-10-10"
                                + "|23:59:58.123456|1969-12-31 23:59:58.5+00|2031-03-04 05:06:07.123456789",
                        "null" + "|null".repeat(14)),
                DuckDb.texts("FROM %s", path));
        assertEquals(table, ParquetTools.readTable(path));
    }

    @Test
    void nullsKeepTheirRowsAcrossBatchesAndRowGroups() {
        int rows = 50_001;
        boolean[] nulls = new boolean[rows];
        IntStream.range(0, rows).forEach(row -> nulls[row] = row % 7 == 3 || row / 5_000 == 2);
        long[] ids = LongStream.range(0, rows).toArray();
        Table table = newTable(
                longCol("id", ids),
                longCol("n", ids).withNulls(nulls),
                stringCol("s", LongStream.of(ids).mapToObj(Long::toString).toArray(String[]::new))
                        .withNulls(nulls));
        Path path = folder.resolve("t.parquet");
        ParquetTools.writeTable(
                table,
                path,
                new ParquetInstructions(
                        WriterConfig.builder().rowGroupTargetRows(20_000).build()));
        assertEquals(List.of("3"), DuckDb.texts("SELECT num_row_groups FROM parquet_file_metadata(%s)", path));
        assertEquals(
                List.of("50001"),
                DuckDb.texts(
                        "SELECT count(*) FROM %s WHERE if(mod(id, 7) = 3 OR id // 5000 = 2, n IS NULL AND s IS NULL, n = id AND s = id::VARCHAR)",
                        path));
        assertEquals(table, ParquetTools.readTable(path));
    }

    @Test
    void anEmptyTableKeepsItsColumns() {
        Table empty = newTable(intCol("n"), stringCol("s"));
        Path path = folder.resolve("t.parquet");
        ParquetTools.writeTable(empty, path);
        assertEquals(List.of("0|0"), DuckDb.texts("SELECT count(n), count(s) FROM %s", path));
        assertEquals(empty, ParquetTools.readTable(path));
    }

    @Test
    void aDefinitionSelectsOrdersAndTypes() {
        Path path = folder.resolve("t.parquet");
        ParquetTools.writeTable(
                SOURCE,
                path,
                TableDefinition.of(
                        ColumnDefinition.ofDecimal("Z", 9, 2),
                        ColumnDefinition.ofByte("Y").required()));
        assertEquals(
                List.of("55.00|2|DECIMAL(9,2)|TINYINT"),
                DuckDb.texts("SELECT *, typeof(Z), typeof(Y) FROM %s LIMIT 1", path));
        assertEquals(
                List.of("REQUIRED"),
                DuckDb.texts("SELECT repetition_type FROM parquet_schema(%s) WHERE name = 'Y'", path));

        Table withNulls = newTable(ParquetTools.readTable(path, "Y")
                .column("Y")
                .withNulls(true, true, true, true, true, true, true, true, false));
        ParquetTools.writeTable(withNulls, path);
        assertEquals(List.of("1|3"), DuckDb.texts("SELECT count(Y), sum(Y) FROM %s", path));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            optional int32 missing;                    | no column missing
            optional int32 text;                       | Column text holds STRING, but the definition asks for INT
            required int32 count;                      | Field count
            optional int32 count (INTEGER(8,true));    | Field count is INT8, and 300 is out of its range
            optional int32 count (INTEGER(8,false));   | Field count is UINT8, and 300 is out of its range
            optional float big;                        | Field big is FLOAT, which would lose precision
            optional int64 at (TIMESTAMP(MILLIS,true));| Field at is UTC TIMESTAMP(MILLIS), which would lose precision
            optional int96 at;                         | Field at
            """)
    void aMismatchNamesTheColumnAndChangesNothing(String field, String problem) throws IOException {
        Table table = newTable(
                stringCol("text", "a", "b"),
                nullableIntCol("count", 300, null),
                longCol("big", 1, Long.MAX_VALUE - 1),
                instantCol("at", Instant.EPOCH, Instant.EPOCH.plusNanos(1)));
        TableDefinition definition = TableDefinition.of(FileSchema.parse("message m {" + field + "}"));
        Path old = folder.resolve("old.parquet");
        ParquetTools.writeTable(SOURCE, old);
        byte[] before = Files.readAllBytes(old);
        for (Path path : List.of(old, folder.resolve("new/deeper/t.parquet"))) {
            String message = assertThrows(
                            IllegalArgumentException.class, () -> ParquetTools.writeTable(table, path, definition))
                    .getMessage();
            assertTrue(message.contains(problem), message);
        }
        assertEquals(List.of(old), contents());
        assertArrayEquals(before, Files.readAllBytes(old));
    }

    @Test
    void theNameMustEndInParquet() throws IOException {
        Path path = folder.resolve("new/t.csv");
        assertEquals(
                "The name of " + path + " must end in .parquet",
                assertThrows(IllegalArgumentException.class, () -> ParquetTools.writeTable(SOURCE, path))
                        .getMessage());
        assertEquals(List.of(), contents());
    }

    @Test
    void aFailingWriterNeverRemovesAnothersFile() throws IOException {
        Table broken = newTable(stringCol("s", "unpaired \uD800"));
        List<Path> expected = new ArrayList<>();
        for (int round = 10; round < 50; round++) {
            Path shared = folder.resolve(round + "/shared");
            CompletableFuture<?> failing = CompletableFuture.runAsync(() -> assertThrows(
                    IllegalArgumentException.class,
                    () -> ParquetTools.writeTable(broken, shared.resolve("bad.parquet"))));
            ParquetTools.writeTable(SOURCE, shared.resolve("good.parquet"));
            failing.join();
            expected.addAll(List.of(shared.getParent(), shared, shared.resolve("good.parquet")));
        }
        assertEquals(expected, contents());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pandas_frame",
                "unsigned",
                "decimals_fixed",
                "timestamps_pre_epoch",
                "dictionary_fallback",
                "float_statistics",
                "duckdb_zero_rows"
            })
    void aForeignFileIsCopiedExactly(String name) {
        Path original = EVERYDAY.resolve(name + ".parquet");
        Path copy = folder.resolve("copy.parquet");
        ParquetTools.writeTable(ParquetTools.readTable(original), copy);
        assertEquals(DuckDb.texts("FROM %s", original), DuckDb.texts("FROM %s", copy));
    }

    @Test
    void foreignTypesKeepTheirValues() {
        Table unsigned = ParquetTools.readTable(EVERYDAY.resolve("unsigned.parquet"), "u64", "u32");
        assertEquals(
                new BigInteger("18446744073709551615"),
                unsigned.columns().get(0).get(3));
        assertEquals(4_294_967_295L, unsigned.column("u32").getLong(3));

        Table int96 = ParquetTools.readTable(EVERYDAY.resolve("timestamps_int96.parquet"));
        assertEquals(
                Instant.parse("9999-12-31T23:59:59.999999Z"),
                int96.column("far").get(3));
        Table others = ParquetTools.readTable(EVERYDAY.resolve("arrow_types.parquet"), "half", "raw", "key");
        assertEquals(65504f, others.column("half").getFloat(2));
        for (Table table : List.of(int96, others)) {
            ParquetTools.writeTable(table, folder.resolve("t.parquet"));
            assertEquals(table, ParquetTools.readTable(folder.resolve("t.parquet")));
        }
    }

    @Test
    void aNestedColumnIsRefusedByName() {
        String message = assertThrows(
                        IllegalArgumentException.class,
                        () -> ParquetTools.readTable(EVERYDAY.resolve("arrow_types.parquet")))
                .getMessage();
        assertTrue(message.startsWith("Column vector is nested"), message);
    }

    private static String codec(Path path) {
        return String.join(",", DuckDb.texts("SELECT DISTINCT compression FROM parquet_metadata(%s)", path));
    }

    private List<Path> contents() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.skip(1).sorted().toList();
        }
    }
}
