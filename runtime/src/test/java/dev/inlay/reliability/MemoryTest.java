package dev.inlay.reliability;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.ChildJvm;
import dev.inlay.writer.DatasetWriter;
import dev.inlay.writer.ParquetFileWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Large jobs with the default settings, in JVMs with little memory. */
public class MemoryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"20000000, 10", "5000, 2000"})
    void aLongOrWideFileFitsSixtyFourMegabytes(int rows, int columns) throws Exception {
        assertEquals(
                rows + " rows",
                ChildJvm.run(ChildJvm.command("64m", MemoryTest.class, "table", folder, rows, columns)));
    }

    @Test
    void aRunOfHugeRowsAmongSmallOnesStaysBounded() throws Exception {
        assertEquals("200300 rows", ChildJvm.run(ChildJvm.command("64m", MemoryTest.class, "huge", folder)));
    }

    @Test
    @org.junit.jupiter.api.condition.DisabledOnOs(org.junit.jupiter.api.condition.OS.WINDOWS)
    void thousandsOfPartitionsAndFilesNeedFewDescriptors() throws Exception {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -n 256 && exec \"$@\"", "sh"));
        command.addAll(ChildJvm.command("256m", MemoryTest.class, "partitions", folder));
        assertEquals("1000000 rows in 10000 files", ChildJvm.run(command));
    }

    @Test
    @Tag("slow")
    void aFileAboveFourGigabytesRoundTrips() throws Exception {
        assertEquals(
                "60000000 rows",
                ChildJvm.run(ChildJvm.command("1g", MemoryTest.class, "table", folder, 60_000_000, 24)));
        assertTrue(Files.size(folder.resolve("f.parquet")) > 1L << 32);
    }

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[1]);
        System.out.println(
                switch (args[0]) {
                    case "table" ->
                        table(folder.resolve("f.parquet"), Integer.parseInt(args[2]), Integer.parseInt(args[3]));
                    case "huge" -> huge(folder.resolve("f.parquet"));
                    default -> partitions(folder);
                });
    }

    /** Columns are by turns all distinct, of few values, and of many. */
    private static long value(long row, int column) {
        long mixed = (row * 2003 + column) * 0x9e37_79b9_7f4a_7c15L;
        return ((mixed ^ mixed >>> 29) * 0xbf58_476d_1ce4_e5b9L) >>> (column % 3 == 0 ? 0 : column % 3 == 1 ? 58 : 48);
    }

    private static String table(Path path, int rows, int columns) throws IOException {
        FileSchema.Builder schema = FileSchema.builder("m");
        for (int column = 0; column < columns; column++) {
            schema.addColumn(
                    "c" + column,
                    column % 10 == 4 ? PhysicalType.BYTE_ARRAY : PhysicalType.INT64,
                    RepetitionType.OPTIONAL);
        }
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path), schema.build())) {
            for (long row = 0; row < rows; row++) {
                writer.rowWriter().writeRow(row, (builder, at) -> {
                    for (int column = 0; column < columns; column++) {
                        if (column % 10 == 4) {
                            builder.setString(column, Long.toString(value(at, column)));
                        } else {
                            builder.setLong(column, value(at, column));
                        }
                    }
                });
            }
        }
        long row = 0;
        try (ParquetFileReader file = ParquetFileReader.open(InputFile.of(path))) {
            for (RowReader reader = file.rowReader(); reader.hasNext(); row++) {
                reader.next();
                for (int column = 0; column < columns; column++) {
                    assertEquals(
                            value(row, column),
                            column % 10 == 4 ? Long.parseLong(reader.getString(column)) : reader.getLong(column));
                }
            }
        }
        return row + " rows";
    }

    private static byte[] blob(int row) {
        byte[] bytes = new byte[row >= 100_000 && row < 100_300 ? 1 << 20 : 4];
        ByteBuffer.wrap(bytes).putInt(row);
        return bytes;
    }

    private static String huge(Path path) throws IOException {
        try (ParquetFileWriter writer = ParquetFileWriter.create(
                OutputFile.of(path), FileSchema.parse("message m { required binary blob; }"))) {
            for (int row = 0; row < 200_300; row++) {
                writer.rowWriter().writeRow(blob(row), (builder, bytes) -> builder.setBinary(0, bytes));
            }
        }
        int row = 0;
        try (ParquetFileReader file = ParquetFileReader.open(InputFile.of(path))) {
            for (RowReader reader = file.rowReader(); reader.hasNext(); row++) {
                reader.next();
                assertArrayEquals(blob(row), reader.getBinary(0));
            }
        }
        return row + " rows";
    }

    private static String partitions(Path folder) throws IOException {
        FileSchema schema = FileSchema.parse(
                "message m { required int32 part; required int64 id; required binary text (STRING); }");
        DatasetWriter.<Integer>to(
                        folder,
                        schema,
                        (row, id) -> row.setInt(0, id % 5000).setLong(1, id).setString(2, "größe " + id))
                .partitionBy("part")
                .maxFileRows(100)
                .writeAll(() -> IntStream.range(0, 1_000_000).iterator());
        List<InputFile> files = InputFile.list(folder);
        BitSet seen = new BitSet();
        try (ParquetFileReader file = ParquetFileReader.openAll(files)) {
            for (RowReader reader = file.rowReader(); reader.hasNext(); seen.flip((int) reader.getLong(0))) {
                reader.next();
            }
        }
        return seen.cardinality() + " rows in " + files.size() + " files";
    }
}
