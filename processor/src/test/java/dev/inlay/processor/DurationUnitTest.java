package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.Time;
import dev.inlay.annotations.TimePrecision;
import dev.inlay.document.DocumentWriter;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.ParquetJava;
import dev.inlay.writer.DatasetWriter;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A duration means the same time to a reader of any unit. */
@NullUnmarked
class DurationUnitTest {
    private static final Duration LAP = Duration.ofSeconds(90);
    private static final Duration ODD = LAP.plusNanos(1);

    @TempDir
    Path folder;

    @ParquetRecord
    record FineRace(Duration best, List<Duration> laps, Map<Duration, Duration> gaps) {}

    @ParquetRecord(timeUnit = TimePrecision.MICROS)
    record CoarseRace(Duration best, List<Duration> laps, Map<Duration, Duration> gaps) {}

    @ParquetRecord(timeUnit = TimePrecision.MICROS)
    record CoarseLap(Duration best) {}

    @ParquetRecord
    record StatedLap(@Time(unit = TimePrecision.MICROS) Duration best) {}

    @Test
    void aRecordOfAnotherUnitReadsAndFiltersExactly() throws IOException {
        Path file = fine("a.parquet", LAP, ODD);
        assertEquals(
                List.of(coarse(LAP), coarse(ODD)), CoarseRaceReader.from(file).readAll());
        assertEquals(List.of(coarse(LAP)), where(file, CoarseRaceSchema.best().eq(LAP)));
        assertEquals(List.of(coarse(ODD)), where(file, CoarseRaceSchema.best().gt(LAP)));
        assertEquals(List.of(coarse(LAP)), where(file, FilterPredicate.eq("best", 90_000_000)));
        assertEquals(List.of("BIGINT|90000000000"), DuckDb.texts("SELECT typeof(best), best FROM %s LIMIT 1", file));
    }

    @Test
    void aCopyThroughTheSchemaKeepsTheUnit() throws IOException {
        Path copy = folder.resolve("copy");
        Inlay.copyColumns(InputFile.of(fine("a", LAP)), OutputFile.of(copy), 10);
        assertEquals(List.of(coarse(LAP)), CoarseRaceReader.from(copy).readAll());
        assertEquals(
                FineRaceSchema.BINDING.schema(), FileSchema.parse(schemaOf(copy).toString()));
    }

    @Test
    void rowsOfSeveralFilesCountTheFinestUnit() throws IOException {
        Path first = folder.resolve("first");
        CoarseRaceWriter.writeTo(first, writer -> writer.write(coarse(LAP)));
        List<InputFile> files = List.of(InputFile.of(first), InputFile.of(fine("a", LAP)));
        for (Object operand : List.of(LAP, 90_000_000_000L)) {
            List<Map<String, Object>> rows =
                    Inlay.read(files, read -> read.filter(FilterPredicate.eq("best", operand)));
            assertEquals(
                    List.of(90_000_000_000L, 90_000_000_000L),
                    rows.stream().map(row -> row.get("best")).toList());
        }
        List<InputFile> odd = List.of(InputFile.of(first), InputFile.of(fine("b", ODD)));
        assertEquals(ODD.toNanos(), Inlay.read(odd, read -> {}).get(1).get("best"));
    }

    @Test
    void aFolderNamedAfterADurationStatesItsUnit() throws IOException {
        try (DatasetWriter<FineRace> writer =
                FineRaceSchema.BINDING.dataset(folder).partitionBy("best").open()) {
            writer.write(new FineRace(LAP, List.of(LAP), Map.of(LAP, LAP)));
        }
        assertEquals(List.of(coarse(LAP)), where(folder, CoarseRaceSchema.best().eq(LAP)));
        assertEquals(List.of(coarse(LAP)), where(folder, FilterPredicate.eq("best", 90_000_000)));
    }

    @Test
    void aDocumentTakesADuration() throws IOException {
        Path file = folder.resolve("a");
        DocumentWriter.to(OutputFile.of(file))
                .schema("message m { required int64 best (DURATION(MILLIS)); }")
                .write(List.of(Map.of("best", LAP)));
        assertEquals(List.of(new CoarseLap(LAP)), CoarseLapReader.from(file).readAll());
    }

    @Test
    void aColumnWithoutAUnitNeedsOneFromTheComponent() throws IOException {
        Path file = ParquetJava.write(
                folder.resolve("a"), "message m { required int64 best; }", List.of(Map.of("best", 90_000_000L)));
        assertEquals(
                List.of(new StatedLap(LAP)),
                StatedLapReader.from(file).where(StatedLapSchema.best().eq(LAP)).readAll());
        assertThrows(SchemaIncompatibleException.class, CoarseLapReader.from(file)::readAll);
    }

    @Test
    void copiedEntriesCountOnlyForColumnsThatStillFit() throws IOException {
        Map<String, String> entries;
        try (var reader = ParquetJava.open(fine("a", LAP))) {
            entries = reader.getFileMetaData().getKeyValueMetaData();
        }
        String other = """
                message m {
                  optional int64 id;
                  optional group laps (LIST) { repeated group bag { optional int64 item%s; } }
                  optional double best;
                }""";
        Path foreign = ParquetJava.write(
                folder.resolve("b"), other.formatted(""), List.of(Map.of()), out -> out.withExtraMetaData(entries));
        assertEquals(FileSchema.parse(other.formatted(" (DURATION(NANOS))")), schemaOf(foreign));

        Path ours = folder.resolve("c");
        FileSchema plain = FileSchema.parse(other.formatted(""));
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(ours), plain, WriterConfig.defaults())) {
            writer.keyValueMetadata(entries);
        }
        assertEquals(plain, schemaOf(ours));
    }

    private Path fine(String name, Duration... times) throws IOException {
        Path file = folder.resolve(name);
        FineRaceWriter.writeTo(file, writer -> {
            for (Duration time : times) {
                writer.write(new FineRace(time, List.of(time), Map.of(time, time)));
            }
        });
        return file;
    }

    private static CoarseRace coarse(Duration time) {
        return new CoarseRace(time, List.of(time), Map.of(time, time));
    }

    private static List<CoarseRace> where(Path file, FilterPredicate filter) throws IOException {
        return CoarseRaceReader.from(file).where(filter).readAll();
    }

    private static FileSchema schemaOf(Path file) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(file))) {
            return reader.getFileSchema();
        }
    }
}
