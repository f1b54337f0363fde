package dev.inlay.writer;

import static dev.inlay.testing.Failures.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.InvalidValueException;
import dev.inlay.OutputFile;
import dev.inlay.Validity;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Failures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColumnWriterTest {
    @TempDir
    Path folder;

    private Path write(String fields, int rows, Consumer<ColumnBatch> filler) throws IOException {
        Path path = folder.resolve("f.parquet");
        try (ParquetFileWriter writer =
                ParquetFileWriter.create(OutputFile.of(path), FileSchema.parse("message m {" + fields + "}"))) {
            writer.columnWriter().writeBatch(rows, filler);
        }
        return path;
    }

    @Test
    void writesTwoLevelListsAndBareRepeatedFields() throws IOException {
        Path path = write(
                "optional group old (LIST) { repeated int32 array; } repeated int64 bare;",
                3,
                batch -> batch.list("old", new int[] {0, 2, 2, 2}, Validity.ofNulls(false, true, false))
                        .ints("old", new int[] {1, 2})
                        .list("bare", new int[] {1, 1, 2, 4})
                        .longs("bare", new long[] {0, 7, 8, 9}));
        assertEquals(List.of("[1, 2]|[]", "null|[7]", "[]|[8, 9]"), DuckDb.texts("FROM %s", path));
    }

    @Test
    void whatStandsInANullSlotIsIgnored() throws IOException {
        Path path = write(
                "optional group s { required int32 tiny (INTEGER(8,true)); } optional int32 small (INTEGER(8,true));",
                2,
                batch -> batch.struct("s", Validity.ofNulls(true, false))
                        .ints("s.tiny", new int[] {999, 1})
                        .ints("small", new int[] {2, 999}, Validity.ofNulls(false, true)));
        assertEquals(List.of("null|2", "1|null"), DuckDb.texts("SELECT s.tiny, small FROM %s", path));
    }

    @Test
    void aBadBatchNamesItsFieldAndPublishesNothing() throws IOException {
        String flat = "required int32 a (INTEGER(8,true));";
        String list = "optional group l (LIST) { repeated group list { required int32 element; } }";
        assertFails(
                InvalidValueException.class,
                () -> write(flat, 1, batch -> batch.ints("a", new int[] {200})),
                "Field a",
                "out of its range");
        assertFails(
                InvalidValueException.class,
                () -> write(flat, 1, batch -> batch.ints("a", new int[1], Validity.ofNulls(true))),
                "a is REQUIRED");
        assertFails(IllegalArgumentException.class, () -> write(flat, 1, batch -> {}), "a is missing");
        assertFails(
                IllegalArgumentException.class, () -> write(flat, 2, batch -> batch.ints("a", new int[1])), "needs 2");
        assertFails(
                IllegalArgumentException.class,
                () -> write(flat, 1, batch -> batch.longs("a", new long[1])),
                "stored as INT32");
        assertFails(
                IllegalArgumentException.class,
                () -> write(flat, 1, batch -> batch.ints("a", new int[1]).ints("a", new int[1])),
                "given twice");
        assertFails(
                IllegalArgumentException.class,
                () -> write(
                        list, 2, batch -> batch.list("l", new int[] {0, 2, 1}).ints("l", new int[2])),
                "offset of 1");
        assertFails(
                IllegalArgumentException.class,
                () -> write(
                        list,
                        1,
                        batch -> batch.list("l", new int[] {0, 1}, Validity.ofNulls(true))
                                .ints("l", new int[1])),
                "is null at slot 0");
        assertFails(
                InvalidValueException.class,
                () -> write(
                        "optional group f (FILE) { optional binary uri (STRING); optional int64 offset; }",
                        1,
                        batch -> batch.strings("f.uri", new String[] {"a"}).longs("f.offset", new long[1])),
                "offset needs a size");
        assertEquals(List.of(), Failures.contents(folder));
    }
}
