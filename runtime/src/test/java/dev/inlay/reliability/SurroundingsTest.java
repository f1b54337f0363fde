package dev.inlay.reliability;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.OutputFile;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.testing.ChildJvm;
import dev.inlay.testing.Sales;
import dev.inlay.writer.DatasetWriter.ExistingData;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A machine that is set up badly gets an error that names the cause, or none. */
@DisabledOnOs(OS.WINDOWS)
public class SurroundingsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"write", "read"})
    void aMissingTemporaryFolderIsNamed(String job) throws Exception {
        Sales.dataset(folder, ExistingData.APPEND).writeAll(Sales.of(1, "Oslo"));
        List<String> command = ChildJvm.command("64m", SurroundingsTest.class, job, folder);
        command.add(1, "-Djava.io.tmpdir=" + folder.resolve("missing"));
        String message = ChildJvm.run(command);
        assertTrue(message.contains("temporary folder, " + folder.resolve("missing") + ", which must exist"), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"largeFile", "largeDataset"})
    void aDiskThatTakesNoMoreIsNamed(String job) throws Exception {
        String message = runAfter("ulimit -f 200", job);
        assertTrue(message.contains(folder.toString()) && message.contains("cannot be written"), message);
    }

    @Test
    void anyPartitionValueServesInAnAsciiLocale() throws Exception {
        assertEquals("[1, 2]", runAfter("export LC_ALL=C", "write"));
        assertEquals("[1, 2]", runAfter("export LC_ALL=C", "write"));
        assertTrue(Sales.inDuckDb(folder).toString().contains("東京"));
    }

    private String runAfter(String setup, String job) throws Exception {
        List<String> command = new ArrayList<>(List.of("sh", "-c", setup + " && exec \"$@\"", "sh"));
        command.addAll(ChildJvm.command("64m", SurroundingsTest.class, job, folder));
        return ChildJvm.run(command);
    }

    public static void main(String[] args) {
        Path folder = Path.of(args[1]);
        try {
            switch (args[0]) {
                case "write" ->
                    Sales.dataset(folder, ExistingData.REPLACE_PARTITIONS).writeAll(Sales.of(1, "Zürich", "東京"));
                case "largeFile" -> OutputFile.of(folder.resolve("f")).create().write(new byte[1 << 20], 0, 1 << 20);
                case "largeDataset" ->
                    Sales.dataset(folder, ExistingData.APPEND)
                            .config(WriterConfig.builder()
                                    .codec(CompressionCodec.UNCOMPRESSED)
                                    .build())
                            .writeAll(new Random(1)
                                    .longs(100_000)
                                    .mapToObj(id -> new Sales.Sale(id, "Oslo"))
                                    .toList());
                default -> {}
            }
            System.out.println(Sales.sortedIds(folder));
        } catch (IOException | RuntimeException failure) {
            System.out.println(String.valueOf(failure.getMessage()).replace('\n', ' '));
        }
    }
}
