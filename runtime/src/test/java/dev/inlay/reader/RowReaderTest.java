package dev.inlay.reader;

import static dev.inlay.testing.Failures.assertFails;
import static dev.inlay.testing.Plain.entry;
import static dev.inlay.testing.Plain.list;
import static dev.inlay.testing.Plain.struct;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.row.PqStruct;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.Inlay;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RowReaderTest {
    private static final FileSchema SCHEMA = FileSchema.parse("""
            message m { required int64 id; optional int32 day (DATE); optional int32 big (INTEGER(32,false));
              optional group point { required int32 x; optional binary label (STRING); }
              optional group counts (MAP) { repeated group key_value { required binary key (STRING); optional int32 value; } } }""");

    private static ParquetFileReader open(int count) throws IOException {
        List<Map<String, Object>> rows = IntStream.range(0, count)
                .mapToObj(i -> struct(
                        "id",
                        i,
                        "day",
                        i == 0 ? null : LocalDate.ofEpochDay(i),
                        "big",
                        0xffff_ffffL,
                        "point",
                        struct("x", i, "label", "p" + i),
                        "counts",
                        list(entry("k", i))))
                .toList();
        return ParquetFileReader.open(
                InputFile.of(ByteBuffer.wrap(Inlay.bytes(SCHEMA, rows, WriterConfig.defaults()))));
    }

    @Test
    void aProjectionOrdersFieldsAndKeepsMapKeys() throws IOException {
        try (ParquetFileReader file = open(1)) {
            assertEquals(
                    "[{point={label=p0}, counts=[{key=k, value=0}], id=0}]",
                    Inlay.drain(file.rowReader(ColumnProjection.columns("point.label", "counts.value", "id")))
                            .toString());
            assertFails(
                    IllegalArgumentException.class,
                    () -> file.rowReader(ColumnProjection.columns("point.lable")),
                    "did you mean point.label");
        }
    }

    @Test
    void misuseNamesTheFieldAndTheFix() throws IOException {
        try (ParquetFileReader file = open(2)) {
            RowReader rows = file.rowReader();
            assertFails(IllegalStateException.class, () -> rows.getLong("id"), "Field id", "call next()");
            rows.next();
            assertFails(IllegalArgumentException.class, () -> rows.getString("id"), "Field id", "call getLong");
            assertFails(IllegalArgumentException.class, () -> rows.getList("point"), "call getStruct");
            assertFails(IllegalArgumentException.class, () -> rows.getLong("idd"), "did you mean id");
            assertFails(IllegalArgumentException.class, () -> rows.getLong(5), "index 5");
            assertFails(NullPointerException.class, () -> rows.getInt("day"), "Field day is null", "isNull");
            assertFails(ParquetReadException.class, () -> rows.getInt("big"), "column big, row 0", "getLong");
            rows.next();
            assertEquals(
                    list(LocalDate.ofEpochDay(1), 1, 4294967295L, -1),
                    list(rows.getValue("day"), rows.getRawValue("day"), rows.getLong("big"), rows.getRawValue("big")));
            assertFalse(rows.hasNext());
            assertEquals(1, rows.getLong(0));
            assertThrows(NoSuchElementException.class, rows::next);
            rows.close();
            assertFails(IllegalStateException.class, rows::hasNext, "closed");
        }
    }

    @Test
    void aValueIsReadByItsClass() throws IOException {
        try (ParquetFileReader file = open(2)) {
            RowReader rows = file.rowReader();
            rows.next();
            assertEquals(null, rows.getValue(1, LocalDate.class));
            rows.next();
            assertEquals(1L, rows.getValue(0, Long.class));
            assertEquals(4294967295L, rows.getValue(2, Number.class));
            assertEquals(LocalDate.ofEpochDay(1), rows.getValue(1, LocalDate.class));
            assertEquals("p1", rows.getValue(3, PqStruct.class).getValue(1, String.class));
            assertFails(IllegalArgumentException.class, () -> rows.getValue(1, String.class), "call getDate");
            assertFails(IllegalArgumentException.class, () -> rows.getValue(4, PqStruct.class), "call getMap");
        }
    }

    @Test
    void viewsOutliveTheirBatch() throws IOException {
        try (ParquetFileReader file = open(30_000)) {
            RowReader rows = file.buildRowReader().batchSize(100).build();
            List<PqStruct> points = new ArrayList<>();
            while (rows.hasNext()) {
                rows.next();
                points.add(rows.getStruct("point"));
            }
            assertEquals(
                    IntStream.range(0, 30_000)
                            .mapToObj(i -> "{x=" + i + ", label=p" + i + "}")
                            .toList(),
                    points.stream().map(Object::toString).toList());
        }
    }

    @Test
    void whatIsNotAWholeParquetFileSaysSo() throws IOException {
        byte[] whole = Inlay.bytes(SCHEMA, List.of(struct("id", 1)), WriterConfig.defaults());
        assertFails(ParquetReadException.class, () -> Inlay.read(new byte[0]), "is empty");
        assertFails(ParquetReadException.class, () -> Inlay.read(Arrays.copyOf(whole, whole.length - 1)), "cut short");
        assertFails(
                ParquetReadException.class,
                () -> Inlay.read("id,name\n1,Ada\n".getBytes(StandardCharsets.UTF_8)),
                "not a Parquet file");
        assertThrows(NoSuchFileException.class, () -> Inlay.read(Path.of("absent.parquet")));
    }

    @Test
    void noChangeToACountInTheFooterLosesRowsQuietly() throws IOException {
        List<Map<String, Object>> rows =
                IntStream.range(0, 50).mapToObj(i -> struct("id", i)).toList();
        byte[] file = Inlay.bytes(SCHEMA, rows, WriterConfig.defaults());
        ReaderConfig unsealed = ReaderConfig.builder().verifyChecksums(false).build();
        int refused = 0;
        for (int at = 1; at < file.length; at++) {
            // A Thrift field that holds 50, as a 64-bit number in zigzag form.
            if (file[at] == 100 && (file[at - 1] & 0x0f) == 6) {
                byte[] changed = file.clone();
                changed[at] = 60;
                try (ParquetFileReader reader =
                        ParquetFileReader.open(InputFile.of(ByteBuffer.wrap(changed)), unsealed)) {
                    assertEquals(50, Inlay.drain(reader.rowReader()).size());
                }
                try {
                    assertEquals(50, Inlay.read(changed).size());
                } catch (ParquetReadException sealBroken) {
                    refused++;
                }
            }
        }
        assertTrue(refused >= 2 + 7, "the file's count, the row group's, and each chunk's: " + refused);
    }

    @Test
    void anUnknownCodecFailsOnlyItsColumn() throws IOException {
        byte[] file = Inlay.bytes(SCHEMA, List.of(struct("id", 1)), WriterConfig.defaults());
        // In the chunk's metadata the codec follows the path: field 4, and ZSTD's 6 in zigzag form.
        int codec = new String(file, StandardCharsets.ISO_8859_1).indexOf("\u0003day\u0015\u000c") + 5;
        file[codec] = 2 * 40;
        try (ParquetFileReader reader = ParquetFileReader.open(
                InputFile.of(ByteBuffer.wrap(file)),
                ReaderConfig.builder().verifyChecksums(false).build())) {
            assertEquals(List.of(struct("id", 1L)), Inlay.drain(reader.rowReader(ColumnProjection.columns("id"))));
            assertFails(
                    ParquetReadException.class,
                    () -> Inlay.drain(reader.rowReader()),
                    "column day",
                    "unknown codec 40");
        }
    }
}
