package dev.inlay.reliability;

import static dev.inlay.filter.FilterPredicate.eq;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.reader.ReaderBuilder;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.testing.Corpus;
import dev.inlay.testing.Inlay;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files with one fault each that a real writer has shipped. */
class WriterFaultsTest {
    private static InputFile file(String name) {
        return InputFile.of(Path.of("src/test/resources/quirks", name + ".parquet"));
    }

    private static List<Map<String, Object>> read(String name, Consumer<ReaderBuilder<?>> options) throws IOException {
        return Inlay.read(List.of(file(name)), options);
    }

    private static List<Integer> ids(String name, Consumer<ReaderBuilder<?>> options) throws IOException {
        return read(name, options).stream()
                .map(row -> ((Number) row.get("id")).intValue())
                .toList();
    }

    private static List<Integer> matching(String name, FilterPredicate filter) throws IOException {
        return ids(name, rows -> rows.filter(filter));
    }

    @Test
    void aMultipliedNullCountIsIgnored() throws IOException {
        assertEquals(
                50_000,
                read("polars-null-count/tags", rows -> rows.filter(eq("tag", "red")))
                        .size());
        assertEquals(
                150_000,
                read("polars-null-count/tags", rows -> rows.filter(FilterPredicate.isNotNull("tag")))
                        .size());
    }

    @Test
    void wrongBoundsAndCountsLoseNoRows() throws IOException {
        assertEquals(List.of(1, 3), matching("truncated-page-max/services", eq("tag", "warehouse-dispatch-service")));
        assertEquals(List.of(0), matching("old-decimal-bounds/prices", eq("price", new BigDecimal("0.50"))));
        assertEquals(List.of(1, 3), matching("arrow-dictionary-statistics/categorical", FilterPredicate.isNull("tag")));
    }

    @Test
    void wrongPageIndexesAreDropped() throws IOException {
        assertEquals(2, matching("go-page-index/trees", eq("tag", "elm")).size());
        assertEquals(List.of(55), matching("go-offset-index/lists", eq("id", 55)));
        assertEquals(
                read("go-offset-index/lists", rows -> {}).subList(55, 56),
                read("go-offset-index/lists", rows -> rows.skip(55).limit(1)));
        assertEquals(List.of(4), matching("parquetjs-page-index/tags", eq("id", 4)));
    }

    @Test
    void whatDecodingDoesNotNeedIsNotRefused() throws IOException {
        assertEquals(12, read("footer-row-count/appended", rows -> {}).size());
        assertEquals(500, read("v2-flag-uncompressed/snappy", rows -> {}).size());
        assertEquals(List.of(1, 2, 3), ids("empty-group/top", rows -> {}));
        assertEquals(List.of(1, 2, 3), ids("typed-metadata/ids", rows -> {}));
    }

    @Test
    void prefixesRunOnFromPageToPage() throws IOException {
        List<Map<String, Object>> all = read("delta-strings-old-java/keys", rows -> {});
        assertEquals(2000, all.size());
        assertTrue(all.get(1999).containsValue("item-2999"));
        assertEquals(all.subList(1990, 2000), read("delta-strings-old-java/keys", rows -> rows.skip(1990)));
    }

    @Test
    void anAbsurdColumnIsRefusedOnlyWhenRead() throws IOException {
        String name = "huge-decimal-scale/export";
        String message = assertThrows(ParquetReadException.class, () -> read(name, rows -> {}))
                .getMessage();
        assertTrue(message.contains("column amount: its decimal scale is 2147483647"), message);
        assertTrue(ids(name, rows -> rows.projection(ColumnProjection.columns("id")))
                        .size()
                > 0);
    }

    @ParameterizedTest
    @CsvSource({
        "polars-null-count/tags, null count",
        "truncated-page-max/services, above the maximum",
        "old-decimal-bounds/prices, a value lies",
        "go-page-index/trees, number of pages",
        "go-offset-index/lists, offset index"
    })
    void theCheckNamesTheFault(String name, String fault) {
        String message = assertThrows(ParquetReadException.class, () -> Inlay.verifyMetadata(file(name)))
                .getMessage();
        assertTrue(message.contains(fault), message);
    }

    @Test
    void theCheckDoesNotHoldCorrectedValuesAgainstStoredBounds() throws IOException {
        Inlay.verifyMetadata(file("hive-calendar/dates"));
        Inlay.verifyMetadata(file("drill-dates/dates"));
    }

    @Test
    void theCheckPassesEverydayFiles() throws IOException {
        for (Path file : Corpus.everydayFiles()) {
            Inlay.verifyMetadata(InputFile.of(file));
        }
    }
}
