package dev.inlay;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.schema.FileSchema;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.ParquetJava;
import dev.inlay.testing.Plain;
import dev.inlay.testing.RandomRows;
import dev.inlay.testing.RandomSchemas;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random schemas, rows and settings give the same values through every API and in independent readers. */
class RoundTripPropertyTest {
    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("inlay.cases", 60));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyApiAgrees(int seed) throws IOException {
        Random random = new Random(seed);
        FileSchema schema = seed % 20 == 0 ? RandomSchemas.EVERY_TYPE : RandomSchemas.next(random, 1 + seed % 4);
        List<Map<String, Object>> rows = RandomRows.next(random, schema, random.nextInt(seed % 7 == 3 ? 9000 : 600));
        String context = schema.toString();
        Path ours = Inlay.write(
                folder.resolve("ours.parquet"),
                context,
                rows,
                Inlay.randomConfig(random, schema).build());
        int batch = 1 + random.nextInt(random.nextBoolean() ? 70 : 5000);

        Plain.assertSameRows(rows, ParquetJava.read(ours), context);
        Plain.assertSameRows(rows, Inlay.read(ours), context);
        Plain.assertSameRows(rows, Inlay.readColumns(InputFile.of(ours), builder -> builder.batchSize(batch)), context);

        Path theirs = ParquetJava.write(
                folder.resolve("theirs.parquet"),
                context,
                rows,
                writer -> writer.withPageRowCountLimit(1 + random.nextInt(300))
                        .withDictionaryPageSize(1 << 10)
                        .withRowGroupRowCountLimit(2500)
                        .withWriterVersion(
                                org.apache.parquet.column.ParquetProperties.WriterVersion.values()[seed % 2]));
        Plain.assertSameRows(rows, Inlay.read(theirs), context);

        Path copy = folder.resolve("copy.parquet");
        Inlay.copyColumns(InputFile.of(theirs), OutputFile.of(copy), batch);
        Plain.assertSameRows(rows, ParquetJava.read(copy), context);
        // DuckDB takes parquet-java's INTERVAL for the null type.
        if (!context.contains("INTERVAL")) {
            assertEquals(DuckDb.texts("FROM %s", theirs), DuckDb.texts("FROM %s", copy), context);
        }

        int skip = random.nextInt(rows.size() + 2);
        int limit = random.nextInt(rows.size() + 2);
        for (Path file : List.of(ours, theirs)) {
            Plain.assertSameRows(
                    rows.stream().skip(skip).limit(limit).toList(),
                    Inlay.read(
                            List.of(InputFile.of(file)),
                            builder -> builder.skip(skip).limit(limit)),
                    context);
        }
    }
}
