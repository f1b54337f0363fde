package dev.inlay.reader;

import static dev.inlay.testing.Failures.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.testing.Corpus;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.ParquetJava;
import dev.inlay.testing.Plain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every value of apache/parquet-testing's files is what an independent reader finds, or the file is refused. */
class CorpusTest {
    /** Those that parquet-java cannot read. */
    private static final Set<String> BY_DUCKDB =
            Set.of("nation.dict-malformed.parquet", "non_hadoop_lz4_compressed.parquet");

    @TestFactory
    Stream<DynamicTest> eachFile() throws IOException {
        try (Stream<Path> files = Files.list(Corpus.apache("any").getParent())) {
            return files.filter(file -> file.toString().matches(".*\\.(parquet|encrypted)")).sorted().toList().stream()
                    .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> check(file)));
        }
    }

    private static void check(Path file) throws IOException {
        String name = file.getFileName().toString();
        if (name.endsWith(".encrypted")) {
            assertFails(ParquetReadException.class, () -> Inlay.read(file), name, "is encrypted");
            return;
        } else if (name.contains("corrupt-checksum")) {
            assertFails(ParquetReadException.class, () -> Inlay.read(file), name, "CRC", "row group 0", "offset");
            return;
        }
        List<Map<String, Object>> rows = Inlay.read(file);
        if (BY_DUCKDB.contains(name)) {
            assertEquals(bare(DuckDb.query("FROM " + DuckDb.literal(file))), bare(rows), name);
        } else {
            List<Map<String, Object>> expected = ParquetJava.read(file);
            if (name.equals("int96_from_spark.parquet")) {
                // Spark's arithmetic overflowed for the last value. The corpus documents what it stands for.
                expected.get(5).put("a", Instant.parse("+290000-12-30T23:00:00Z"));
            }
            Plain.assertSameRows(expected, rows, name);
        }
        Plain.assertSameRows(rows, Inlay.readColumns(InputFile.of(file), builder -> {}), name);
    }

    /** Returns values without the names of their fields, which JDBC leaves out. */
    private static Object bare(Object value) {
        if (value instanceof Map<?, ?> struct) {
            return bare(struct.values());
        }
        return value instanceof Collection<?> parts
                ? parts.stream().map(CorpusTest::bare).toList()
                : value;
    }
}
