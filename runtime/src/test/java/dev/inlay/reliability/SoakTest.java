package dev.inlay.reliability;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.MemoryBudget;
import dev.inlay.OutputFile;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.record.RecordReader;
import dev.inlay.record.RecordWriter;
import dev.inlay.testing.ChildJvm;
import dev.inlay.testing.Events;
import dev.inlay.testing.Events.Event;
import dev.inlay.testing.Failures;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Jobs of every kind and ending run side by side on a budget that is too small, and leave nothing behind. */
@EnabledOnOs(OS.LINUX)
public class SoakTest {
    private static final int ROWS = 12_000;
    private static final WriterConfig CONFIG = WriterConfig.builder()
            .codec(CompressionCodec.ZSTD)
            .rowGroupTargetRows(ROWS / 2)
            .build();

    private enum Task {
        READ,
        STREAM,
        WRITE,
        CLOSED_READER,
        INTERRUPTED_READER,
        CANCELLED_READER,
        DROPPED_READER,
        INTERRUPTED_WRITER
    }

    @Test
    void everythingEndsWhereItBegan(@TempDir Path folder) throws Exception {
        Path sample = Events.write(folder.resolve("sample.parquet"), ROWS, CONFIG);
        List<String> command =
                ChildJvm.command("128m", SoakTest.class, sample, Integer.getInteger("inlay.soak.rounds", 12));
        command.addAll(
                1, List.of("-Xms128m", "-XX:+AlwaysPreTouch", "-XX:TieredStopAtLevel=1", "-XX:ActiveProcessorCount=4"));
        // With an arena for each thread, the C library keeps freed memory, which looks like a leak.
        command.addAll(0, List.of("env", "MALLOC_ARENA_MAX=1", "MALLOC_MMAP_THRESHOLD_=65536"));
        assertEquals("budget 0, descriptors +0, memory steady", ChildJvm.run(command));
        assertEquals(List.of("sample.parquet"), Failures.contents(folder));
    }

    public static void main(String[] args) throws Exception {
        Path sample = Path.of(args[0]);
        MemoryBudget.setLimitBytes(8 << 20);
        soak(sample, 4, Long.MAX_VALUE);
        long descriptors = descriptors();
        long resident = residentKilobytes();
        soak(sample, Integer.parseInt(args[1]), descriptors);
        long grown = residentKilobytes() - resident;
        System.out.println(
                "budget " + MemoryBudget.reservedBytes() + ", descriptors +" + Math.max(0, descriptors() - descriptors)
                        + ", memory " + (grown < 8000 ? "steady" : "+" + grown + " kB"));
    }

    private static void soak(Path sample, int rounds, long descriptors) throws Exception {
        for (int round = 0; round < rounds; round++) {
            ExecutorService threads = round % 2 == 1 && Runtime.version().feature() >= 21
                    ? (ExecutorService) Executors.class
                            .getMethod("newVirtualThreadPerTaskExecutor")
                            .invoke(null)
                    : Executors.newFixedThreadPool(8);
            List<Callable<Void>> tasks = new ArrayList<>();
            for (int i = 0; i < 2 * Task.values().length; i++) {
                Task task = Task.values()[i / 2];
                Path output = sample.resolveSibling(i + ".parquet");
                tasks.add(() -> {
                    run(task, sample, output);
                    return null;
                });
            }
            Collections.shuffle(tasks, new Random(round));
            try {
                for (Future<Void> result : threads.invokeAll(tasks)) {
                    result.get();
                }
            } finally {
                threads.shutdown();
            }
        }
        int tries = 0;
        do {
            System.gc();
            Thread.sleep(100);
        } while (++tries < 50 && (tries < 2 || MemoryBudget.reservedBytes() > 0 || descriptors() > descriptors));
    }

    private static void run(Task task, Path sample, Path output) throws Exception {
        switch (task) {
            case READ -> assertWhole(begun(sample).stream());
            case STREAM ->
                assertWhole(Events.BINDING.from(sample).open().stream().parallel());
            case WRITE -> {
                assertWhole(begun(Events.write(output, ROWS, CONFIG)).stream());
                Files.delete(output);
            }
            case CLOSED_READER -> begun(sample).close();
            case DROPPED_READER -> begun(sample);
            case INTERRUPTED_READER -> {
                try (RecordReader<Event> reader = begun(sample)) {
                    Thread.currentThread().interrupt();
                    assertThrows(IOException.class, () -> drain(reader));
                    assertTrue(Thread.interrupted());
                }
            }
            case CANCELLED_READER -> cancel(begun(sample));
            case INTERRUPTED_WRITER -> {
                assertThrows(IOException.class, () -> writeUntilInterrupted(output));
                assertTrue(Thread.interrupted());
            }
        }
    }

    private static RecordReader<Event> begun(Path path) throws IOException {
        RecordReader<Event> reader = Events.BINDING.from(path).open();
        assertEquals(Event.of(0), reader.read());
        assertTrue(MemoryBudget.reservedBytes() > 0);
        return reader;
    }

    private static void assertWhole(Stream<Event> events) {
        try (events) {
            assertEquals(Events.sumOfIds(ROWS), events.mapToLong(Event::id).sum());
        }
    }

    private static void drain(RecordReader<Event> reader) throws IOException {
        long id = 1;
        for (Event event = reader.read(); event != null; event = reader.read()) {
            assertEquals(id++, event.id());
        }
        assertEquals(ROWS, id);
    }

    /** Closes from another thread. The read either ends whole or says that it was cut short. */
    private static void cancel(RecordReader<Event> reader) throws Exception {
        FutureTask<Void> closing = new FutureTask<>(() -> {
            reader.close();
            return null;
        });
        new Thread(closing).start();
        try {
            drain(reader);
        } catch (IOException | IllegalStateException cutShort) {
            assertTrue(cutShort.toString().matches("(?si).*closed.*"), cutShort::toString);
        }
        closing.get();
    }

    private static void writeUntilInterrupted(Path output) throws IOException {
        try (RecordWriter<Event> writer = Events.BINDING.writer(OutputFile.of(output), CONFIG)) {
            for (int id = 0; id < 2 * ROWS; id++) {
                writer.write(Event.of(id));
                if (id == ROWS * 3 / 4) {
                    Thread.currentThread().interrupt();
                }
            }
            writer.commit();
        }
    }

    private static long descriptors() {
        return Path.of("/proc/self/fd").toFile().list().length;
    }

    private static long residentKilobytes() throws IOException {
        return Long.parseLong(
                Files.readString(Path.of("/proc/self/status")).replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
    }
}
