package dev.inlay.reader;

import static dev.inlay.reader.QuirkRecords.assertRefused;
import static dev.inlay.reader.QuirkRecords.column;
import static dev.inlay.reader.QuirkRecords.path;
import static dev.inlay.reader.QuirkRecords.record;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.InputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.contract.Scalar;
import dev.inlay.filter.FilterPredicate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the folders and logs of other writers mean. */
class ForeignFoldersTest {
    @TempDir
    Path folder;

    @Test
    void aTableWithALogIsRefusedFromAnyFolderInIt() throws IOException {
        assertRefused("Spark streaming", () -> InputFile.list(path("uncommitted-files")));
        for (String log : List.of("_delta_log/0.json", ".hoodie/a", "_spark_metadata/0", "metadata/v1.metadata.json")) {
            Path table = Files.createTempDirectory(folder, "table");
            Path partition = Files.createDirectories(table.resolve("data/k=1"));
            Files.createDirectories(table.resolve(log).getParent());
            Files.createFile(table.resolve(log));
            for (Path root : List.of(table, partition.getParent(), partition)) {
                assertRefused("current files", () -> InputFile.list(root));
            }
        }
    }

    @Test
    void aStoredColumnWinsOverItsFolder() throws IOException {
        var dark = FilterPredicate.eq("tag", "dark red");
        Path root = path("iceberg-folder-names");
        assertEquals(
                "[[1], [2]]",
                record(column("id", Scalar.LONG))
                        .from(root)
                        .where(dark)
                        .readAll()
                        .toString());
        assertEquals(
                2,
                record(column("tag", Scalar.STRING))
                        .from(root)
                        .where(dark)
                        .readAll()
                        .size());
    }

    @Test
    void aNullFolderIsNullUnlessItIsText() throws IOException {
        Path root = path("null-folder");
        var floors = record(column("floor", Scalar.INT));
        assertEquals("[[7], [null]]", floors.from(root).readAll().toString());
        assertEquals(
                "[[null]]",
                floors.from(root)
                        .where(FilterPredicate.isNull("floor"))
                        .readAll()
                        .toString());
        assertEquals(
                "[[7], [NULL]]",
                record(column("floor", Scalar.STRING)).from(root).readAll().toString());
        assertEquals(
                "[[1]]",
                record(column("id", Scalar.INT))
                        .from(root)
                        .where(FilterPredicate.eq("floor", 7))
                        .readAll()
                        .toString());
    }

    @Test
    void onePartitionSaysWhereItsColumnIs() {
        for (var floor :
                List.of(column("floor", Scalar.INT), column("floor", Scalar.INT).ifMissing())) {
            assertRefused(
                    "name of the folder floor=7",
                    () -> record(floor).from(path("null-folder/floor=7")).readAll());
        }
    }

    @Test
    void aLocalFolderTimeNeedsAZone() throws IOException {
        Path partition = Files.createDirectory(folder.resolve("at=2024-01-02 11%3A00%3A00"));
        Files.copy(path("null-folder/floor=7/data_0.parquet"), partition.resolve("a.parquet"));
        var times = record(column("at", Scalar.INSTANT));
        var ten = FilterPredicate.eq("at", Instant.parse("2024-01-02T10:00:00Z"));
        assertRefused("partitionZone", () -> times.from(folder).where(ten).readAll());
        ReaderConfig berlin =
                ReaderConfig.builder().partitionZone(ZoneId.of("Europe/Berlin")).build();
        assertEquals(
                "[[2024-01-02T10:00:00Z]]",
                times.from(folder).config(berlin).where(ten).readAll().toString());
    }

    @Test
    void aListOfFilesGetsItsFoldersFromTheRoot() throws IOException {
        Path root = path("null-folder");
        Path file = root.resolve("floor=7/data_0.parquet");
        var seven = FilterPredicate.eq("floor", 7);
        assertRefused(
                "InputFile.of(root, file)",
                () -> record(column("id", Scalar.INT))
                        .from(List.of(InputFile.of(file)))
                        .where(seven)
                        .readAll());
        assertEquals(
                List.of(List.of(7)),
                record(column("floor", Scalar.INT))
                        .from(InputFile.of(root, file))
                        .where(seven)
                        .readAll());
        assertRefused("not a file under", () -> InputFile.of(folder, file));
    }

    @Test
    void aFolderTimeThatTheZoneSkipsOrRepeatsIsRefused() throws IOException {
        ReaderConfig berlin =
                ReaderConfig.builder().partitionZone(ZoneId.of("Europe/Berlin")).build();
        for (String day : List.of("2024-03-31", "2024-10-27")) {
            Path partition = Files.createDirectories(folder.resolve(day + "/at=" + day + " 02%3A30%3A00"));
            Files.copy(path("null-folder/floor=7/data_0.parquet"), partition.resolve("a.parquet"));
            assertRefused(
                    "the clocks of Europe/Berlin",
                    () -> record(column("at", Scalar.INSTANT))
                            .from(folder.resolve(day))
                            .config(berlin)
                            .readAll());
        }
    }
}
