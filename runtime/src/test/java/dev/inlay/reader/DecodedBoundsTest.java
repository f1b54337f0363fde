package dev.inlay.reader;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.InputFile;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.testing.DuckDb;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A chunk's bounds are Java values. */
class DecodedBoundsTest {
    @Test
    void boundsHaveTheClassOfTheirColumn(@TempDir Path folder) throws IOException {
        Path file = DuckDb.write(folder.resolve("bounds.parquet"), """
                FROM (VALUES (-3, 4000000000::UINTEGER, 'é', DATE '2024-02-29', -1.25::DECIMAL(30, 2), NULL::INT),
                             (7, 1::UINTEGER, 'a', DATE '1969-12-31', 2.50::DECIMAL(30, 2), NULL))""");
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(file))) {
            List<ColumnChunk> chunks =
                    reader.getFileMetaData().rowGroups().get(0).columns();
            assertEquals(
                    Arrays.asList(-3, 1L, "a", LocalDate.of(1969, 12, 31), new BigDecimal("-1.25"), null),
                    chunks.stream().map(ColumnChunk::min).toList());
            assertEquals(
                    Arrays.asList(7, 4_000_000_000L, "é", LocalDate.of(2024, 2, 29), new BigDecimal("2.50"), null),
                    chunks.stream().map(ColumnChunk::max).toList());
        }
    }
}
