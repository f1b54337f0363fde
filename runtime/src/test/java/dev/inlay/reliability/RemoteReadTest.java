package dev.inlay.reliability;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.document.DocumentWriter;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.testing.WatchedInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemoteReadTest {
    private static final int ROWS = 200_000;
    private static final long[] NOISE = new Random(1).longs(ROWS).toArray();
    private static Path path;

    private final WatchedInput input = new WatchedInput(InputFile.of(path));

    @BeforeAll
    static void write(@TempDir Path folder) throws IOException {
        path = folder.resolve("a.parquet");
        DocumentWriter.to(OutputFile.of(path))
                .schema("message m { required int64 id; required int64 a; required int64 b; }")
                .write(LongStream.range(0, ROWS)
                        .mapToObj(i -> Map.<String, Object>of("id", i, "a", NOISE[(int) i], "b", ~NOISE[(int) i]))
                        .toList());
    }

    private static int check(ParquetFileReader file, long from) throws IOException {
        int count = 0;
        try (RowReader rows = from == 0
                ? file.rowReader()
                : file.buildRowReader().filter(FilterPredicate.gtEq("id", from)).build()) {
            for (; rows.hasNext(); count++) {
                rows.next();
                int id = (int) (from + count % (ROWS - from));
                assertEquals(NOISE[id], rows.getLong(1));
                assertEquals(~NOISE[id], rows.getLong(2));
            }
        }
        return count;
    }

    @ParameterizedTest
    @CsvSource({"4,100000000,0", "4,1000000,0", "1,1000000,0", "1,100000000,0", "4,100000000,150000", "4,1000000,150000"
    })
    void keptOrStreamedBytesAreFetchedOnceAndNeverByThePool(int threads, long room, long from) throws IOException {
        Set<String> readers = ConcurrentHashMap.newKeySet();
        input.remote = true;
        input.onRead = () -> {
            readers.add(Thread.currentThread().getName());
            LockSupport.parkNanos(2_000_000);
        };
        ReaderConfig config =
                ReaderConfig.builder().threads(threads).readAheadBytes(room).build();
        try (ParquetFileReader file = ParquetFileReader.openAll(Collections.nCopies(3, input), config)) {
            assertEquals(3 * (ROWS - from), check(file, from));
        }
        assertTrue(readers.stream().anyMatch(name -> name.startsWith("inlay-fetch-")));
        assertFalse(readers.stream().anyMatch(name -> name.startsWith("inlay-worker-")), readers::toString);
        assertTrue(input.bytesRead.get() < 3 * Files.size(path) * (from == 0 ? 1.1 : 0.8), input.bytesRead::toString);
        assertEquals(0, input.openHandles.get());
    }

    @Test
    void manyFilesAreAskedForAtOnceAndClosingEndsTheRequests() throws Exception {
        CountDownLatch waiting = new CountDownLatch(7);
        CountDownLatch interrupted = new CountDownLatch(7);
        WatchedInput first = new WatchedInput(InputFile.of(path));
        first.remote = true;
        input.remote = true;
        input.onRead = () -> {
            waiting.countDown();
            try {
                Thread.sleep(60_000);
            } catch (InterruptedException expected) {
                interrupted.countDown();
                throw new IllegalStateException(expected);
            }
        };
        InputFile[] files = {first, input, input, input, input, input, input, input};
        try (ParquetFileReader one = ParquetFileReader.open(first);
                ParquetFileReader all = ParquetFileReader.openAll(
                        List.of(files), ReaderConfig.defaults(), one.getFileSchema(), Map.of())) {
            assertTrue(all.rowReader().hasNext());
            assertTrue(waiting.await(20, TimeUnit.SECONDS));
        }
        assertTrue(interrupted.await(20, TimeUnit.SECONDS));
    }

    @Test
    void interruptsDoNotCloseTheFileForOthers() throws Exception {
        try (InputFile.Handle handle = InputFile.of(path).open()) {
            byte[] expected = Files.readAllBytes(path);
            AtomicInteger failures = new AtomicInteger();
            for (int round = 0; round < 20; round++) {
                Thread query = new Thread(() -> {
                    try {
                        byte[] target = new byte[expected.length];
                        while (true) {
                            handle.read(0, target, 0, target.length);
                        }
                    } catch (IOException stopped) {
                        failures.incrementAndGet();
                    }
                });
                query.start();
                Thread.sleep(5);
                query.interrupt();
                query.join();
                byte[] actual = new byte[expected.length];
                handle.read(0, actual, 0, actual.length);
                assertArrayEquals(expected, actual);
            }
            assertEquals(20, failures.get());
        }
    }
}
