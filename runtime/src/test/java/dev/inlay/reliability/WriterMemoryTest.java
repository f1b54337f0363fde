package dev.inlay.reliability;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.internal.work.MemoryShare;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.ChildJvm;
import dev.inlay.testing.DuckDb;
import dev.inlay.writer.DatasetWriter;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.StructBuilder;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Many writers, huge values and many partitions, in JVMs with little memory. */
public class WriterMemoryTest {
    private static final int WRITERS = 50;
    private static final int ROWS = 80_000;
    private static final FileSchema SCHEMA = FileSchema.parse(
            "message m { required int32 part; required int64 id; optional binary text (STRING); optional binary noise; }");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"default", "set", "dataset"})
    void fiftyWritersShareASmallHeap(String kind) throws Exception {
        List<String> command = ChildJvm.command("256m", WriterMemoryTest.class, "many", folder, kind);
        command.add(1, "-XX:ActiveProcessorCount=32");
        assertEquals("0 bytes held", ChildJvm.run(command));
        assertEquals(
                List.of("" + WRITERS * ROWS),
                DuckDb.texts(
                        "SELECT count(*) FROM read_parquet(%s) WHERE text = 'row ' || id",
                        folder.resolve("**/*.parquet")));
        if (kind.equals("set")) {
            writeFile(folder.resolve("alone"), config(kind), () -> {});
            for (int i = 0; i < WRITERS; i++) {
                assertEquals(-1, Files.mismatch(folder.resolve("alone"), folder.resolve(i + ".parquet")));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"bytes, ZSTD", "text, SNAPPY", "dataset, SNAPPY"})
    void aHugeValueNeedsFourTimesItsSize(String kind, CompressionCodec codec) throws Exception {
        checkHuge("200m", 50_000_000, kind, codec);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"bytes, ZSTD", "bytes, SNAPPY", "text, ZSTD", "dataset, ZSTD"})
    void fiveHundredMegabytesFitTwoGigabytes(String kind, CompressionCodec codec) throws Exception {
        checkHuge("2g", 500_000_000, kind, codec);
    }

    private void checkHuge(String heap, int size, String kind, CompressionCodec codec) throws Exception {
        ChildJvm.run(ChildJvm.command(heap, WriterMemoryTest.class, "huge", folder, kind, size, codec));
        String length = kind.equals("text") ? "strlen(text)" : "octet_length(noise)";
        assertEquals(
                List.of("" + size),
                DuckDb.texts(
                        "SELECT " + length + " FROM read_parquet(%s) WHERE id = 100", folder.resolve("*.parquet")));
    }

    @Test
    @Tag("slow")
    void fiftyThousandInterleavedPartitionsGetAFileEach() throws Exception {
        assertEquals("50000 files", ChildJvm.run(ChildJvm.command("128m", WriterMemoryTest.class, "parts", folder)));
    }

    @ParameterizedTest
    @CsvSource({"20000, 10000", "100000000, 3"})
    void rowsThatWaitKeepTheirValuesAndOrder(long memoryBytes, int openFiles) throws IOException {
        FileSchema nested = FileSchema.parse("message m { required int32 part; required int64 id;"
                + " optional group tags (LIST) { repeated group list { optional binary element (STRING); } } }");
        int files = DatasetWriter.<Integer>to(folder, nested, (row, id) -> {
                    row.setInt(0, id % 40).setLong(1, -id);
                    if (id % 3 > 0) {
                        row.setList(2, tags -> tags.addString(null).addString("é" + id));
                    }
                })
                .partitionBy("part")
                .memoryBytes(memoryBytes)
                .maxOpenFiles(openFiles)
                .writeAll(() -> IntStream.range(0, 30_000).iterator())
                .size();
        assertEquals(40, files);
        assertEquals(
                List.of("30000"),
                DuckDb.texts(
                        "SELECT count(*) FROM read_parquet(%s, hive_partitioning = true, file_row_number = true)"
                                + " WHERE -id = 40 * file_row_number + part AND tags IS NOT DISTINCT FROM"
                                + " CASE WHEN mod(id, 3) <> 0 THEN [NULL, 'é' || (-id)] END",
                        folder.resolve("**/*.parquet")));
    }

    @Test
    void aKillLeavesNoSpill() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        List<String> command = ChildJvm.command("64m", WriterMemoryTest.class, "halt", folder.resolve("data"));
        command.add(1, "-Djava.io.tmpdir=" + temporary);
        assertEquals("spilled", ChildJvm.run(command));
        try (Stream<Path> left = Files.list(temporary)) {
            assertEquals(List.of(), left.toList());
        }
        Files.delete(temporary);
        String refusal = ChildJvm.run(command);
        assertTrue(refusal.contains("cannot wait in the temporary folder, " + temporary), refusal);
    }

    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[1]);
        switch (args[0]) {
            case "many" -> many(folder, args[2]);
            case "huge" -> huge(folder, args[2], Integer.parseInt(args[3]), CompressionCodec.valueOf(args[4]));
            case "halt" -> haltWhileSpilling(folder);
            default -> {
                partitioned(folder, 50_000)
                        .writeAll(() -> IntStream.range(0, 200_000).iterator());
                System.out.println(InputFile.list(folder).size() + " files");
            }
        }
    }

    private static DatasetWriter.Builder<Integer> partitioned(Path folder, int partitions) {
        return DatasetWriter.<Integer>to(folder, SCHEMA, (row, id) -> fill(row.setInt(0, id % partitions), id))
                .config(WriterConfig.builder().sync(false).build())
                .partitionBy("part");
    }

    private static void fill(StructBuilder row, int id) {
        byte[] noise = new byte[80];
        new SplittableRandom(id).nextBytes(noise);
        row.setLong(1, id).setString(2, "row " + id).setBinary(3, noise);
    }

    private static WriterConfig config(String kind) {
        WriterConfig.Builder config = WriterConfig.builder().sync(false);
        return (kind.equals("set") ? config.rowGroupTargetBytes(64 << 20) : config).build();
    }

    private static void writeFile(Path path, WriterConfig config, Runnable beforeClosing) throws IOException {
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path), SCHEMA, config)) {
            for (int i = 0; i < ROWS; i++) {
                writer.rowWriter().writeRow(i, (row, id) -> fill(row.setInt(0, 0), id));
            }
            beforeClosing.run();
        }
    }

    private static void many(Path folder, String kind) throws Exception {
        Phaser allOpen = new Phaser(WRITERS);
        List<Callable<Path>> writers = new ArrayList<>();
        for (int i = 0; i < WRITERS; i++) {
            Path path = folder.resolve(kind.equals("dataset") ? "set" + i : i + ".parquet");
            writers.add(() -> {
                try {
                    if (kind.equals("dataset")) {
                        partitioned(path, 3).writeTo(writer -> {
                            writer.writeAll(() -> IntStream.range(0, ROWS).iterator());
                            allOpen.arriveAndAwaitAdvance();
                        });
                    } else {
                        writeFile(path, config(kind), allOpen::arriveAndAwaitAdvance);
                    }
                    return path;
                } finally {
                    allOpen.forceTermination();
                }
            });
        }
        ExecutorService threads = Executors.newFixedThreadPool(WRITERS);
        List<Future<Path>> results = threads.invokeAll(writers);
        threads.shutdown();
        for (Future<Path> result : results) {
            result.get();
        }
        System.out.println(MemoryShare.used() + " bytes held");
    }

    private static void huge(Path folder, String kind, int size, CompressionCodec codec) throws IOException {
        String text = kind.equals("text") ? "abcdefghé".repeat(size / 10) : null;
        byte[] noise = new byte[text == null ? size : 0];
        new SplittableRandom(1).nextBytes(noise);
        BiConsumer<StructBuilder, Integer> filler = (row, id) -> {
            if (id == 100) {
                row.setInt(0, 0).setLong(1, id).setString(2, text).setBinary(3, noise);
            } else {
                fill(row.setInt(0, 0), id);
            }
        };
        WriterConfig config = WriterConfig.builder().codec(codec).sync(false).build();
        if (kind.equals("dataset")) {
            DatasetWriter.to(folder, SCHEMA, filler)
                    .config(config)
                    .writeAll(() -> IntStream.range(0, 200).iterator());
            return;
        }
        try (ParquetFileWriter writer =
                ParquetFileWriter.create(OutputFile.of(folder.resolve("f.parquet")), SCHEMA, config)) {
            for (int id = 0; id < 200; id++) {
                writer.rowWriter().writeRow(id, filler);
            }
        }
    }

    private static void haltWhileSpilling(Path folder) {
        try {
            partitioned(folder, 100)
                    .maxOpenFiles(1)
                    .memoryBytes(1 << 20)
                    .open()
                    .writeAll(() -> IntStream.range(0, 5000).iterator());
            System.out.println("spilled");
        } catch (IOException refusal) {
            System.out.println(refusal.getMessage());
        }
        Runtime.getRuntime().halt(0);
    }
}
