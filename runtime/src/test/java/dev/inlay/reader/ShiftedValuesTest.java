package dev.inlay.reader;

import static dev.inlay.reader.QuirkRecords.assertRefused;
import static dev.inlay.reader.QuirkRecords.column;
import static dev.inlay.reader.QuirkRecords.path;
import static dev.inlay.reader.QuirkRecords.record;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.contract.Scalar;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.Inlay;
import dev.inlay.writer.ParquetFileWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Values that their writers stored as other numbers. */
class ShiftedValuesTest {
    @TempDir
    Path folder;

    @Test
    void aCorrectedValueIsNoFaultOfTheStatistics() {
        for (String quirk : List.of("hive-calendar", "old-spark-calendar", "drill-dates")) {
            assertDoesNotThrow(() -> Inlay.verifyMetadata(InputFile.of(path(quirk + "/dates.parquet"))));
        }
    }

    @Test
    void oldDatesAreConverted() throws IOException {
        var days = record(column("day", Scalar.DATE));
        assertEquals(
                "[[0001-01-01], [1000-01-01], [2022-01-08]]",
                days.from(path("hive-calendar")).readAll().toString());
        for (String[] quirk : new String[][] {
            {"hive-calendar", "1000-01-01"}, {"old-spark-calendar", "0001-01-01"}, {"drill-dates", "1970-01-01"}
        }) {
            LocalDate day = LocalDate.parse(quirk[1]);
            assertEquals(
                    List.of(List.of(day)),
                    days.from(path(quirk[0]))
                            .where(FilterPredicate.eq("day", day))
                            .readAll());
        }
    }

    @Test
    void aFilterRefusesOldDatesOfUnknownCalendar() throws IOException {
        Path file = folder.resolve("a.parquet");
        try (var writer = ParquetFileWriter.create(
                OutputFile.of(file), FileSchema.parse("message m { required int32 day (DATE); }"))) {
            writer.keyValueMetadata("writer.time.zone", "UTC")
                    .columnWriter()
                    .writeBatch(2, batch -> batch.ints("day", new int[] {-719_164, 0}));
        }
        var days = record(column("day", Scalar.DATE));
        assertRefused(
                "legacy calendar",
                () -> days.from(file)
                        .where(FilterPredicate.eq("day", LocalDate.of(1, 1, 1)))
                        .readAll());
        assertEquals(
                "[[1970-01-01]]",
                days.from(file)
                        .where(FilterPredicate.eq("day", LocalDate.EPOCH))
                        .readAll()
                        .toString());
    }

    @Test
    void smallUnsignedNumbersLoseTheirExtendedSign() throws IOException {
        var levels = record(column("level", Scalar.INT));
        assertEquals(
                "[[7], [238]]", levels.from(path("small-unsigned")).readAll().toString());
        assertEquals(
                "[[238]]",
                levels.from(path("small-unsigned"))
                        .where(FilterPredicate.eq("level", 238))
                        .readAll()
                        .toString());
    }
}
