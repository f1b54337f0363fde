package dev.inlay.reader;

import static dev.inlay.reader.QuirkRecords.assertRefused;
import static dev.inlay.reader.QuirkRecords.column;
import static dev.inlay.reader.QuirkRecords.record;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.contract.Component;
import dev.inlay.contract.Scalar;
import dev.inlay.document.DocumentReader;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FileSchema;
import dev.inlay.table.ParquetTools;
import dev.inlay.table.Table;
import dev.inlay.testing.Inlay;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Records, rows, columns, tables and documents find the same values in the same files. */
class EveryInterfaceTest {
    enum Api {
        RECORDS,
        ROWS,
        COLUMNS,
        TABLES,
        DOCUMENTS
    }

    @TempDir
    Path folder;

    private final List<List<Object>> delivered = new ArrayList<>();
    private FileSchema schema;
    private Map<String, List<String>> aliases = Map.of();
    private FilterPredicate filter;

    @ParameterizedTest
    @EnumSource
    void aFolderGivesEveryColumnAndItsKeys(Api api) throws IOException {
        write("city=New%20York/a", "required int32 id;", List.of(1));
        write("city=__HIVE_DEFAULT_PARTITION__/b", "required int64 ID; required double tip;", List.of(1L << 40, 0.5));
        assertEquals(
                "[[1, null, New York], [1099511627776, 0.5, null]]",
                read(
                        api,
                        column("id", Scalar.LONG),
                        column("tip", Scalar.DOUBLE).ifMissing(),
                        column("city", Scalar.STRING)));
    }

    @ParameterizedTest
    @EnumSource
    void aKeyTakesTheWantedTypeAndYieldsToAStoredColumn(Api api) throws IOException {
        write("month=07/a", "required int32 id;", List.of(1));
        write("month=08/b", "required int32 id; required int32 month;", List.of(2, 9));
        assertEquals("[[1, 7], [2, 9]]", read(api, column("id", Scalar.INT), column("month", Scalar.INT)));
    }

    @ParameterizedTest
    @EnumSource
    void aliasesAndIdsFindRenamedColumns(Api api) throws IOException {
        write("a", "required int32 cost; required int32 x = 5;", List.of(1, 2));
        write("b", "required int32 y = 5; required int32 price;", List.of(4, 3));
        schema = parse("optional int32 price; optional int32 z = 5;");
        aliases = Map.of("price", List.of("cost"));
        assertEquals(
                "[[1, 2], [3, 4]]",
                read(
                        api,
                        column("price", Scalar.INT).aliases("cost"),
                        column("z", Scalar.INT).fieldId(5)));
    }

    @ParameterizedTest
    @EnumSource
    void theRowsBeforeAnUnfitValueAreDelivered(Api api) throws IOException {
        write("a", "required int64 n; required float f;", List.of(7L, 1f), List.of(7L, 2f), List.of(1L << 40, 3f));
        schema = parse("optional int32 n; optional double f;");
        assertRefused(
                "a.parquet, column n, row 2: 1099511627776 does not fit",
                () -> read(api, column("n", Scalar.INT), column("f", Scalar.DOUBLE)));
        // A table is whole or not at all.
        assertEquals(api == Api.TABLES ? "[]" : "[[7, 1.0], [7, 2.0]]", delivered.toString());
    }

    @ParameterizedTest
    @EnumSource
    void aClashNamesTheFile(Api api) throws IOException {
        write("a", "required int32 n;", List.of(1));
        write("b", "required binary n (STRING);", List.of("one"));
        assertRefused("b.parquet cannot be read", () -> read(api, column("n", Scalar.INT)));
    }

    @ParameterizedTest
    @EnumSource(names = {"RECORDS", "ROWS", "COLUMNS"})
    void filtersSeeKeysAndCastColumns(Api api) throws IOException {
        write("day=2024-01-01/a", "required int32 id;", List.of(5));
        write("day=2024-01-02/b", "required int32 id;", List.of(1), List.of(6));
        write("day=2024-01-03/c", "required int64 id;", List.of(7L));
        filter = FilterPredicate.gt("day", LocalDate.of(2024, 1, 1)).and(FilterPredicate.gt("id", 2L));
        assertEquals("[[6], [7]]", read(api, column("id", Scalar.LONG)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int32 n (INTEGER(8,false))       | int32 n (INTEGER(8,true))       | int32 n (INTEGER(16,true))
            int32 n (INTEGER(32,false))      | int32 n                         | int64 n
            int64 n (INTEGER(64,false))      | int32 n                         | fixed_len_byte_array(9) n (DECIMAL(20,0))
            int32 n (DECIMAL(4,3))           | int32 n                         | int64 n (DECIMAL(13,3))
            float n                          | int32 n                         | double n
            int64 n (DURATION(MILLIS))       | int64 n (DURATION(MICROS))      | int64 n (DURATION(MICROS))
            int64 n (TIMESTAMP(MILLIS,true)) | int64 n (TIMESTAMP(NANOS,true)) | int64 n (TIMESTAMP(NANOS,true))
            binary n (JSON)                  | binary n (STRING)               | binary n (STRING)
            """)
    void typesWidenInEitherOrder(String one, String other, String both) throws IOException {
        InputFile a = write("a", "required " + one + ";");
        InputFile b = write("b", "required " + other + ";");
        for (List<InputFile> files : List.of(List.of(a, b), List.of(b, a))) {
            try (ParquetFileReader reader = ParquetFileReader.openAll(files)) {
                assertEquals(parse("required " + both + ";"), reader.getFileSchema());
            }
        }
    }

    @Test
    void compactingKeepsNestedFieldsOfLaterFiles() throws IOException {
        String list = "required group l (LIST) { repeated group list { required group element { %s } } }";
        InputFile a = write("a", list.formatted("required int32 x;"), List.of(List.of(Map.of("x", 1))));
        InputFile b = write(
                "b", list.formatted("required int64 x; required int32 y;"), List.of(List.of(Map.of("x", 2L, "y", 3))));
        Path compacted = folder.resolve("all");
        try (ParquetFileReader all = ParquetFileReader.openAll(List.of(a, b));
                var writer = ParquetFileWriter.create(OutputFile.of(compacted), all.getFileSchema())) {
            for (RowReader rows = all.rowReader(); rows.hasNext(); ) {
                rows.next();
                writer.rowWriter().writeRow(row -> row.setValue(0, rows.getValue(0)));
            }
        }
        assertEquals(
                "[{l=[{x=1}]}, {l=[{x=2, y=3}]}]",
                DocumentReader.readAll(compacted).toString());
    }

    @Test
    void aColumnThatAppearsAfterOpeningIsNotDropped() throws IOException {
        List<InputFile> files = List.of(write("a", "required int32 x;"), InputFile.of(folder.resolve("b.parquet")));
        try (ParquetFileReader all = ParquetFileReader.openAll(files)) {
            write("b", "required int32 x; required int32 y;", List.of(1, 2));
            assertRefused("open them again", () -> Inlay.drain(all.rowReader()));
        }
    }

    private static FileSchema parse(String fields) {
        return FileSchema.parse("message m {" + fields + "}");
    }

    private InputFile write(String name, String fields, List<?>... rows) throws IOException {
        Path file = folder.resolve(name + ".parquet");
        Files.createDirectories(file.getParent());
        FileSchema stored = parse(fields);
        List<Map<String, Object>> named = new ArrayList<>();
        for (List<?> row : rows) {
            Map<String, Object> values = new HashMap<>();
            for (int i = 0; i < row.size(); i++) {
                values.put(stored.getFields().get(i).name(), row.get(i));
            }
            named.add(values);
        }
        Inlay.write(OutputFile.of(file), stored, named, WriterConfig.defaults());
        return InputFile.of(file);
    }

    private String read(Api api, Component... components) throws IOException {
        String[] names = List.of(components).stream().map(Component::name).toArray(String[]::new);
        if (api == Api.RECORDS) {
            var query = record(components).from(folder);
            try (var records = (filter == null ? query : query.where(filter)).open()) {
                records.forEach(delivered::add);
            }
            return delivered.toString();
        }
        try (ParquetFileReader files = schema == null
                ? ParquetFileReader.open(folder)
                : ParquetFileReader.openAll(InputFile.list(folder), ReaderConfig.defaults(), schema, aliases)) {
            if (api == Api.ROWS) {
                for (RowReader rows = filtered(files.buildRowReader()); rows.hasNext(); ) {
                    rows.next();
                    deliver(names, i -> rows.getValue(names[i]));
                }
            } else if (api == Api.COLUMNS) {
                ColumnReaders columns = filtered(files.buildColumnReaders(ColumnProjection.columns(names)));
                while (columns.nextBatch()) {
                    IntStream.range(0, columns.getColumnReader(0).getValueCount())
                            .forEach(row -> deliver(
                                    names, i -> columns.getColumnReader(i).getValue(row)));
                }
            } else if (api == Api.TABLES) {
                Table table = schema == null ? ParquetTools.readTable(folder) : ParquetTools.readTable(files);
                IntStream.range(0, table.size())
                        .forEach(row ->
                                deliver(names, i -> table.column(names[i]).get(row)));
            } else {
                try (var documents = schema == null ? DocumentReader.open(folder) : DocumentReader.open(files)) {
                    documents.forEach(document -> deliver(names, i -> document.get(names[i])));
                }
            }
        }
        return delivered.toString();
    }

    private <R> R filtered(ReaderBuilder<R> builder) throws IOException {
        return (filter == null ? builder : builder.filter(filter)).build();
    }

    private void deliver(String[] names, IntFunction<Object> values) {
        delivered.add(IntStream.range(0, names.length).mapToObj(values).toList());
    }
}
