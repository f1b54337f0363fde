package dev.inlay.writer;

import static dev.inlay.testing.Failures.assertFails;
import static dev.inlay.writer.DatasetWriter.ExistingData.APPEND;
import static dev.inlay.writer.DatasetWriter.ExistingData.REFUSE;
import static dev.inlay.writer.DatasetWriter.ExistingData.REPLACE_ALL;
import static dev.inlay.writer.DatasetWriter.ExistingData.REPLACE_PARTITIONS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.SchemaIncompatibleException;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Failures;
import dev.inlay.testing.Sales;
import dev.inlay.testing.Sales.Sale;
import dev.inlay.writer.DatasetWriter.ExistingData;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Writers that share a folder neither destroy nor double each other's rows. */
class DatasetConflictTest {
    @TempDir
    Path folder;

    private DatasetWriter<Sale> started(ExistingData mode, long firstId, String... cities) throws IOException {
        DatasetWriter<Sale> writer = Sales.dataset(folder, mode).open();
        writer.writeAll(Sales.of(firstId, cities));
        return writer;
    }

    private DatasetWriter.Builder<Object> ofOneColumn(String column, ExistingData mode) {
        FileSchema schema = FileSchema.parse("message m { " + column + "; optional binary city (STRING); }");
        return DatasetWriter.to(
                        folder, schema, (row, value) -> row.setValue(0, value).setString(1, "a"))
                .partitionBy("city")
                .existingData(mode);
    }

    @ParameterizedTest
    @EnumSource(names = {"REPLACE_ALL", "REPLACE_PARTITIONS"})
    void aReplaceKeepsWhatWasAppendedAfterItOpened(ExistingData mode) throws IOException {
        started(APPEND, 1, "a").commit();

        DatasetWriter<Sale> replace = started(mode, 2, "a");
        started(APPEND, 3, "a", "b").commit();
        replace.commit();

        assertEquals(List.of("2|a", "3|a", "4|b"), Sales.inDuckDb(folder));
    }

    @ParameterizedTest
    @CsvSource({
        "REFUSE, REFUSE, b",
        "APPEND, REFUSE, b",
        "REPLACE_ALL, REPLACE_ALL, b",
        "REFUSE, REPLACE_ALL, b",
        "REPLACE_PARTITIONS, REPLACE_ALL, b",
        "REPLACE_ALL, REPLACE_PARTITIONS, a",
        "REPLACE_PARTITIONS, REPLACE_PARTITIONS, a"
    })
    void theSecondOfTwoWritersThatWouldMixIsRefused(ExistingData first, ExistingData second, String city)
            throws IOException {
        try (DatasetWriter<Sale> loser = started(second, 2, city)) {
            started(first, 1, "a").commit();

            assertFails(ConflictException.class, loser::commit, "conflict", "nothing was published");
        }

        assertEquals(List.of("1|a"), Sales.inDuckDb(folder));
        assertEquals(2, Failures.contents(folder).size());
    }

    @Test
    void aReplaceOfFilesThatAreGoneIsRefused() throws IOException {
        started(APPEND, 1, "a").commit();
        DatasetWriter<Sale> loser = started(REPLACE_PARTITIONS, 2, "a");

        started(REPLACE_ALL, 3, "b").commit();

        assertFails(ConflictException.class, loser::commit, "has removed city=a/");
        assertEquals(List.of("3|b"), Sales.inDuckDb(folder));
    }

    @Test
    void writersOfDifferentPartitionsBothSucceed() throws IOException {
        started(REFUSE, 1, "a", "b", "c").commit();
        DatasetWriter<Sale> slow = started(REPLACE_PARTITIONS, 4, "a");

        started(REPLACE_PARTITIONS, 5, "b").commit();
        slow.commit();

        assertEquals(List.of("3|c", "4|a", "5|b"), Sales.inDuckDb(folder));
    }

    static Stream<Arguments> spellings() {
        return Stream.of(
                Arguments.of("binary k (STRING)", "New York", "New%20York", "New%20york"),
                Arguments.of("binary k (STRING)", "Tromsø", "Troms%C3%B8", "Tromso"),
                Arguments.of("binary k (STRING)", "1", "%31", "01"),
                Arguments.of("int32 k", 7, "07", "70"),
                Arguments.of("int32 k", null, "NULL", "0"),
                Arguments.of("double k", 1.0, "1", "1.5"),
                Arguments.of("boolean k", true, "True", "false"),
                Arguments.of("int64 k (DECIMAL(9,2))", new BigDecimal("1.50"), "1.5", "1.05"),
                Arguments.of(
                        "int64 k (TIMESTAMP(MICROS,false))",
                        LocalDateTime.of(2031, 1, 2, 3, 4),
                        "2031-01-02%2003%3A04%3A00.000000",
                        "2031-01-02%2003%3A04%3A01"));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void aPartitionIsReplacedHoweverItIsSpelled(String column, Object value, String same, String other)
            throws IOException {
        DuckDb.write(Files.createDirectory(folder.resolve("k=" + same)).resolve("0.parquet"), "SELECT 1::BIGINT id");
        DuckDb.write(Files.createDirectory(folder.resolve("k=" + other)).resolve("0.parquet"), "SELECT 2::BIGINT id");
        FileSchema schema = FileSchema.parse("message m { required int64 id; optional " + column + "; }");

        DatasetWriter.<Optional<Object>>to(
                        folder, schema, (row, key) -> row.setLong(0, 3).setValue(1, key.orElse(null)))
                .partitionBy("k")
                .existingData(REPLACE_PARTITIONS)
                .writeAll(List.of(Optional.ofNullable(value)));

        assertEquals(List.of(2L, 3L), Sales.sortedIds(folder));
        assertTrue(Files.notExists(folder.resolve("k=" + same)));
    }

    @Test
    void aFolderTimeWithoutAnOffsetIsNotReplacedAsAnInstant() throws IOException {
        Path local = Files.createDirectory(folder.resolve("k=2024-01-02 11%3A00%3A00"));
        DuckDb.write(local.resolve("0.parquet"), "SELECT 1::BIGINT id");
        FileSchema schema =
                FileSchema.parse("message m { required int64 id; optional int64 k (TIMESTAMP(MICROS,true)); }");
        var dataset = DatasetWriter.to(
                        folder, schema, (row, key) -> row.setLong(0, 3).setValue(1, key))
                .partitionBy("k");

        assertFails(SchemaIncompatibleException.class, dataset.existingData(REPLACE_PARTITIONS)::open, "no offset");
        assertEquals(List.of(1L), Sales.sortedIds(folder));
    }

    @ParameterizedTest
    @EnumSource(names = {"APPEND", "REPLACE_PARTITIONS"})
    void anotherLayoutOrTypeIsRefusedBeforeTheWork(ExistingData mode) throws IOException {
        started(REFUSE, 1, "a").commit();
        List<String> before = Failures.contents(folder);

        assertFails(
                SchemaIncompatibleException.class,
                Sales.dataset(folder, mode).partitionBy("id")::open,
                "partitioned by [city], but the new files by [id]",
                "REPLACE_ALL");
        assertFails(
                SchemaIncompatibleException.class,
                Sales.dataset(folder, mode).partitionBy(new String[0])::open,
                "but the new files by []");
        assertFails(
                SchemaIncompatibleException.class,
                ofOneColumn("required binary id (STRING)", mode)::open,
                "id: it is INT64 there, but STRING in the new files");

        assertEquals(before, Failures.contents(folder));
    }

    @Test
    void everySchemaInTheFolderIsCompared() throws IOException {
        started(REFUSE, 1, "a").commit();
        ofOneColumn("required int64 wait (DURATION(MILLIS))", APPEND).writeAll(List.of(5));
        ofOneColumn("required int32 id", APPEND).writeAll(List.of(2));

        assertFails(
                SchemaIncompatibleException.class,
                ofOneColumn("required int64 wait (DURATION(MICROS))", APPEND)::open,
                "wait: it is DURATION(MILLIS)");
    }

    @ParameterizedTest
    @EnumSource(names = {"APPEND", "REPLACE_ALL"})
    void aClashThatArrivesLaterIsAConflict(ExistingData mode) throws IOException {
        DatasetWriter<Object> loser =
                ofOneColumn("required binary id (STRING)", mode).open();
        loser.write("x");

        started(APPEND, 1, "a").commit();

        assertFails(ConflictException.class, loser::commit, "id: it is INT64 there");
        assertEquals(List.of(1L), Sales.ids(folder));
    }

    @Test
    void aJournalCannotRemoveAFileOutsideItsDataset() throws IOException {
        Path outside = Files.createFile(folder.resolve("keep"));
        Path sales = Files.createDirectory(folder.resolve("sales"));
        Files.writeString(sales.resolve(".inlay.committed"), "-../keep\n");

        assertFails(IOException.class, Sales.dataset(sales, APPEND)::open, "outside it");
        assertTrue(Files.exists(outside));
    }
}
