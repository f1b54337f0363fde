package dev.inlay.writer;

import static dev.inlay.testing.Failures.assertFails;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InvalidValueException;
import dev.inlay.OutputFile;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.metadata.Encoding;
import dev.inlay.record.WriteBlock;
import dev.inlay.row.PqFile;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Failures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WriterFailureTest {
    private static final FileSchema SCHEMA = FileSchema.parse("""
            message m {
              required int64 id; optional binary text (STRING); optional int32 tiny (INTEGER(8,true));
              optional int32 price (DECIMAL(4,2)); optional int64 at (TIMESTAMP(MILLIS,true));
              optional fixed_len_byte_array(3) code; optional binary bytes;
              optional group point { required int32 x; optional int32 y; }
              optional group tags (LIST) { repeated group list { required binary element (STRING); } }
              optional group photo (FILE) { optional binary uri (STRING); optional int64 offset; optional int64 size; }
            }""");

    @TempDir
    Path folder;

    private static Arguments row(String message, Consumer<StructBuilder> filler) {
        return Arguments.of(message, filler);
    }

    static Stream<Arguments> badData() {
        return Stream.of(
                row("tiny is INT8, and 128 is out of its range", row -> row.setInt("tiny", 128)),
                row("price is DECIMAL(4,2), and 100.00", row -> row.setDecimal("price", new BigDecimal("100.00"))),
                row("would lose precision of 1.234", row -> row.setDecimal("price", new BigDecimal("1.234"))),
                row(
                        "at is UTC TIMESTAMP(MILLIS), which would lose",
                        row -> row.setTimestamp("at", Instant.ofEpochSecond(0, 1000))),
                row("needs exactly 3 bytes", row -> row.setBinary("code", new byte[2])),
                row("unpaired surrogate", row -> row.setString("text", "a\ud800")),
                row("not valid UTF-8", row -> row.setBinary("text", new byte[] {-1})),
                row("point.x is REQUIRED", row -> row.setStruct("point", point -> point.setInt("y", 1))),
                row(
                        "tags has REQUIRED elements",
                        row -> row.setList("tags", tags -> tags.addString("zzz").addString(null))),
                row("cannot be negative", row -> row.setFile("photo", PqFile.external("a", -1, 1))),
                row("has no child inline", row -> row.setFile("photo", PqFile.inline(new byte[1]))));
    }

    static Stream<Arguments> badCode() {
        return Stream.of(
                row("no field txt; did you mean text?", row -> row.setString("txt", "a")),
                row("no field at index 10", row -> row.setNull(10)),
                row("no field at index -1", row -> row.setNull(-1)),
                row("which setInt does not write; call setString", row -> row.setInt("text", 1)),
                row("which setList does not write; call setStruct", row -> row.setList("point", list -> {})),
                row("text is set twice", row -> row.setNull("text").setString("text", "a")),
                row("point is still being filled", row -> row.beginStruct(7)),
                row("from the filler", row -> {
                    throw new UnsupportedOperationException("from the filler");
                }),
                row("has expired", row -> {
                    List<ListBuilder> kept = new ArrayList<>();
                    row.setList("tags", kept::add);
                    kept.get(0).addString("late");
                }),
                row(
                        "no field swallowed",
                        row -> assertThrows(IllegalArgumentException.class, () -> row.setNull("swallowed"))));
    }

    @ParameterizedTest
    @MethodSource("badData")
    void aRejectedRowLeavesNoTrace(String message, Consumer<StructBuilder> filler) throws IOException {
        List<byte[]> files = new ArrayList<>();
        for (boolean offered : List.of(false, true)) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(out), SCHEMA)) {
                for (int i = 0; i < 50; i++) {
                    writer.rowWriter()
                            .writeRow(row -> row.setLong(0, 1)
                                    .setBinary("bytes", new byte[] {1})
                                    .setList("tags", tags -> tags.addString("a")));
                    if (offered) {
                        RowWriteResult result = writer.rowWriter()
                                .tryWriteRow(
                                        row -> filler.accept(row.setLong(0, 99).setBinary("bytes", new byte[] {9})));
                        assertTrue(
                                assertInstanceOf(RowWriteResult.Rejected.class, result)
                                        .message()
                                        .contains(message),
                                result::toString);
                    }
                }
            }
            files.add(out.toByteArray());
        }
        assertArrayEquals(files.get(0), files.get(1));
    }

    @ParameterizedTest
    @MethodSource("badData")
    void badDataFailsAWriterThatWasNotAskedToTry(String message, Consumer<StructBuilder> filler) throws IOException {
        assertFailsTheWriter(message, rows -> rows.writeRow(row -> filler.accept(row.setLong(0, 1))));
    }

    @ParameterizedTest
    @MethodSource("badCode")
    void badCodeFailsEvenAWriterThatTries(String message, Consumer<StructBuilder> filler) throws IOException {
        assertFailsTheWriter(message, rows -> rows.tryWriteRow(row -> filler.accept(row.setLong(0, 1))));
    }

    @Test
    void aBuilderCannotWriteIntoALaterRow() throws IOException {
        List<StructBuilder> kept = new ArrayList<>();
        assertFailsTheWriter("has expired", rows -> {
            rows.writeRow(row -> kept.add(row.setLong(0, 1)));
            rows.writeRow(row -> kept.get(0).setLong(0, 2));
        });
    }

    private void assertFailsTheWriter(String message, WriteBlock<RowWriter> block) throws IOException {
        Path path = Files.writeString(folder.resolve("old.parquet"), "old");
        ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path), SCHEMA);
        RowWriter rows = writer.rowWriter();
        assertFails(RuntimeException.class, () -> block.write(rows), message);
        assertFails(IllegalStateException.class, () -> rows.writeRow(row -> row.setLong(0, 1)), "has failed");
        assertFails(IOException.class, writer::close, "was not written", message);
        assertEquals("old", Files.readString(path));
        assertEquals(List.of("old.parquet"), Failures.contents(folder));
    }

    @Test
    void aCaughtRejectionLeavesNoRaggedColumnsAndBytesAreCopied() throws IOException {
        Path path = folder.resolve("f.parquet");
        byte[] reused = new byte[1];
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path), SCHEMA)) {
            for (reused[0] = '1'; reused[0] <= '3'; reused[0]++) {
                writer.rowWriter().writeRow(row -> {
                    assertThrows(
                            InvalidValueException.class, () -> row.setStruct("point", point -> point.setInt("y", 5)));
                    assertThrows(InvalidValueException.class, () -> row.setInt("tiny", 999));
                    row.setLong("id", 1).setBinary("bytes", reused).setStruct("point", point -> point.setInt("x", 2));
                });
            }
        }
        assertEquals(
                List.of("1|null|2|null", "2|null|2|null", "3|null|2|null"),
                DuckDb.texts("SELECT bytes, tiny, point.x, point.y FROM %s", path));
    }

    @Test
    void abortIsQuietAndTakesBackItsFolders() throws IOException {
        try (ParquetFileWriter writer =
                ParquetFileWriter.create(OutputFile.of(folder.resolve("a/b/f.parquet")), SCHEMA)) {
            writer.rowWriter().writeRow(row -> row.setLong(0, 1));
            assertFails(IllegalStateException.class, writer::columnWriter, "not both");
            writer.abort();
        }
        assertEquals(List.of(), Failures.contents(folder));
    }

    @ParameterizedTest
    @ValueSource(strings = {"optional int96 old;", "optional group old (LIST) { repeated int32 array; }"})
    void aLegacyShapeIsRefusedAndNoEmptyFileAppears(String field) throws IOException {
        try (ParquetFileWriter writer = ParquetFileWriter.create(
                OutputFile.of(folder.resolve("f.parquet")), FileSchema.parse("message m {" + field + "}"))) {
            assertFails(IllegalArgumentException.class, writer::rowWriter, "Field old", "legacy");
        }
        assertEquals(List.of(), Failures.contents(folder));
    }

    @Test
    void settingsThatCannotWorkAreRefused() {
        assertFails(
                IllegalArgumentException.class,
                () -> WriterConfig.builder().codec(CompressionCodec.BROTLI),
                "does not write",
                "ZSTD");
        assertFails(
                IllegalArgumentException.class,
                () -> WriterConfig.builder().codec(CompressionCodec.GZIP, 10),
                "up to 9");
        OutputFile file = OutputFile.of(folder.resolve("f.parquet"));
        assertFails(
                IllegalArgumentException.class,
                () -> ParquetFileWriter.create(
                        file, SCHEMA, WriterConfig.builder().bloomFilter("txet").build()),
                "did you mean text");
        assertFails(
                IllegalArgumentException.class,
                () -> ParquetFileWriter.create(
                        file,
                        SCHEMA,
                        WriterConfig.builder()
                                .encoding("text", Encoding.BYTE_STREAM_SPLIT)
                                .build()),
                "Column text");
    }
}
