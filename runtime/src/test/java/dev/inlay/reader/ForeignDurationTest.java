package dev.inlay.reader;

import static dev.inlay.reader.QuirkRecords.assertRefused;
import static dev.inlay.reader.QuirkRecords.column;
import static dev.inlay.reader.QuirkRecords.path;
import static dev.inlay.reader.QuirkRecords.record;
import static dev.inlay.reader.QuirkRecords.struct;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.ParquetFileWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The units of durations that other writers stored. */
class ForeignDurationTest {
    @TempDir
    Path folder;

    @Test
    void arrowStatesTheUnitOfADuration() throws IOException {
        var waits = record(column("wait", Scalar.DURATION));
        Path file = path("arrow-duration/waits.parquet");
        assertEquals("[[PT1M30S], [PT24H], [null]]", waits.from(file).readAll().toString());
        assertEquals(
                "[[PT24H]]",
                waits.from(file)
                        .where(FilterPredicate.gt("wait", Duration.ofHours(1)))
                        .readAll()
                        .toString());
    }

    @Test
    void arrowUnitsAreFoundAtAnyDepth() throws IOException {
        Mapping duration = Mapping.scalar(Scalar.DURATION);
        var all = record(
                column("s", duration),
                column("ms", duration),
                column("laps", Mapping.list(duration)),
                column("legs", Mapping.map(Mapping.scalar(Scalar.LONG), duration)),
                column("trip", struct(column("a", duration))));
        assertEquals(
                "[[PT1M30S, PT0.09S, [PT0.00009S], {1=PT1M30S}, [PT0.00000009S]]]",
                all.from(path("arrow-duration/nested.parquet"))
                        .where(FilterPredicate.eq("s", Duration.ofSeconds(90)))
                        .readAll()
                        .toString());
    }

    @Test
    void aBareNumberNeedsAUnitFromTheComponent() throws IOException {
        Path file = path("arrow-duration/nested.parquet");
        assertRefused(
                "@Time", () -> record(column("n", Scalar.DURATION)).from(file).readAll());
        assertEquals(
                "[[PT0.09S]]",
                record(column("n", Mapping.duration(TimeUnit.MILLIS)))
                        .from(file)
                        .readAll()
                        .toString());
    }

    @Test
    void aDamagedArrowSchemaBlocksNothing() throws IOException {
        String entry;
        try (ParquetFileReader file = ParquetFileReader.open(InputFile.of(path("arrow-duration/nested.parquet")))) {
            entry = file.getFileMetaData().keyValueMetadata().get("ARROW:schema");
        }
        Random random = new Random(1);
        for (int i = 0; i < 100; i++) {
            byte[] bytes = Base64.getDecoder().decode(entry);
            for (int hits = 0; hits < 8; hits++) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            Path file = folder.resolve(i + ".parquet");
            try (var writer = ParquetFileWriter.create(
                    OutputFile.of(file), FileSchema.parse("message m { required int64 s; }"))) {
                writer.keyValueMetadata(
                                "ARROW:schema",
                                i == 0 ? "?" : Base64.getEncoder().encodeToString(bytes))
                        .columnWriter()
                        .writeBatch(1, batch -> batch.longs("s", new long[] {5}));
            }
            assertEquals(
                    "[[5]]",
                    record(column("s", Scalar.LONG)).from(file).readAll().toString());
        }
    }

    @Test
    void aTimeReadsAsADuration() throws IOException {
        var waits = record(column("wait", Scalar.DURATION));
        assertEquals(
                "[[PT30S], [PT48H]]",
                waits.from(path("timedelta-as-time")).readAll().toString());
        assertEquals(
                "[[PT48H]]",
                waits.from(path("timedelta-as-time"))
                        .where(FilterPredicate.gt("wait", Duration.ofDays(1)))
                        .readAll()
                        .toString());
    }

    @Test
    void secondsAreReadTogetherWithOtherUnits() throws IOException {
        Path millis = folder.resolve("a.parquet");
        var schema = FileSchema.parse("message m { optional int64 s (DURATION(MILLIS)); }");
        try (var writer = ParquetFileWriter.create(OutputFile.of(millis), schema)) {
            writer.rowWriter().writeRow(row -> row.setValue(0, Duration.ofSeconds(2)));
        }
        InputFile seconds = InputFile.of(path("arrow-duration/nested.parquet"));
        assertEquals(List.of(2000L, 90_000L), ticks(InputFile.of(millis), seconds));
        assertEquals(List.of(90_000L, 2000L), ticks(seconds, InputFile.of(millis)));
    }

    private static List<Long> ticks(InputFile... files) throws IOException {
        List<Long> ticks = new ArrayList<>();
        try (ParquetFileReader all = ParquetFileReader.openAll(List.of(files))) {
            for (RowReader rows = all.rowReader(); rows.hasNext(); ) {
                rows.next();
                ticks.add(rows.getLong("s"));
            }
        }
        return ticks;
    }
}
