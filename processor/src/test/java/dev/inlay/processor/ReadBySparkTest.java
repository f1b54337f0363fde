package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.ParquetReadException;
import dev.inlay.annotations.Engine;
import dev.inlay.annotations.IfMissing;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.document.DocumentReader;
import dev.inlay.document.DocumentWriter;
import dev.inlay.table.ParquetTools;
import dev.inlay.table.Table;
import dev.inlay.table.TableTools;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NullUnmarked
class ReadBySparkTest {
    private static final UUID LOW = UUID.fromString("0a000000-0000-4000-8000-00000000000f");
    private static final UUID HIGH = UUID.fromString("f0000000-0000-4000-8000-000000000001");
    private static final Instant FINE = Instant.parse("1969-12-31T23:59:59.123456789Z");
    private static final Instant COARSE = Instant.parse("1969-12-31T23:59:59.123456Z");

    @TempDir
    Path folder;

    @ParquetRecord(readBy = Engine.SPARK)
    record SparkVisit(UUID id, Instant at, Duration stay, List<UUID> others) {}

    @ParquetRecord
    record PlainVisit(UUID id, Instant at, Duration stay, List<UUID> others) {}

    @ParquetRecord(readBy = Engine.SPARK)
    record VisitId(
            UUID id,

            @IfMissing("0a000000-0000-4000-8000-00000000000f")
            UUID owner) {}

    @Test
    void timestampsLoseTheirNanosecondsAndUuidsAreText() throws IOException {
        Path file = folder.resolve("spark.parquet");
        Duration stay = Duration.ofNanos(1);
        SparkVisitWriter.writeAll(file, List.of(new SparkVisit(LOW, FINE, stay, Arrays.asList(HIGH, null))));

        Map<String, Object> stored = DocumentReader.readAll(file).get(0);
        assertEquals(LOW.toString(), stored.get("id"));
        assertTrue(SparkVisitSchema.FILE_SCHEMA.toString().contains("at (TIMESTAMP(MICROS,true))"));
        assertEquals(
                List.of(new PlainVisit(LOW, COARSE, stay, Arrays.asList(HIGH, null))), PlainVisitReader.readAll(file));
    }

    @Test
    void filesOfBothLayoutsReadAndFilterAlike() throws IOException {
        SparkVisitWriter.writeAll(
                folder.resolve("a.parquet"),
                List.of(new SparkVisit(LOW, null, null, null), new SparkVisit(HIGH, null, null, null)));
        PlainVisitWriter.writeAll(
                folder.resolve("b.parquet"),
                List.of(new PlainVisit(HIGH, FINE, null, null), new PlainVisit(LOW, null, null, null)));

        List<VisitId> high = List.of(new VisitId(HIGH, LOW), new VisitId(HIGH, LOW));
        assertEquals(
                high,
                VisitIdReader.from(folder).where(VisitIdSchema.id().eq(HIGH)).readAll());
        assertEquals(
                high,
                VisitIdReader.from(folder).where(VisitIdSchema.id().gt(LOW)).readAll());
        assertEquals(FINE, SparkVisitReader.readAll(folder).get(2).at());
    }

    @Test
    void textThatIsNoUuidIsRefused() throws IOException {
        Path file = folder.resolve("text.parquet");
        ParquetTools.writeTable(TableTools.newTable(TableTools.stringCol("id", "1-2-3-4-5")), file);
        assertTrue(assertThrows(ParquetReadException.class, () -> VisitIdReader.readAll(file))
                .getMessage()
                .contains("not a UUID"));
    }

    @Test
    void whatSparkCannotReadDoesNotCompile() throws IOException {
        Outcome outcome = new Workspace(folder).add("A.java", """
                import dev.inlay.annotations.*;
                @ParquetRecord(readBy = Engine.SPARK)
                record A(java.time.LocalTime time, @HalfFloat float half, dev.inlay.row.PqInterval span, dev.inlay.row.PqFile file,
                    @Decimal(precision = 39) java.math.BigDecimal sum, @Time(unit = TimePrecision.NANOS) java.time.Instant at,
                    @Column(encoding = ColumnEncoding.BYTE_STREAM_SPLIT) double split, B inner, int id, int iD) {}
                record B(java.util.List<java.time.LocalTime> times) {}
                """).javac();
        assertEquals(
                List.of("A.time", "A.half", "A.span", "A.file", "A.sum", "A.at", "A.split", "A.iD", "B.times"),
                outcome.errors().stream()
                        .filter(error -> error.contains("the files are to be read by Spark"))
                        .map(error -> error.replaceFirst(".*?([AB]\\.\\w+): the files.*", "$1"))
                        .sorted((a, b) -> a.charAt(0) - b.charAt(0))
                        .toList());
    }

    @Test
    void tablesAndDocumentsHaveTheSameSwitch() throws IOException {
        Path table = folder.resolve("table.parquet");
        Path documents = folder.resolve("documents.parquet");
        ParquetTools.writeTable(
                TableTools.newTable(TableTools.uuidCol("id", LOW), TableTools.instantCol("at", FINE))
                        .readBySpark(),
                table);
        DocumentWriter.to(documents)
                .schema(PlainVisitSchema.FILE_SCHEMA)
                .readBySpark()
                .write(List.of(Map.of("id", LOW, "at", FINE)));

        for (Path file : List.of(table, documents)) {
            assertEquals(List.of(Map.of("id", LOW.toString(), "at", COARSE)), DocumentReader.readAll(file));
            try (DocumentReader reader = DocumentReader.open(file)) {
                assertEquals(
                        SparkVisitSchema.FILE_SCHEMA.getFields().subList(0, 2),
                        reader.schema().getFields().subList(0, 2));
            }
        }
        Table times = TableTools.newTable(TableTools.timeCol("time", LocalTime.NOON));
        assertThrows(IllegalArgumentException.class, times::readBySpark);
    }
}
