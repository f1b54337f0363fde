package dev.inlay.processor;

import static dev.inlay.testing.Failures.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.InvalidValueException;
import dev.inlay.ParquetReadException;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Failures;
import dev.inlay.writer.DatasetWriter;
import dev.inlay.writer.DatasetWriter.ExistingData;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Folders of files, through generated writers and readers. */
@NullUnmarked
class DatasetTest {
    private static final List<String> COUNTRIES =
            Arrays.asList("NO", "../x", "a/b=c %41", " ", null, "NULL", "__HIVE_DEFAULT_PARTITION__");
    private static final List<Sale> SALES = IntStream.range(0, 700)
            .mapToObj(i -> new Sale(i, COUNTRIES.get(i % 7), LocalDate.of(2031, 1, 1 + i % 2), "n" + i))
            .toList();

    @TempDir
    Path folder;

    @ParquetRecord
    record Sale(long id, String country, LocalDate day, String note) {}

    @ParquetRecord
    record SaleId(long id) {}

    private Path sales() {
        return folder.resolve("in/sales");
    }

    private DatasetWriter.Builder<Sale> dataset() {
        return SaleWriter.dataset(sales()).partitionBy(SaleSchema.country(), SaleSchema.day());
    }

    private static List<Sale> sorted(List<Sale> sales) {
        return sales.stream().sorted(Comparator.comparing(Sale::id)).toList();
    }

    @Test
    void partitionsRoundTripAndDuckDbReadsThem() throws IOException {
        dataset().maxFileRows(20).writeAll(SALES);
        assertEquals(SALES, sorted(SaleReader.readAll(sales())));
        assertEquals(14 * 3, InputFile.list(sales()).size());
        assertTrue(Failures.contents(folder).stream()
                .skip(1)
                .allMatch(path -> path.startsWith(Path.of("in/sales").toString()) && !path.contains(".inlay")));
        assertEquals(
                SALES.stream()
                        .map(sale -> sale.id() + "|" + sale.country() + "|" + sale.day())
                        .toList(),
                DuckDb.texts(
                        "SELECT id, country, day FROM read_parquet(%s, hive_partitioning = true) ORDER BY id",
                        sales().resolve("*/*/*.parquet")));
    }

    @Test
    void readsWhatDuckDbPartitions() throws IOException {
        DuckDb.write(
                folder.resolve("duck"),
                "FROM (VALUES (1, 'a b/c', DATE '2031-01-02', 'x'), (2, NULL, DATE '2031-01-03', NULL)) t(id, country, day, note)",
                "PARTITION_BY (country, day)");
        assertEquals(
                List.of(
                        new Sale(1, "a b/c", LocalDate.of(2031, 1, 2), "x"),
                        new Sale(2, null, LocalDate.of(2031, 1, 3), null)),
                sorted(SaleReader.readAll(folder.resolve("duck"))));
    }

    @Test
    void aFilterOpensOnlyItsPartitionsAndAForeignFileIsAnError() throws IOException {
        dataset().writeAll(SALES);
        Files.writeString(sales().resolve("_SUCCESS"), "");
        Files.writeString(sales().resolve("country=NO/day=2031-01-01/notes.txt"), "not Parquet at all");
        LocalDate second = LocalDate.of(2031, 1, 2);
        assertEquals(
                SALES.stream()
                        .filter(sale -> sale.day().equals(second) && sale.id() < 50)
                        .toList(),
                sorted(SaleReader.from(sales())
                        .where(SaleSchema.day().eq(second).and(SaleSchema.id().lt(50)))
                        .readAll()));
        assertEquals(
                350,
                SaleIdReader.from(sales())
                        .where(FilterPredicate.gtEq("day", second))
                        .readAll()
                        .size());
        assertEquals(
                100,
                SaleReader.from(sales())
                        .where(SaleSchema.country().isNull())
                        .readAll()
                        .size());
        assertFails(ParquetReadException.class, () -> SaleReader.readAll(sales()), "notes.txt is not a Parquet file");
        assertFails(
                IOException.class,
                () -> dataset().existingData(ExistingData.REPLACE_ALL).open(),
                "notes.txt");
    }

    @Test
    void existingDataIsReplacedOnlyOnRequest() throws IOException {
        dataset().writeAll(SALES);
        assertFails(IOException.class, () -> dataset().open(), "holds data already", "existingData");
        dataset().existingData(ExistingData.APPEND).writeAll(SALES.subList(0, 1));
        assertEquals(701, SaleReader.readAll(sales()).size());
        dataset().existingData(ExistingData.REPLACE_PARTITIONS).writeAll(SALES.subList(0, 1));
        assertEquals(651, SaleReader.readAll(sales()).size());
        dataset().existingData(ExistingData.REPLACE_ALL).writeAll(SALES.subList(0, 1));
        assertEquals(SALES.subList(0, 1), SaleReader.readAll(sales()));
        assertEquals(3, Failures.contents(sales()).size());
    }

    @Test
    void aFailureLeavesTheFolderAsItWas() throws IOException {
        List<Sale> bad = Stream.concat(SALES.stream(), Stream.of(new Sale(0, "NO", null, "\ud800")))
                .toList();
        assertFails(InvalidValueException.class, () -> dataset().maxFileRows(5).writeAll(bad), "Field note");
        assertEquals(List.of(), Failures.contents(folder));
        dataset().writeAll(SALES);
        List<String> before = Failures.contents(folder);
        List<Sale> unnameable = List.of(new Sale(1, "new", null, null), new Sale(2, "x".repeat(5000), null, null));
        assertFails(
                InvalidValueException.class,
                () -> dataset().existingData(ExistingData.REPLACE_ALL).writeAll(unnameable),
                "255");
        assertEquals(before, Failures.contents(folder));
    }

    @Test
    void smallBudgetsLoseNothing() throws IOException {
        dataset().memoryBytes(30_000).maxOpenFiles(9).maxFileBytes(1500).writeAll(SALES);
        assertEquals(SALES, sorted(SaleReader.readAll(sales())));
    }

    @Test
    void aParallelStreamKeepsTheOrder() throws IOException {
        Path file = folder.resolve("one.parquet");
        SaleWriter.writeAll(
                file, SALES, WriterConfig.builder().rowGroupTargetRows(50).build());
        SaleWriter.dataset(sales()).maxFileRows(60).writeAll(SALES);
        for (Path source : List.of(file, sales())) {
            try (SaleReader reader = SaleReader.open(source)) {
                assertEquals(SALES, reader.stream().parallel().toList());
            }
            try (SaleReader reader = SaleReader.open(source)) {
                assertTrue(StreamSupport.stream(reader.spliterator().trySplit(), false)
                                .count()
                        < 400);
            }
            try (SaleReader reader = SaleReader.from(source).skip(10).limit(600).open()) {
                assertEquals(SALES.subList(10, 610), reader.stream().parallel().toList());
            }
        }
    }

    @Test
    void aBlockThatThrowsLeavesTheOldFile() throws IOException {
        Path file = folder.resolve("one.parquet");
        SaleWriter.writeAll(file, SALES);
        assertThrows(
                IOException.class,
                () -> SaleWriter.writeTo(file, writer -> {
                    writer.write(SALES.get(0));
                    throw new IOException("the source failed");
                }));
        assertThrows(
                ArithmeticException.class,
                () -> SaleWriter.writeAll(file, Stream.of(1, 0).map(i -> SALES.get(1 / i))));
        assertEquals(SALES, SaleReader.readAll(file));
        assertEquals(List.of("one.parquet"), Failures.contents(folder));
    }
}
