package dev.inlay.samples;

import dev.inlay.annotations.Json;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.row.PqVariant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Stores values that have no fixed schema, and reads them by path and as JSON. */
public final class VariantSample {
    @ParquetRecord
    public record Reading(long id, PqVariant payload, List<PqVariant> notes) {}

    @ParquetRecord
    public record ReadingAsText(@Json String payload, List<PqVariant> notes) {}

    private VariantSample() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args.length > 0 ? args[0] : "target/samples", "readings.parquet");
        PqVariant payload = PqVariant.of(Map.of("sensor", "roof", "levels", List.of(3, 5)));
        ReadingWriter.writeAll(file, List.of(new Reading(1, payload, List.of(PqVariant.of(true)))));

        Long level = ReadingReader.readAll(file).get(0).payload().get(Long.class, "levels", 1);
        System.out.println(level + " " + ReadingAsTextReader.readAll(file));
    }
}
