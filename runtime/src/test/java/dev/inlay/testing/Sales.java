package dev.inlay.testing;

import dev.inlay.InputFile;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.DatasetWriter;
import dev.inlay.writer.DatasetWriter.ExistingData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A small dataset, partitioned by city. */
public final class Sales {
    public static final FileSchema SCHEMA =
            FileSchema.parse("message sale { required int64 id; optional binary city (STRING); }");

    public record Sale(long id, String city) {}

    private Sales() {}

    public static DatasetWriter.Builder<Sale> dataset(Path folder, ExistingData mode) {
        return DatasetWriter.<Sale>to(
                        folder, SCHEMA, (row, sale) -> row.setLong(0, sale.id).setString(1, sale.city))
                .partitionBy("city")
                .existingData(mode);
    }

    /** Returns a sale in each city, with ids that count up from the first. */
    public static List<Sale> of(long firstId, String... cities) {
        return IntStream.range(0, cities.length)
                .mapToObj(i -> new Sale(firstId + i, cities[i]))
                .toList();
    }

    /** Returns the ids in the order in which Inlay reads them. */
    public static List<Long> ids(Path folder) throws IOException {
        List<Long> ids = new ArrayList<>();
        for (InputFile file : InputFile.list(folder)) {
            try (ParquetFileReader reader = ParquetFileReader.open(file);
                    RowReader rows = reader.rowReader()) {
                while (rows.hasNext()) {
                    rows.next();
                    ids.add(rows.getLong("id"));
                }
            }
        }
        return ids;
    }

    public static List<Long> sortedIds(Path folder) throws IOException {
        return ids(folder).stream().sorted().toList();
    }

    /** Returns each row as DuckDB sees it, which knows nothing of journals. */
    public static List<String> inDuckDb(Path folder) {
        return DuckDb.texts(
                "SELECT id, city FROM read_parquet(%s, hive_partitioning = true) ORDER BY id",
                folder.resolve("**/*.parquet"));
    }
}
