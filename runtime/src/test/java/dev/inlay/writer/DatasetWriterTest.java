package dev.inlay.writer;

import static dev.inlay.testing.Failures.assertFails;
import static dev.inlay.writer.DatasetWriter.ExistingData.APPEND;
import static dev.inlay.writer.DatasetWriter.ExistingData.REFUSE;
import static dev.inlay.writer.DatasetWriter.ExistingData.REPLACE_ALL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.inlay.InputFile;
import dev.inlay.InvalidValueException;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Failures;
import dev.inlay.testing.Sales;
import dev.inlay.testing.Sales.Sale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files and folders that one writer makes. */
class DatasetWriterTest {
    @TempDir
    Path folder;

    @Test
    void anEmptyPartitionValueIsRefusedOrStoredAsNull() throws IOException {
        assertFails(
                InvalidValueException.class,
                () -> Sales.dataset(folder, REFUSE).writeAll(Sales.of(1, "a", "")),
                "Field city is empty",
                "emptyAsNull()");
        assertEquals(List.of(), Failures.contents(folder));

        Sales.dataset(folder, REFUSE).emptyAsNull().writeAll(Sales.of(1, "a", "", null));

        assertEquals(List.of("1|a", "2|null", "3|null"), Sales.inDuckDb(folder));
    }

    @Test
    void aDatasetWithoutRowsHasOneFileWithTheSchemaUntilRowsCome() throws IOException {
        for (DatasetWriter.ExistingData mode : DatasetWriter.ExistingData.values()) {
            Sales.dataset(folder, mode).writeAll(List.of());
            assertEquals(List.of(), Sales.inDuckDb(folder));
            assertEquals(1, Failures.contents(folder).size());
        }

        Sales.dataset(folder, APPEND).writeAll(Sales.of(1, "a"));
        assertEquals(List.of(), Sales.dataset(folder, APPEND).writeAll(List.of()));
        assertEquals(List.of("1|a"), Sales.inDuckDb(folder));
        assertEquals(1, InputFile.list(folder).size());

        Sales.dataset(folder, REPLACE_ALL).writeAll(List.of());
        assertEquals(List.of(), Sales.inDuckDb(folder));
    }

    @Test
    void aFillerRunsOnceForEachRow() throws IOException {
        AtomicInteger calls = new AtomicInteger();

        DatasetWriter.to(folder, Sales.SCHEMA, (row, unused) -> {
                    int call = calls.incrementAndGet();
                    row.setLong(0, call).setString(1, "c" + call);
                })
                .partitionBy("city")
                .writeAll(List.of("x", "y", "z"));

        assertEquals(List.of("1|c1", "2|c2", "3|c3"), Sales.inDuckDb(folder));
    }

    @Test
    void nestedRowsReachTheirPartitionsWhole() throws IOException {
        FileSchema schema = FileSchema.parse("""
                message m {
                  required int32 id;
                  required int32 k;
                  optional group tags (LIST) { repeated group list { optional group element { optional binary s (STRING); } } }
                }""");

        DatasetWriter.<Integer>to(
                        folder,
                        schema,
                        (row, id) -> row.setInt(0, id)
                                .setInt(1, id % 2)
                                .setList(
                                        2,
                                        id % 5 == 0
                                                ? null
                                                : tags -> {
                                                    for (int i = 0; i < id % 4; i++) {
                                                        String text = i == 2 ? null : "t" + id;
                                                        tags.addStruct(i == 1 ? null : tag -> tag.setString(0, text));
                                                    }
                                                }))
                .partitionBy("k")
                .writeAll(IntStream.range(0, 10_000).boxed().toList());

        assertEquals(
                List.of("10000"),
                DuckDb.texts(
                        "SELECT count(DISTINCT id) FROM %s WHERE k = id % 2 AND tags IS NOT DISTINCT FROM"
                                + " CASE WHEN id % 5 > 0 THEN [{s: 't' || id}, NULL, {s: NULL}][:id % 4] END",
                        folder.resolve("*/*.parquet")));
    }

    @Test
    void tryWriteRejectsARowAndGoesOn() throws IOException {
        Sales.dataset(folder, REFUSE).writeTo(writer -> {
            for (Sale bad : Sales.of(1, "\ud800", "", "x".repeat(300))) {
                assertEquals(
                        "city",
                        assertInstanceOf(RowWriteResult.Rejected.class, writer.tryWrite(bad))
                                .fieldPath());
            }
            assertInstanceOf(RowWriteResult.Staged.class, writer.tryWrite(new Sale(4, "a")));
        });

        assertEquals(List.of("4|a"), Sales.inDuckDb(folder));
        assertEquals(2, Failures.contents(folder).size());
    }

    @Test
    void theFilesAreReported() throws IOException {
        List<WrittenFile> files =
                Sales.dataset(folder, REFUSE).maxFileRows(2).writeAll(Sales.of(1, "a/b", "c", "a/b", "a/b"));

        assertEquals(List.of(2L, 1L, 1L), files.stream().map(WrittenFile::rows).toList());
        for (WrittenFile file : files) {
            assertEquals(file.bytes(), Files.size(folder.resolve(file.path())));
            assertEquals(file.rows(), Sales.ids(folder.resolve(file.path())).size());
        }
    }

    @Test
    void namesSortInTheOrderOfWritingAlsoIfTheClockGoesBack() throws IOException {
        Path first = folder.resolve(
                Sales.dataset(folder, APPEND).writeAll(Sales.of(0, "a")).get(0).path());
        Files.move(first, first.resolveSibling(first.getFileName().toString().replaceFirst("\\d{4}", "2999")));

        for (int id = 1; id < 25; id += 2) {
            Sales.dataset(folder, APPEND).maxFileRows(1).writeAll(Sales.of(id, "a", "a"));
        }

        assertEquals(LongStream.range(0, 25).boxed().toList(), Sales.ids(folder));
    }
}
