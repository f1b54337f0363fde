package dev.inlay.reliability;

import static dev.inlay.writer.DatasetWriter.ExistingData.APPEND;
import static dev.inlay.writer.DatasetWriter.ExistingData.REPLACE_ALL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.testing.ChildJvm;
import dev.inlay.testing.Failures;
import dev.inlay.testing.Sales;
import dev.inlay.writer.ConflictException;
import dev.inlay.writer.DatasetWriter.ExistingData;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two processes and a thread commit to one folder as fast as they can, while it is read. */
@Timeout(180)
public class DatasetRaceTest {
    private static final int WRITERS = 3;
    private static final int COMMITS = 40;
    private static final int ROWS = 4;

    @TempDir
    Path folder;

    public static void main(String[] args) throws IOException {
        commitAll(Path.of(args[0]), ExistingData.valueOf(args[1]), Integer.parseInt(args[2]));
    }

    /** Each commit has a range of ids of its own, in partitions that partly differ from the last one's. */
    private static int commitAll(Path folder, ExistingData mode, int writer) throws IOException {
        WriterConfig quick = WriterConfig.builder().sync(false).build();
        for (int commit = writer * COMMITS; commit < (writer + 1) * COMMITS; ) {
            try {
                Sales.dataset(folder, mode)
                        .config(quick)
                        .writeAll(Sales.of((long) commit * ROWS, "a", "b" + commit % 2, "c" + commit % 3, "d"));
                commit++;
            } catch (ConflictException lost) {
                assertEquals(REPLACE_ALL, mode);
            }
        }
        return writer;
    }

    private Set<Long> wholeCommits() throws IOException {
        while (true) {
            try {
                Map<Long, Long> rows = Sales.ids(folder).stream()
                        .collect(Collectors.groupingBy(id -> id / ROWS, Collectors.counting()));
                rows.forEach((commit, count) -> assertEquals(ROWS, count, rows::toString));
                return rows.keySet();
            } catch (NoSuchFileException replaced) {
                assertTrue(replaced.getMessage().contains("read it again"), replaced::toString);
            }
        }
    }

    /** Returns what each read saw. */
    private List<Set<Long>> race(ExistingData mode) throws Exception {
        Sales.dataset(folder, mode).writeAll(Sales.of(1_000_000, "a", "b", "c", "d"));
        ExecutorService pool = Executors.newCachedThreadPool();
        List<Future<?>> writers = new ArrayList<>();
        for (int writer = 1; writer < WRITERS; writer++) {
            List<String> command = ChildJvm.command("64m", DatasetRaceTest.class, folder, mode, writer);
            writers.add(pool.submit(() -> ChildJvm.run(command)));
        }
        List<Set<Long>> seen = new ArrayList<>();
        while (writers.size() < WRITERS || !writers.stream().allMatch(Future::isDone)) {
            seen.add(wholeCommits());
            // The thread joins in once the processes have started.
            if (writers.size() < WRITERS
                    && (!seen.get(seen.size() - 1).equals(seen.get(0))
                            || writers.get(0).isDone())) {
                writers.add(pool.submit(() -> commitAll(folder, mode, 0)));
            }
        }
        for (Future<?> writer : writers) {
            writer.get();
        }
        pool.shutdown();
        seen.add(wholeCommits());
        assertTrue(new HashSet<>(seen).size() > 2, "the reads fell among the commits");
        assertTrue(Failures.contents(folder).stream().noneMatch(name -> name.startsWith(".")));
        return seen;
    }

    @Test
    void appendsAppearWholeAndStay() throws Exception {
        List<Set<Long>> seen = race(APPEND);

        for (int i = 1; i < seen.size(); i++) {
            assertTrue(seen.get(i).containsAll(seen.get(i - 1)));
        }
        assertEquals((WRITERS * COMMITS + 1) * ROWS, Sales.inDuckDb(folder).size());
    }

    @Test
    void replacesNeverMix() throws Exception {
        for (Set<Long> commits : race(REPLACE_ALL)) {
            assertEquals(1, commits.size());
        }
        assertEquals(ROWS, Sales.inDuckDb(folder).size());
    }
}
