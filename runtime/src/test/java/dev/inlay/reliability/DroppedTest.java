package dev.inlay.reliability;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.ChildJvm;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.WatchedInput;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.RowWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Readers and writers that nobody closes. */
public class DroppedTest {
    private static final FileSchema SCHEMA = FileSchema.parse("message m { required int64 id; }");
    private static final int ROWS = 20_000;
    private static final WriterConfig CONFIG = WriterConfig.builder()
            .codec(CompressionCodec.ZSTD)
            .rowGroupTargetRows(ROWS / 2)
            .build();

    @Test
    void aDroppedReaderClosesItsFileOnce() throws Exception {
        WatchedInput input = new WatchedInput(sample());
        ParquetFileReader.open(input).close();
        RowReader rows = ParquetFileReader.open(input).rowReader();
        rows.next();
        collect();
        assertEquals(1, input.openHandles.get());
        rows.next();
        rows = null;
        for (int tries = 0; tries < 100 && input.openHandles.get() > 0; tries++) {
            collect();
        }
        assertEquals(0, input.openHandles.get());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void droppedWritersAndReadersFreeTheirCodecs() throws Exception {
        List<String> command = ChildJvm.command("64m", DroppedTest.class);
        command.addAll(1, List.of("-Xms64m", "-XX:+AlwaysPreTouch", "-XX:TieredStopAtLevel=1"));
        assertEquals("steady", ChildJvm.run(command));
    }

    public static void main(String[] args) throws Exception {
        InputFile sample = sample();
        long before = residentAfter(40, sample);
        long grown = residentAfter(200, sample) - before;
        System.out.println(grown < 24_000 ? "steady" : "+" + grown + " kB");
    }

    private static long residentAfter(int cycles, InputFile sample) throws Exception {
        for (int cycle = 1; cycle <= cycles; cycle++) {
            RowWriter writer = ParquetFileWriter.create(OutputFile.of(OutputStream.nullOutputStream()), SCHEMA, CONFIG)
                    .rowWriter();
            Random random = new Random(cycle);
            for (int i = 0; i < 2 * ROWS; i++) {
                writer.writeRow(row -> row.setLong(0, random.nextInt()));
            }
            ParquetFileReader.open(sample).rowReader().next();
            if (cycle % 5 == 0) {
                collect();
            }
        }
        String status = Files.readString(Path.of("/proc/self/status"));
        return Long.parseLong(status.replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
    }

    private static InputFile sample() throws IOException {
        List<Map<String, Object>> rows = new Random(0)
                .longs(ROWS, 0, 1 << 30)
                .mapToObj(id -> Map.<String, Object>of("id", id))
                .toList();
        return InputFile.of(ByteBuffer.wrap(Inlay.bytes(SCHEMA, rows, CONFIG)));
    }

    private static void collect() throws InterruptedException {
        System.gc();
        Thread.sleep(20);
    }
}
