package dev.inlay.reader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InvalidValueException;
import dev.inlay.OutputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.document.DocumentReader;
import dev.inlay.row.PqStruct;
import dev.inlay.row.PqVariant;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.Corpus;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.RandomVariants;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.RowWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariantFilesTest {
    private static final String WHOLE = "required binary value;";
    private static final String SHREDDED = """
            optional binary value;
            optional group typed_value {
              required group a { optional binary value; optional int32 typed_value (INT(16, true)); }
              required group b { optional binary value; optional int64 typed_value (TIMESTAMP(MICROS, true)); }
              required group c { optional binary value; optional int64 typed_value (DECIMAL(18, 2)); }
              required group d {
                optional binary value;
                optional group typed_value (LIST) {
                  repeated group list {
                    required group element { optional binary value; optional binary typed_value (STRING); }
                  }
                }
              }
            }""";
    private static final Set<String> INVALID_CASES =
            Set.of("040", "042", "043-INVALID", "087", "125-INVALID", "127", "128", "137");

    @TempDir
    Path folder;

    private Path write(String name, String columns, List<PqVariant> values) throws IOException {
        Path file = folder.resolve(name);
        FileSchema schema = FileSchema.parse(
                "message m { optional group var (VARIANT(1)) { required binary metadata; " + columns + " } }");
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(file), schema)) {
            RowWriter rows = writer.rowWriter();
            for (PqVariant value : values) {
                rows.writeRow(row -> row.setVariant("var", value));
            }
            writer.commit();
        }
        return file;
    }

    private static List<Object> read(Path file) throws IOException {
        return DocumentReader.readAll(file).stream().map(row -> row.get("var")).toList();
    }

    private static List<PqVariant> randomValues() {
        Random random = new Random(19);
        List<PqVariant> values = new ArrayList<>();
        for (int row = 0; row < 1500; row++) {
            values.add(row % 50 == 0 ? null : PqVariant.of(RandomVariants.next(random, 2)));
        }
        return values;
    }

    @ParameterizedTest
    @ValueSource(strings = {WHOLE, SHREDDED})
    void valuesComeBackAlsoThroughDuckDb(String columns) throws IOException {
        List<PqVariant> values = randomValues();
        assertEquals(values, read(write("all.parquet", columns, values)));

        // DuckDB cannot write an instant in nanoseconds.
        values.removeIf(value -> String.valueOf(value).matches(".*\\.\\d{9}Z.*"));
        Path ours = write("ours.parquet", columns, values);
        List<Object> theirs = read(DuckDb.write(folder.resolve("theirs.parquet"), "FROM " + DuckDb.literal(ours)));
        for (int row = 0; row < values.size(); row++) {
            // DuckDB has one null for a row without a value and for a value that is null.
            assertEquals(PqVariant.of(values.get(row)), PqVariant.of(theirs.get(row)), "row " + row);
        }
    }

    @Test
    void whatFitsIsInItsTypedColumn() throws IOException {
        Path file = write("a.parquet", SHREDDED, List.of(PqVariant.of(Map.of("a", 7, "e", true))));
        try (ParquetFileReader reader = ParquetFileReader.open(file);
                RowReader rows = reader.buildRowReader()
                        .projection(
                                ColumnProjection.columns("var.metadata", "var.value", "var.typed_value.a.typed_value"))
                        .build()) {
            rows.next();
            PqStruct part = assertInstanceOf(PqStruct.class, rows.getValue("var"));
            assertEquals(7, part.getStruct("typed_value").getStruct("a").getInt("typed_value"));
            assertThrows(IllegalArgumentException.class, () -> rows.getVariant("var"));
        }
    }

    @Test
    void aFolderMayMixShreddedAndWholeFiles() throws IOException {
        List<PqVariant> values = randomValues();
        write("a.parquet", WHOLE, values.subList(0, 700));
        write("b.parquet", SHREDDED, values.subList(700, values.size()));
        assertEquals(values, read(folder));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"optional int32 typed_value;", "optional binary value; optional int32 typed_value (UINT_32);"})
    void columnsThatCannotHoldAValueRefuseIt(String columns) {
        assertThrows(InvalidValueException.class, () -> write("a.parquet", columns, List.of(PqVariant.of("text"))));
    }

    @Test
    void theFormatsShreddedCasesReadOrAreRefused() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(Corpus.formats("shredded_variant"))) {
            files = all.filter(file -> file.toString().endsWith(".parquet")).toList();
        }
        assertTrue(files.size() > 50);
        for (Path file : files) {
            String name = file.getFileName().toString().replace(".parquet", "");
            if (INVALID_CASES.contains(name.substring("case-".length()))) {
                assertThrows(ParquetReadException.class, () -> read(file), name);
                continue;
            }
            List<Object> rows = read(file);
            assertTrue(!rows.isEmpty(), name);
            for (int row = 0; row < rows.size(); row++) {
                Path answer = file.resolveSibling(name + "_row-" + row + ".variant.bin");
                assertEquals(Files.exists(answer) ? joined(Files.readAllBytes(answer)) : null, rows.get(row), name);
            }
        }
    }

    /** Splits small metadata from the value that follows it. */
    private static PqVariant joined(byte[] bytes) {
        int end = 3 + bytes[1] + bytes[2 + bytes[1]];
        return PqVariant.of(Arrays.copyOf(bytes, end), Arrays.copyOfRange(bytes, end, bytes.length));
    }
}
