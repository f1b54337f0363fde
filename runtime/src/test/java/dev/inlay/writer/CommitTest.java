package dev.inlay.writer;

import static dev.inlay.testing.Failures.assertFails;
import static dev.inlay.writer.DatasetWriter.ExistingData.APPEND;
import static dev.inlay.writer.DatasetWriter.ExistingData.REPLACE_ALL;
import static dev.inlay.writer.DatasetWriter.ExistingData.REPLACE_PARTITIONS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.OutputFile;
import dev.inlay.testing.Failures;
import dev.inlay.testing.Sales;
import dev.inlay.testing.Sales.Sale;
import dev.inlay.writer.DatasetWriter.ExistingData;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Only {@code commit()} replaces data, and what it publishes is on disk. */
@Timeout(60)
class CommitTest {
    @TempDir
    Path folder;

    private static ParquetFileWriter started(Path path, WriterConfig config, long id) throws IOException {
        ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path), Sales.SCHEMA, config);
        writer.rowWriter().writeRow(row -> row.setLong(0, id));
        return writer;
    }

    private static ParquetFileWriter started(Path path, long id) throws IOException {
        return started(path, WriterConfig.defaults(), id);
    }

    @Test
    void anExceptionInsideTryLeavesTheOldFile() throws IOException {
        Path path = folder.resolve("f.parquet");
        started(path, 1).close();

        ArithmeticException thrown = assertThrows(ArithmeticException.class, () -> {
            try (ParquetFileWriter writer = started(path, 2)) {
                throw new ArithmeticException("after " + writer.rowCount());
            }
        });

        assertTrue(thrown.getSuppressed()[0].getMessage().contains("commit()"));
        assertEquals(List.of(1L), Sales.ids(path));
        assertEquals(List.of("f.parquet"), Failures.contents(folder));
    }

    @Test
    void closeKeepsAFileThatAppearedMeanwhileAndCommitReplacesIt() throws IOException {
        Path path = folder.resolve("f.parquet");
        ParquetFileWriter slow = started(path, 1);
        try (ParquetFileWriter committed = started(path, 2)) {
            started(path, 3).close();
            assertFails(IOException.class, slow::close, "commit()");
            assertEquals(List.of(3L), Sales.ids(path));

            committed.commit();
            assertFails(IllegalStateException.class, committed::rowWriter, "is closed");
        }

        assertEquals(List.of(2L), Sales.ids(path));
        assertEquals(List.of("f.parquet"), Failures.contents(folder));
    }

    @Test
    void aCommitNeverReturnsQuietlyWithoutAFile() throws IOException {
        ParquetFileWriter aborted = started(folder.resolve("f.parquet"), 1);
        aborted.abort();

        assertFails(IOException.class, aborted::commit, "aborted");
        assertEquals(List.of(), Failures.contents(folder));
    }

    @ParameterizedTest
    @EnumSource(names = {"REPLACE_ALL", "REPLACE_PARTITIONS"})
    void closeNeverReplacesADataset(ExistingData mode) throws IOException {
        Sales.dataset(folder, mode).writeAll(Sales.of(1, "a", "b"));
        List<String> before = Failures.contents(folder);

        DatasetWriter<Sale> writer = Sales.dataset(folder, mode).open();
        writer.writeAll(Sales.of(3, "a", "c"));
        assertFails(IOException.class, writer::close, "commit()");
        assertThrows(
                ArithmeticException.class,
                () -> Sales.dataset(folder, mode).writeTo(block -> {
                    block.write(new Sale(5, "a"));
                    throw new ArithmeticException();
                }));

        assertEquals(before, Failures.contents(folder));
    }

    @Test
    void aFailureBeforeTheFirstRowEmptiesNothing() throws IOException {
        Sales.dataset(folder, REPLACE_ALL).writeAll(Sales.of(1, "a"));

        assertFails(IOException.class, Sales.dataset(folder, REPLACE_ALL).open()::close, "commit()");

        assertEquals(List.of(1L), Sales.ids(folder));
    }

    @Test
    void closePublishesWhereNothingIsInTheWay() throws IOException {
        long id = 0;
        for (ExistingData mode : List.of(REPLACE_ALL, APPEND, REPLACE_PARTITIONS)) {
            try (DatasetWriter<Sale> writer = Sales.dataset(folder, mode).open()) {
                writer.write(new Sale(++id, mode.name()));
            }
        }

        assertEquals(List.of(1L, 2L, 3L), Sales.sortedIds(folder));
    }

    @Test
    void aDroppedWriterLeavesNothing() throws Exception {
        started(folder.resolve("one/f.parquet"), 1).rowCount();
        Sales.dataset(folder.resolve("many"), APPEND).open().write(new Sale(1, "a"));

        while (folder.toFile().list().length > 0) {
            System.gc();
            Thread.sleep(10);
        }
        assertEquals(List.of(), Failures.contents(folder));
    }

    @Test
    void anotherFileSystemIsServedAlike() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            Path file = zip.getPath("/f.parquet");
            started(file, 1).close();
            assertFails(IOException.class, started(file, 2)::close, "commit()");
            assertEquals(List.of(1L), Sales.ids(file));

            Path sales = zip.getPath("/sales");
            Sales.dataset(sales, APPEND).writeAll(Sales.of(1, "å +", "b"));
            Sales.dataset(sales, REPLACE_PARTITIONS).writeAll(Sales.of(3, "å +"));
            assertEquals(List.of(2L, 3L), Sales.sortedIds(sales));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void newFilesAndTheirFoldersAreSyncedUnlessTheyAreScratch(boolean sync) throws Exception {
        WriterConfig config = sync
                ? WriterConfig.defaults()
                : WriterConfig.builder().sync(false).build();

        List<String> single = synced(() -> {
            started(folder.resolve("new/f.parquet"), config, 1).close();
            return null;
        });
        List<String> dataset = synced(() ->
                Sales.dataset(folder.resolve("set"), APPEND).config(config).writeAll(Sales.of(1, "a", "b")));

        assertEquals(sync ? List.of("new/hidden", "new", "") : List.of(), single);
        assertEquals(
                sync,
                dataset.containsAll(List.of("set/hidden/0", "set/hidden/1", "set/city=a", "set/city=b", "set", "")));
        assertFalse(!sync && !dataset.isEmpty());
    }

    private List<String> synced(Callable<?> work) throws Exception {
        Path events = Files.createTempFile(folder, "events", ".jfr");
        try (Recording recording = new Recording()) {
            recording.enable("jdk.FileForce").withThreshold(Duration.ZERO);
            recording.start();
            work.call();
            recording.stop();
            recording.dump(events);
        }
        return RecordingFile.readAllEvents(events).stream()
                .map(event -> Path.of(event.getString("path")))
                .filter(path -> path.startsWith(folder))
                .map(path -> folder.relativize(path).toString().replaceAll("\\.inlay-[^/]*", "hidden"))
                .toList();
    }
}
