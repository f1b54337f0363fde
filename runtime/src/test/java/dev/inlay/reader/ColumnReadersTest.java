package dev.inlay.reader;

import static dev.inlay.testing.Failures.assertFails;
import static dev.inlay.testing.Plain.list;
import static dev.inlay.testing.Plain.struct;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.Corpus;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.Plain;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColumnReadersTest {
    private static final String TRIPS =
            "required int64 passenger_count; required double trip_distance; required double fare_amount;";

    @TempDir
    Path folder;

    private int files;

    @SafeVarargs
    private InputFile file(String fields, Map<String, Object>... rows) throws IOException {
        return InputFile.of(Inlay.write(
                folder.resolve(files++ + ".parquet"),
                "message m {" + fields + "}",
                Arrays.asList(rows),
                WriterConfig.defaults()));
    }

    private static List<Map<String, Object>> readAll(InputFile... files) throws IOException {
        return Inlay.read(List.of(files), builder -> {});
    }

    @Test
    void readsManyFilesInLockstep() throws IOException {
        List<InputFile> files = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            files.add(file(TRIPS, struct("passenger_count", i, "trip_distance", 0.5, "fare_amount", 2.0)));
        }
        List<Double> sums = new ArrayList<>();
        try (ParquetFileReader parquet = ParquetFileReader.openAll(files);
                ColumnReaders columns = parquet.buildColumnReaders(
                                ColumnProjection.columns("passenger_count", "trip_distance", "fare_amount"))
                        .build()) {
            while (columns.nextBatch()) {
                int count = columns.getRecordCount();
                long[] v0 = columns.getColumnReader(0).getLongs();
                double[] v1 = columns.getColumnReader(1).getDoubles();
                double[] v2 = columns.getColumnReader(2).getDoubles();
                IntStream.range(0, count).forEach(i -> sums.add(v0[i] + v1[i] + v2[i]));
            }
        }
        assertEquals(IntStream.range(0, 30).mapToObj(i -> i + 2.5).toList(), sums);
    }

    @Test
    void indexesFollowTheProjectionAndRepeatReaders() throws IOException {
        InputFile file = file(
                "required int32 id; required group address { required int32 city; required int32 zip; } required int32 other;");
        try (ParquetFileReader parquet = ParquetFileReader.open(file)) {
            ColumnReaders columns = parquet.columnReaders(ColumnProjection.columns("address.zip", "address", "id"));
            assertEquals(
                    "[[address, zip], [address, city], [address, zip], [id]]",
                    IntStream.range(0, columns.getColumnCount())
                            .mapToObj(i -> columns.getColumnReader(i).getPath())
                            .toList()
                            .toString());
            assertSame(columns.getColumnReader(0), columns.getColumnReader(2));
            assertSame(columns.getColumnReader(0), columns.getColumnReader("address.zip"));
            assertFails(IllegalArgumentException.class, () -> columns.getColumnReader("other"), "not requested");
        }
        try (ParquetFileReader parquet = ParquetFileReader.open(InputFile.of(Corpus.everyday("column_names")))) {
            assertFails(
                    IllegalArgumentException.class,
                    () -> parquet.columnReaders(ColumnProjection.all()).getColumnReader("box.width"),
                    "more than one");
        }
    }

    @Test
    void onlyTheGroupAdvancesAndCloses() throws IOException {
        try (ParquetFileReader parquet =
                ParquetFileReader.open(file("optional int32 id;", struct("id", 7), struct()))) {
            ColumnReaders columns = parquet.columnReaders(ColumnProjection.all());
            ColumnReader id = columns.getColumnReader(0);
            assertFails(IllegalStateException.class, columns::getRecordCount, "nextBatch()");
            assertFails(IllegalStateException.class, id::nextBatch, "ColumnReaders");
            id.close();
            assertTrue(columns.nextBatch());
            assertEquals(
                    list(2, 7, 0, true),
                    list(
                            id.getRecordCount(),
                            id.getInts()[0],
                            id.getInts()[1],
                            id.getValidity().isNull(1)));
            assertFails(IllegalArgumentException.class, id::getLongs, "Column id", "call getInts");
            assertFalse(columns.nextBatch());
            assertThrows(IllegalStateException.class, columns::getRecordCount);
            columns.close();
            columns.close();
            assertFails(IllegalStateException.class, columns::nextBatch, "closed");
            try (ColumnReader alone = parquet.columnReader("id")) {
                assertTrue(alone.nextBatch());
            }
        }
    }

    @Test
    void aLaterFileFailsInItsTurn() throws IOException {
        InputFile good = file("required int32 id;", struct("id", 1));
        InputFile foreign = InputFile.of(Files.writeString(folder.resolve("notes.txt"), "not Parquet at all"));
        try (ParquetFileReader parquet = ParquetFileReader.openAll(List.of(good, good, good, good, foreign))) {
            ColumnReaders columns = parquet.columnReaders(ColumnProjection.all());
            for (int i = 0; i < 4; i++) {
                assertTrue(columns.nextBatch());
            }
            assertFails(ParquetReadException.class, columns::nextBatch, "notes.txt");
        }
        try (ParquetFileReader parquet =
                ParquetFileReader.openAll(List.of(good, InputFile.of(folder.resolve("gone"))))) {
            ColumnReaders columns = parquet.columnReaders(ColumnProjection.all());
            assertTrue(columns.nextBatch());
            assertThrows(IOException.class, columns::nextBatch);
        }
    }

    @Test
    void filesAreReconciledByName() throws IOException {
        InputFile first = file(
                "required int64 id; optional int64 at (TIMESTAMP(MICROS,true)); optional binary toll_fee (STRING); optional group s { optional int32 a; optional int32 b; }");
        InputFile second = file(
                "optional group s { optional int32 b; } optional binary Toll_Fee (STRING); optional int64 at (TIMESTAMP(MILLIS,true)); optional int32 id;",
                struct("id", 1, "at", Instant.ofEpochSecond(1), "Toll_Fee", "x", "s", struct()),
                struct("id", 2));
        InputFile third = file("required int32 id;", struct("id", 3));
        assertEquals(
                "[{id=1, at=1970-01-01T00:00:01Z, toll_fee=x, s={a=null, b=null}}, {id=2, at=null, toll_fee=null, s=null}, {id=3, at=null, toll_fee=null, s=null}]",
                readAll(first, second, third).toString());
        assertEquals(
                list(2L, 3L),
                Plain.column(
                        Inlay.read(
                                List.of(first, second, third), builder -> builder.filter(FilterPredicate.isNull("at"))),
                        "id"));
    }

    @Test
    void whatWouldBeLostNamesTheFileAndColumn() throws IOException {
        InputFile first = file("required int32 id;");
        assertFails(
                SchemaIncompatibleException.class,
                () -> readAll(first, file("required binary id;")),
                "1.parquet",
                "id: it is read as INT32");
        assertFails(
                SchemaIncompatibleException.class,
                () -> readAsRequiredInt(file("required int32 key;")),
                "2.parquet",
                "id: it is REQUIRED");
        assertFails(
                ParquetReadException.class,
                () -> readAsRequiredInt(file("optional int32 id;", struct())),
                "3.parquet, column id, row 0: it is null");
    }

    private static void readAsRequiredInt(InputFile file) throws IOException {
        FileSchema schema = FileSchema.parse("message m { required int32 id; }");
        try (var reader = ParquetFileReader.openAll(List.of(file), ReaderConfig.defaults(), schema, Map.of())) {
            Inlay.drain(reader.rowReader());
        }
    }
}
