package dev.inlay.reliability;

import static dev.inlay.writer.DatasetWriter.ExistingData.APPEND;
import static dev.inlay.writer.DatasetWriter.ExistingData.REPLACE_ALL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.OutputFile;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.testing.Debugged;
import dev.inlay.testing.Failures;
import dev.inlay.testing.Sales;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A process is killed before each of its steps in turn. */
@Timeout(240)
public class DatasetCrashTest {
    private static final WriterConfig QUICK_TO_START =
            WriterConfig.builder().codec(CompressionCodec.UNCOMPRESSED).build();

    @TempDir
    Path folder;

    public static void main(String[] args) throws IOException {
        Path path = Path.of(args[0]);
        if (args[0].endsWith(".parquet")) {
            ParquetFileWriter.create(OutputFile.of(path), Sales.SCHEMA, QUICK_TO_START)
                    .commit();
        } else {
            Sales.dataset(path, REPLACE_ALL).config(QUICK_TO_START).writeAll(Sales.of(3, "b", "c"));
        }
    }

    @Test
    void readersSeeTheOldRowsOrTheNewAndTheNextWriterClearsUp() throws Exception {
        List<Boolean> sawNew = new ArrayList<>();
        int mixedOnDisk = 0;
        for (boolean killed = true; killed; ) {
            Path sales = folder.resolve("sales" + sawNew.size());
            Sales.dataset(sales, REPLACE_ALL).writeAll(Sales.of(1, "a", "b"));

            killed = Debugged.killAtStep(sawNew.size(), DatasetCrashTest.class, sales);

            boolean isNew = Sales.ids(sales).contains(3L);
            sawNew.add(isNew);
            assertEquals(isNew ? List.of(3L, 4L) : List.of(1L, 2L), Sales.ids(sales));
            assertEquals(List.of(isNew ? 3L : 2L), Sales.ids(sales.resolve("city=b")));
            assertEquals(
                    2L * sawNew.size() + sawNew.size() - 1, Sales.ids(folder).size());
            mixedOnDisk += Sales.inDuckDb(sales).size() > 2 ? 1 : 0;

            Sales.dataset(sales, APPEND).writeAll(Sales.of(9, "z"));

            assertEquals(isNew ? List.of("3|b", "4|c", "9|z") : List.of("1|a", "2|b", "9|z"), Sales.inDuckDb(sales));
            assertEquals(6, Failures.contents(sales).size(), Failures.contents(sales)::toString);
        }
        assertEquals(sawNew.stream().sorted().toList(), sawNew);
        assertTrue(mixedOnDisk >= 4 && sawNew.indexOf(true) > 5, "the kills fell among the moves: " + sawNew);
    }

    @Test
    void theNextWriterClearsTheFileOfADeadOneButNotOfOneThatLives() throws Exception {
        try (ParquetFileWriter alive = ParquetFileWriter.create(OutputFile.of(folder.resolve("a")), Sales.SCHEMA)) {
            assertTrue(Debugged.killAtStep(0, DatasetCrashTest.class, folder.resolve("b.parquet")));
            assertEquals(2, Failures.contents(folder).size());

            ParquetFileWriter.create(OutputFile.of(folder.resolve("c")), Sales.SCHEMA)
                    .commit();
            alive.commit();
        }

        assertEquals(List.of("a", "c"), Failures.contents(folder));
    }
}
