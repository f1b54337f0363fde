package dev.inlay.reliability;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.MemoryBudget;
import dev.inlay.ReaderConfig;
import dev.inlay.record.RecordReader;
import dev.inlay.testing.ChildJvm;
import dev.inlay.testing.Events;
import dev.inlay.testing.Events.Event;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Many readers and parallel streams with the default settings, on many cores and in little memory. */
public class BusyReadersTest {
    private static final int ROWS = 60_000;

    @TempDir
    static Path folder;

    private static Path sample;

    @BeforeAll
    static void writeSample() throws IOException {
        sample = Events.write(folder.resolve("sample.parquet"), ROWS, WriterConfig.defaults());
    }

    private static long run(int cores, Object... arguments) throws Exception {
        List<String> command = ChildJvm.command("256m", BusyReadersTest.class, arguments);
        command.add(1, "-XX:ActiveProcessorCount=" + cores);
        return Long.parseLong(ChildJvm.run(command));
    }

    private static Path groups(String name, int rows, int groupRows) throws IOException {
        WriterConfig.Builder config = WriterConfig.builder().rowGroupTargetBytes(1 << 30);
        return Events.write(
                folder.resolve(name), rows, config.rowGroupTargetRows(groupRows).build());
    }

    @Test
    void aHundredOpenReadersFinish() throws Exception {
        assertEquals(100 * Events.sumOfIds(ROWS), run(32, "readers", sample));
    }

    @Test
    void aPausedReaderHoldsNoMoreOnManyCores() throws Exception {
        long few = run(2, "paused", sample);
        long many = run(64, "paused", sample);
        assertTrue(many < few * 3 / 2, many + " bytes against " + few);
    }

    @Test
    void aParallelStreamTakesThousandsOfFiles() throws Exception {
        assertEquals(2000 * Events.sumOfIds(2000), run(32, "stream", groups("small", 2000, 2000), 2000));
    }

    @Test
    void aParallelStreamTakesOneLargeRowGroupSlowly() throws Exception {
        assertEquals(Events.sumOfIds(3_000_000), run(32, "stream", groups("large", 3_000_000, 3_000_000), 1));
    }

    @Test
    void aParallelStreamKeepsItsOrderInPartsAndInRuns() throws IOException {
        for (Path path : List.of(sample, groups("groups", ROWS, 100))) {
            try (Stream<Event> events = Events.BINDING.from(path).open().stream()) {
                assertEquals(
                        LongStream.range(0, ROWS).mapToObj(Event::of).toList(),
                        events.parallel().toList());
            }
        }
    }

    @Test
    void recordsAreBuiltOnTheCallerIfAsked() throws IOException {
        Set<Thread> builders = ConcurrentHashMap.newKeySet();
        List<Event> events = new Events(() -> builders.add(Thread.currentThread()))
                .from(sample)
                .config(ReaderConfig.builder().threads(4).buildOnCaller(true).build())
                .readAll();
        assertEquals(LongStream.range(0, ROWS).mapToObj(Event::of).toList(), events);
        assertEquals(Set.of(Thread.currentThread()), builders);
    }

    public static void main(String[] args) throws Exception {
        InputFile file = InputFile.of(Path.of(args[1]));
        System.out.println(
                switch (args[0]) {
                    case "readers" -> inTurns(file);
                    case "paused" -> paused(file);
                    default -> stream(Collections.nCopies(Integer.parseInt(args[2]), file));
                });
    }

    private static long inTurns(InputFile file) throws IOException {
        List<RecordReader<Event>> readers = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            readers.add(Events.BINDING.from(file).open());
        }
        long sum = 0;
        for (int row = 0; row < ROWS; row += 1000) {
            for (RecordReader<Event> reader : readers) {
                for (int i = 0; i < 1000; i++) {
                    sum += reader.read().id();
                }
            }
        }
        for (RecordReader<Event> reader : readers) {
            assertNull(reader.read());
        }
        assertEquals(0, MemoryBudget.reservedBytes());
        return sum;
    }

    private static long paused(InputFile file) throws Exception {
        long before = live();
        try (RecordReader<Event> reader = Events.BINDING.from(file).open()) {
            assertEquals(Event.of(0), reader.read());
            Thread.sleep(1000);
            return live() - before;
        }
    }

    private static long live() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /** Checking a record takes longer than reading it, so the reading would run ahead if it could. */
    private static long stream(List<InputFile> files) throws IOException {
        try (Stream<Event> events = Events.BINDING.from(files).open().stream()) {
            return events.parallel()
                    .filter(event -> event.equals(Event.of(event.id())))
                    .mapToLong(Event::id)
                    .sum();
        }
    }
}
