package dev.inlay.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.schema.FileSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The independent readers and writers agree with each other, so a difference from them is Inlay's. */
class OraclesTest {
    @Test
    void readWhatParquetJavaWrites(@TempDir Path folder) throws IOException {
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            FileSchema schema = seed == 0 ? RandomSchemas.EVERY_TYPE : RandomSchemas.next(random, 3);
            List<Map<String, Object>> rows = RandomRows.next(random, schema, 100);
            Path file = ParquetJava.write(folder.resolve(seed + ".parquet"), schema.toString(), rows);
            Plain.assertSameRows(rows, ParquetJava.read(file), schema.toString());
            assertEquals(List.of(100L), DuckDb.column("SELECT count(*) FROM " + DuckDb.literal(file)));
        }
    }
}
