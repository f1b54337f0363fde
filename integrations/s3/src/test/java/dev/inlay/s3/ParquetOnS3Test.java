package dev.inlay.s3;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.InvalidValueException;
import dev.inlay.OutputFile;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.s3.model.GetObjectRequest;
import software.amazon.awssdk.services.s3.model.UploadPartRequest;

/** The engine on top of the files. */
class ParquetOnS3Test {
    private static final FileSchema SCHEMA = FileSchema.parse(
            "message m { required int64 a; required int64 b; required int64 c; required int64 d; required int64 e; }");
    private static final WriterConfig FOUR_GROUPS = WriterConfig.builder()
            .codec(CompressionCodec.SNAPPY)
            .rowGroupTargetRows(150_000)
            .build();
    private static final int ROWS = 600_000;

    private static LocalS3 s3;

    private final String bucket = s3.newBucket();
    private final S3Files files = S3Files.of(s3.client, bucket);

    @BeforeAll
    static void start() throws Exception {
        s3 = new LocalS3();
    }

    @AfterAll
    static void stop() throws Exception {
        s3.stop();
    }

    private static long value(long row, int column) {
        return (5 * row + column) * 0x9e37_79b9_7f4a_7c15L;
    }

    private static void write(OutputFile file, long from, long to, boolean endsBadly) throws IOException {
        try (ParquetFileWriter writer = ParquetFileWriter.create(file, SCHEMA, FOUR_GROUPS)) {
            for (long row = from; row < to; row++) {
                writer.rowWriter()
                        .writeRow(
                                row,
                                (builder, at) -> IntStream.range(0, 5)
                                        .forEach(column -> builder.setLong(column, value(at, column))));
            }
            if (endsBadly) {
                writer.rowWriter().writeRow(builder -> {});
            }
            writer.commit();
        }
    }

    private static long check(List<InputFile> inputs, String... columns) throws IOException {
        long row = 0;
        try (ParquetFileReader file = ParquetFileReader.openAll(inputs);
                RowReader rows = file.rowReader(ColumnProjection.columns(columns))) {
            for (; rows.hasNext(); row++) {
                rows.next();
                for (String column : columns) {
                    assertEquals(value(row, column.charAt(0) - 'a'), rows.getLong(column));
                }
            }
        }
        return row;
    }

    @Test
    void aFileOfSeveralPartsIsReadInFewRequests() throws IOException {
        write(files.output("f"), 0, ROWS, false);
        assertTrue(s3.count(UploadPartRequest.class) > 2);
        s3.requests.clear();
        assertEquals(ROWS, check(List.of(files.input("f")), "a", "c", "e"));
        assertTrue(s3.requests.size() <= 2 + 3 * 4, s3.requests.size() + " requests");
        s3.requests.clear();
        assertEquals(ROWS, check(List.of(files.input("f")), "a", "b", "c", "d", "e"));
        // Each row group of 6 MB is split in two.
        assertEquals(1 + 4 * 2, s3.count(GetObjectRequest.class));
    }

    @Test
    void aFailedWriteLeavesNoObjectAndNoUpload() {
        assertThrows(InvalidValueException.class, () -> write(files.output("f"), 0, ROWS, true));
        assertTrue(s3.count(UploadPartRequest.class) > 0);
        s3.assertEmpty(bucket);
    }

    @Test
    void anObjectThatIsReplacedDuringAReadIsAnError() throws IOException {
        write(files.output("f"), 0, 50_000, false);
        try (ParquetFileReader file = ParquetFileReader.open(files.input("f"))) {
            write(files.output("f"), 1, 50_001, false);
            IOException failure =
                    assertThrows(IOException.class, () -> file.columnReader("a").nextBatch());
            assertTrue(failure.getMessage().contains("the object was replaced"), failure.getMessage());
        }
    }

    @Test
    void aPrefixOfMoreThanOnePageOfKeysReadsWhole() throws IOException {
        for (int file = 0; file < 1010; file++) {
            write(files.output("set/" + (10_000 + file)), file, file + 1, false);
        }
        assertEquals(1010, check(files.list("set"), "a"));
    }
}
