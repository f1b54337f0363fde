package dev.inlay.reader;

import static dev.inlay.testing.Failures.assertFails;
import static dev.inlay.testing.Plain.entry;
import static dev.inlay.testing.Plain.list;
import static dev.inlay.testing.Plain.struct;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.row.PqInterval;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.Corpus;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.Plain;
import dev.inlay.writer.ParquetFileWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The results that {@code everyday/README.md} gives, and those of apache/parquet-testing that pyarrow cannot confirm. */
class EverydayFilesTest {
    private static List<Map<String, Object>> rows(String file) throws IOException {
        return Inlay.read(Corpus.everyday(file));
    }

    private static List<Object> column(String file, String name) throws IOException {
        return Plain.column(rows(file), name);
    }

    @Test
    void pandasFrame() throws IOException {
        assertEquals(list("L", "S", null, "M", "S"), column("pandas_frame", "size"));
        assertEquals(9007199254740993L, column("pandas_frame", "visits_masked").get(3));
        assertEquals(Collections.nCopies(5, null), column("pandas_frame", "note"));
        assertEquals(
                LocalDateTime.parse("2031-03-04T05:06:07.123456789"),
                column("pandas_frame", "seen").get(0));
        assertEquals(
                Instant.parse("2031-03-04T04:06:07.123456789Z"),
                column("pandas_frame", "seen_oslo").get(0));
    }

    @Test
    void namesStayApart() throws IOException {
        Map<String, Object> row = rows("column_names").get(0);
        assertEquals(
                "[1, 901, 21, 31, 41, 51]",
                list(
                                row.get("box.width"),
                                ((Map<?, ?>) row.get("box")).get("width"),
                                row.get("ID"),
                                row.get("id"),
                                row.get("größe"),
                                row.get("名前"))
                        .toString());
    }

    @Test
    void emptyFilesAndRowGroups() throws IOException {
        assertEquals(List.of(), rows("zero_rows"));
        assertEquals(List.of(), rows("duckdb_zero_rows"));
        assertEquals(
                "[[0, ash, [x]], [1, null, []], [2, yew, null]]",
                rows("empty_row_groups").stream().map(Map::values).toList().toString());
    }

    @Test
    void rowsRunOnAcrossPagesAlsoWhenSkipped() throws IOException {
        List<Map<String, Object>> rows = rows("java_rows_split_by_pages");
        String name = rows.get(0).keySet().stream()
                .filter(key -> rows.get(0).get(key) instanceof List)
                .findFirst()
                .orElseThrow();
        assertEquals(
                list(3, 0, null, 40, 1, 9),
                Plain.column(rows, name).stream()
                        .map(items -> items == null ? null : ((List<?>) items).size())
                        .toList());
        for (int skip = 0; skip < rows.size(); skip++) {
            int skipped = skip;
            assertEquals(
                    rows.subList(skip, rows.size()),
                    Inlay.readColumns(
                            InputFile.of(Corpus.everyday("java_rows_split_by_pages")),
                            builder -> builder.skip(skipped).batchSize(1)));
        }
    }

    @Test
    void numbersKeepTheirMagnitude() throws IOException {
        assertTrue(rows("unsigned")
                .get(3)
                .values()
                .containsAll(list(255, 65535, 4294967295L, new BigInteger("18446744073709551615"))));
        assertEquals(list(1.5f, -0.0f, 65504f), column("arrow_types", "half"));
        assertEquals(new PqInterval(14, 3, 4000), column("duckdb_types", "span").get(0));
        assertEquals(list(new BigDecimal("-0.01"), new BigDecimal("12.50"), null), column("duckdb_types", "price"));
    }

    @Test
    void oldAndDistantTimes() throws IOException {
        assertEquals(
                LocalDate.of(1582, 10, 10),
                column("timestamps_pre_epoch", "day").get(1));
        assertEquals(
                Instant.ofEpochSecond(0, -1), column("timestamps_int96", "fine").get(0));
        assertEquals(
                "[0001-01-01T00:00:00Z, 1600-02-29T12:00:00Z, 2263-01-01T00:00:00Z, 9999-12-31T23:59:59.999999Z, null]",
                column("timestamps_int96", "far").toString());
    }

    @Test
    void nullsAtEveryDepthAndLegacyLists() throws IOException {
        assertEquals(
                "[null, [], [null], [[]], [[null]], [[1, 2], null, [], [3]]]",
                column("nested_nulls_item", "grid").toString());
        assertTrue(rows("java_legacy_lists")
                .get(0)
                .values()
                .containsAll(list(
                        list(1, 2),
                        list("a", null),
                        list(struct("v", 5), struct("v", 6)),
                        list(7, 8),
                        list(entry("k", 1), entry("n", null)))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dictionary_fallback",
                "decimals_fixed",
                "page_v2_nulls",
                "float_statistics",
                "codec_per_column",
                "java_v2_enum_truncated",
                "duckdb_v2_wide_int32_delta",
                "timestamps_pre_epoch"
            })
    void duckDbFindsACopyEqual(String name, @TempDir Path folder) throws IOException {
        Path copy = folder.resolve("copy.parquet");
        Inlay.copyColumns(InputFile.of(Corpus.everyday(name)), OutputFile.of(copy), 77);
        assertEquals(DuckDb.texts("FROM %s", Corpus.everyday(name)), DuckDb.texts("FROM %s", copy));
    }

    @Test
    void sparksLegacyCalendarIsRefusedForOldDatesOnly() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ParquetFileWriter writer = ParquetFileWriter.create(
                OutputFile.of(out), FileSchema.parse("message m { required int32 day (DATE); }"))) {
            writer.keyValueMetadata("org.apache.spark.legacyDateTime", "")
                    .columnWriter()
                    .writeBatch(2, batch -> batch.ints("day", new int[] {1, -200_000}));
        }
        try (ParquetFileReader file = ParquetFileReader.open(InputFile.of(ByteBuffer.wrap(out.toByteArray())))) {
            RowReader rows = file.rowReader();
            rows.next();
            assertEquals(LocalDate.ofEpochDay(1), rows.getDate(0));
            rows.next();
            assertFails(ParquetReadException.class, () -> rows.getDate(0), "column day, row 1", "legacy calendar");
        }
    }

    @Test
    @Tag("slow")
    void aChunkAboveTwoGigabytesIsRead() throws IOException {
        ReaderConfig config =
                ReaderConfig.builder().maxPageBytes(Integer.MAX_VALUE).build();
        try (ParquetFileReader file =
                ParquetFileReader.open(InputFile.of(Corpus.apache("large_string_map.brotli.parquet.huge")), config)) {
            RowReader rows = file.rowReader();
            for (int row = 0; row < 2; row++) {
                rows.next();
                assertEquals(
                        1 << 30,
                        rows.getMap(0).getEntries().get(0).getStringKey().length());
            }
            assertFalse(rows.hasNext());
        }
    }
}
