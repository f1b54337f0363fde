package dev.inlay.reliability;

import static dev.inlay.testing.Failures.assertFails;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.reader.ColumnReaders;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.ChildJvm;
import dev.inlay.testing.Corpus;
import dev.inlay.testing.Failures;
import dev.inlay.testing.WatchedInput;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A failure of the medium, a thread or the process reaches the caller, and leaves nothing behind. */
@Timeout(120)
public class FaultTest {
    private static final FileSchema SCHEMA = FileSchema.parse("message m { required int64 a; required int64 b; }");
    private static final WriterConfig CONFIG =
            WriterConfig.builder().threads(3).rowGroupTargetRows(25_000).build();

    @TempDir
    Path folder;

    private static void write(OutputFile file, long rows, WriterConfig config) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        try (ParquetFileWriter writer = ParquetFileWriter.create(file, SCHEMA, config)) {
            for (long id = 0; id < rows; id++) {
                writer.rowWriter()
                        .writeRow(id, (row, value) -> row.setLong(0, value).setLong(1, random.nextLong()));
            }
            writer.commit();
        }
    }

    private static long count(InputFile file, ReaderConfig.Builder config) throws IOException {
        long rows = 0;
        try (ParquetFileReader reader = ParquetFileReader.open(file, config.build());
                ColumnReaders columns = reader.columnReaders(ColumnProjection.all())) {
            while (columns.nextBatch()) {
                assertEquals(rows, columns.getColumnReader(0).getLongs()[0]);
                rows += columns.getRecordCount();
            }
        }
        return rows;
    }

    private static ReaderConfig.Builder threads() {
        return ReaderConfig.builder().threads(3);
    }

    private Path sample(long rows) throws IOException {
        Path path = folder.resolve("f.parquet");
        write(OutputFile.of(path), rows, CONFIG);
        return path;
    }

    /** A file whose disk fills up after so many calls. */
    private static OutputFile failing(Path path, int calls) {
        AtomicInteger left = new AtomicInteger(calls);
        return new OutputFile() {
            private void call() throws IOException {
                if (left.getAndDecrement() <= 0) {
                    throw new IOException("No space left on device");
                }
            }

            @Override
            public String name() {
                return path.toString();
            }

            @Override
            public Draft create() throws IOException {
                call();
                Draft draft = OutputFile.of(path).create();
                return new Draft() {
                    @Override
                    public void write(byte[] bytes, int offset, int length) throws IOException {
                        call();
                        draft.write(bytes, offset, length);
                    }

                    @Override
                    public void publish() throws IOException {
                        call();
                        draft.publish();
                    }

                    @Override
                    public void discard() throws IOException {
                        draft.discard();
                        call();
                    }
                };
            }
        };
    }

    @Test
    void eachCallOfAWriteFailsInTurn() throws IOException {
        Path path = sample(10);
        byte[] old = Files.readAllBytes(path);
        int calls = 0;
        for (; ; calls++) {
            try {
                write(failing(path, calls), 60_000, CONFIG);
                break;
            } catch (IOException expected) {
                assertEquals("No space left on device", expected.getMessage());
                assertArrayEquals(old, Files.readAllBytes(path));
                assertEquals(List.of("f.parquet"), Failures.contents(folder));
            }
        }
        assertTrue(calls > 5);
        assertEquals(60_000, count(InputFile.of(path), threads()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachCallOfAReadFailsInTurn(boolean remote) throws IOException {
        Path path = sample(60_000);
        WatchedInput whole = new WatchedInput(InputFile.of(path));
        whole.remote = remote;
        assertEquals(60_000, count(whole, threads()));
        for (int call = 0; call < whole.calls.get(); call++) {
            WatchedInput input = new WatchedInput(InputFile.of(path));
            input.remote = remote;
            input.failingCall = call;
            assertFails(IOException.class, () -> count(input, threads()), "The medium failed");
            assertEquals(0, input.openHandles.get());
        }
    }

    @Test
    void aKilledWriterLeavesTheOldFileWhole() throws Exception {
        Path path = sample(10);
        Process writer = new ProcessBuilder(ChildJvm.command("128m", FaultTest.class, "forever", path))
                .inheritIO()
                .start();
        try {
            while (writer.isAlive()
                    && Stream.of(folder.toFile().listFiles()).noneMatch(file -> file.length() > 1_000_000)) {
                assertEquals(10, count(InputFile.of(path), threads()));
            }
            assertTrue(writer.isAlive());
        } finally {
            writer.destroyForcibly().waitFor();
        }
        assertEquals(
                List.of(path.toString()),
                InputFile.list(folder).stream().map(InputFile::name).toList());
        assertEquals(10, count(InputFile.of(path), threads()));
    }

    @Test
    void anInterruptEndsAReadAndAWrite() throws IOException {
        Path path = sample(10);
        for (Executable work : List.<Executable>of(
                () -> write(OutputFile.of(path), 60_000, CONFIG), () -> count(InputFile.of(path), threads()))) {
            Thread.currentThread().interrupt();
            assertThrows(IOException.class, work);
            assertTrue(Thread.interrupted());
        }
        assertEquals(List.of("f.parquet"), Failures.contents(folder));
        assertEquals(10, count(InputFile.of(path), threads()));
    }

    @Test
    void theCallerFinishesAloneWhenItsTasksAreRejected() throws IOException {
        Path alone = folder.resolve("alone.parquet");
        Path helped = folder.resolve("helped.parquet");
        AtomicInteger rejected = new AtomicInteger();
        Executor full = task -> {
            rejected.incrementAndGet();
            throw new RejectedExecutionException("full");
        };
        write(OutputFile.of(alone), 70_000, CONFIG.toBuilder().executor(full).build());
        assertTrue(rejected.getAndSet(0) > 0);
        write(OutputFile.of(helped), 70_000, CONFIG);
        assertEquals(-1, Files.mismatch(alone, helped));
        assertEquals(70_000, count(InputFile.of(alone), threads().executor(full)));
        assertTrue(rejected.get() > 0);
    }

    @Test
    void anErrorOnAWorkerReachesTheCaller() throws IOException {
        Path path = sample(60_000);
        WatchedInput input = new WatchedInput(InputFile.of(path));
        input.onRead = () -> {
            if (input.calls.get() > 8) {
                throw new StackOverflowError("in a job");
            }
        };
        assertFails(StackOverflowError.class, () -> count(input, threads()), "in a job");
        assertEquals(0, input.openHandles.get());
        assertEquals(List.of("f.parquet"), Failures.contents(folder));
    }

    @Test
    void workInsideAFullPoolDoesNotDeadlock() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        List<Callable<Long>> tasks = IntStream.range(0, 8)
                .<Callable<Long>>mapToObj(task -> () -> {
                    Path path = folder.resolve(task + ".parquet");
                    write(
                            OutputFile.of(path),
                            60_000,
                            CONFIG.toBuilder().executor(pool).build());
                    return count(InputFile.of(path), threads().executor(pool));
                })
                .toList();
        for (Future<Long> rows : pool.invokeAll(tasks)) {
            assertEquals(60_000, rows.get());
        }
        pool.shutdown();
    }

    @Test
    void closingDoesNotWaitForAWorkerThatIsStuck() throws Exception {
        WatchedInput input = new WatchedInput(InputFile.of(sample(60_000)));
        CountDownLatch stuck = new CountDownLatch(1);
        java.util.concurrent.Semaphore gate = new java.util.concurrent.Semaphore(0);
        ParquetFileReader file = ParquetFileReader.open(input, threads().build());
        ColumnReaders columns = file.columnReaders(ColumnProjection.all());
        input.onRead = () -> {
            if (Thread.currentThread().getName().startsWith("inlay-worker")) {
                stuck.countDown();
                gate.acquireUninterruptibly();
            }
        };
        // The caller would wait for the stuck job, so another thread closes.
        Thread consumer = new Thread(() -> {
            try {
                while (columns.nextBatch()) {
                    Thread.sleep(5);
                }
            } catch (IOException | IllegalStateException | InterruptedException ended) {
                input.calls.set(-1_000_000);
            }
        });
        consumer.start();
        stuck.await();
        file.close();
        consumer.join();
        assertEquals(0, input.openHandles.get());
        assertTrue(input.calls.get() < 0);
        gate.release(1000);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void permissionsAreKeptOrUsual() throws IOException {
        Path path = sample(1);
        assertEquals(
                Files.getPosixFilePermissions(Files.createFile(folder.resolve("usual"))),
                Files.getPosixFilePermissions(path));
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-rw----"));
        assertEquals("rw-rw----", PosixFilePermissions.toString(Files.getPosixFilePermissions(sample(2))));
    }

    @Test
    void aLimitNamesItsSetting() throws IOException {
        InputFile file = InputFile.of(sample(1000));
        assertFails(
                ParquetReadException.class,
                () -> count(file, threads().maxFooterBytes(10)),
                "ReaderConfig.maxFooterBytes");
        assertFails(
                ParquetReadException.class,
                () -> count(file, threads().maxPageBytes(1000)),
                "ReaderConfig.maxPageBytes");
        assertFails(
                ParquetReadException.class, () -> count(file, threads().maxExpansion(2)), "ReaderConfig.maxExpansion");
        assertFails(
                ParquetReadException.class,
                () -> count(file, threads().maxSchemaFields(2)),
                "ReaderConfig.maxSchemaFields");
        assertFails(
                ParquetReadException.class,
                () -> count(
                        InputFile.of(Corpus.everyday("nested_nulls_item")),
                        threads().maxSchemaDepth(2)),
                "ReaderConfig.maxSchemaDepth");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void failingOverAndOverLeaksNothing() throws Exception {
        List<String> command = ChildJvm.command("64m", FaultTest.class, "cycles", sample(9000));
        command.addAll(1, List.of("-Xms64m", "-XX:+AlwaysPreTouch", "-XX:TieredStopAtLevel=1"));
        assertEquals("threads +0, descriptors +0, memory steady", ChildJvm.run(command));
        assertEquals(List.of("f.parquet"), Failures.contents(folder));
    }

    public static void main(String[] args) throws IOException {
        Path path = Path.of(args[1]);
        if (args[0].equals("forever")) {
            write(OutputFile.of(path), 100_000_000, CONFIG);
            return;
        }
        long[] before = cycles(path, 500);
        long[] after = cycles(path, 10_000);
        // One leaked compression context in ten cycles would be over a hundred megabytes.
        System.out.println("threads +" + Math.max(0, after[0] - before[0]) + ", descriptors +" + (after[1] - before[1])
                + ", memory " + (after[2] - before[2] < 16_000 ? "steady" : "+" + (after[2] - before[2]) + " kB"));
    }

    private static long[] cycles(Path path, int cycles) throws IOException {
        for (int cycle = 0; cycle < cycles; cycle++) {
            OutputFile output = failing(path, 1 + cycle % 2);
            long rows = cycle % 20 == 0 ? 9000 : 100;
            assertThrows(IOException.class, () -> write(output, rows, CONFIG));
            WatchedInput input = new WatchedInput(InputFile.of(path));
            input.failingCall = cycle % 4;
            assertThrows(IOException.class, () -> count(input, threads()));
        }
        String status = Files.readString(Path.of("/proc/self/status"));
        return new long[] {
            Thread.activeCount(),
            Path.of("/proc/self/fd").toFile().list().length,
            Long.parseLong(status.replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1"))
        };
    }
}
