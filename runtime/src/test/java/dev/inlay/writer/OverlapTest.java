package dev.inlay.writer;

import static dev.inlay.testing.Failures.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.OutputFile;
import dev.inlay.testing.Failures;
import dev.inlay.testing.Sales;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Threads may take turns at a writer. If their calls overlap, it publishes nothing. */
@Timeout(60)
class OverlapTest {
    private final ExecutorService pool = Executors.newFixedThreadPool(2);

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        pool.shutdownNow();
    }

    private ParquetFileWriter create(String name) throws IOException {
        return ParquetFileWriter.create(OutputFile.of(folder.resolve(name)), Sales.SCHEMA);
    }

    private void onAnotherThread(Runnable work) {
        CompletableFuture.runAsync(work, pool).join();
    }

    @Test
    void bothCallsThatOverlapFail() throws IOException {
        ParquetFileWriter writer = create("f.parquet");
        RowWriter rows = writer.rowWriter();

        assertFails(
                IllegalStateException.class,
                () -> rows.tryWriteRow(row -> {
                    onAnotherThread(() -> assertFails(
                            IllegalStateException.class,
                            () -> rows.writeRow(other -> other.setLong(0, 2)),
                            "Two threads"));
                    row.setLong(0, 1);
                }),
                "Two threads");

        assertFails(IOException.class, writer::commit, "Two threads");
        assertEquals(List.of(), Failures.contents(folder));
    }

    @Test
    void aCommitDuringARowFailsADataset() throws IOException {
        DatasetWriter<Runnable> writer = DatasetWriter.<Runnable>to(
                        folder.resolve("set"), Sales.SCHEMA, (row, work) -> {
                            row.setLong(0, 1);
                            work.run();
                        })
                .open();

        assertFails(
                IllegalStateException.class,
                () -> writer.write(
                        () -> onAnotherThread(() -> assertThrows(IllegalStateException.class, writer::commit))),
                "Two threads");

        assertEquals(List.of(), Failures.contents(folder));
    }

    @Test
    void anotherThreadMayAbortDuringABatch() throws IOException {
        ParquetFileWriter writer = create("f.parquet");

        assertFails(
                IllegalStateException.class,
                () -> writer.columnWriter().writeBatch(1, batch -> {
                    batch.longs("id", new long[] {1}).strings("city", new String[] {"a"});
                    onAnotherThread(writer::abort);
                }),
                "aborted");

        writer.close();
        assertEquals(List.of(), Failures.contents(folder));
    }

    @Test
    void aRaceGivesEveryRowOrNoFile() throws Exception {
        int refused = 0;
        for (int run = 0; run < 200 || refused == 0; run++) {
            ParquetFileWriter writer = create(run + ".parquet");
            boolean overlapped = false;
            for (Future<Boolean> done : pool.invokeAll(List.of(half(writer, 0, false), half(writer, 1, false)))) {
                overlapped |= !done.get();
            }
            if (overlapped) {
                refused++;
                assertThrows(IOException.class, writer::commit);
                assertTrue(Files.notExists(folder.resolve(run + ".parquet")));
            } else {
                writer.commit();
                assertEveryRow(run + ".parquet");
            }
        }
    }

    @Test
    void threadsMayTakeTurns() throws Exception {
        ParquetFileWriter writer = create("f.parquet");

        for (Future<Boolean> done : pool.invokeAll(List.of(half(writer, 0, true), half(writer, 1, true)))) {
            assertTrue(done.get());
        }
        writer.commit();

        assertEveryRow("f.parquet");
    }

    private void assertEveryRow(String name) throws IOException {
        assertEquals(LongStream.range(0, 6000).boxed().toList(), Sales.sortedIds(folder.resolve(name)));
    }

    private Callable<Boolean> half(ParquetFileWriter writer, int first, boolean takesTurns) {
        RowWriter rows = writer.rowWriter();
        Object turn = takesTurns ? this : new ArrayList<>();
        return () -> {
            try {
                for (long id = first; id < 6000; id += 2) {
                    synchronized (turn) {
                        rows.writeRow(id, (row, value) -> row.setLong(0, value).setString(1, "city"));
                    }
                }
                return true;
            } catch (IllegalStateException overlap) {
                return false;
            }
        };
    }
}
