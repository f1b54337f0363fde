package dev.inlay.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.OutputFile;
import dev.inlay.interop.EngineProcess.Answer;
import dev.inlay.record.RecordBinding;
import dev.inlay.record.RecordWriter;
import dev.inlay.writer.DatasetWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Records that Inlay writes. Every engine must return them as they are, unless the case says what it does instead. */
final class Case<T extends Record> {
    private final String name;
    private final RecordBinding<T> binding;
    private final List<T> rows;
    private final Map<Engine, String> refusals = new EnumMap<>(Engine.class);
    private final Map<Engine, Function<T, Record>> views = new EnumMap<>(Engine.class);
    private final Map<String, Predicate<T>> filters = new LinkedHashMap<>();
    private WriterConfig config = WriterConfig.defaults();
    private List<String> partitions = List.of();
    private UnaryOperator<DatasetWriter.Builder<T>> dataset;
    private List<T> earlier;
    private Path path;

    Case(String name, RecordBinding<T> binding, List<T> rows) {
        this.name = name;
        this.binding = binding;
        this.rows = rows;
    }

    Case<T> config(WriterConfig.Builder settings) {
        config = settings.build();
        return this;
    }

    /** Writes a folder in place of a file. */
    Case<T> dataset(String... partitionBy) {
        return dataset(UnaryOperator.identity(), partitionBy);
    }

    Case<T> dataset(UnaryOperator<DatasetWriter.Builder<T>> settings, String... partitionBy) {
        dataset = settings;
        partitions = List.of(partitionBy);
        return this;
    }

    /** Writes these rows into the dataset first. None of them may be left. */
    Case<T> over(List<T> earlierRows) {
        earlier = earlierRows;
        return this;
    }

    /** These engines must fail with this in their message. */
    Case<T> refusedBy(Set<Engine> engines, String message) {
        engines.forEach(engine -> refusals.put(engine, message));
        return this;
    }

    /** These engines must return each row in another form. */
    Case<T> seenBy(Set<Engine> engines, Function<T, Record> view) {
        engines.forEach(engine -> views.put(engine, view));
        return this;
    }

    /** For this SQL, Spark must return the rows that the predicate accepts. */
    Case<T> where(String sql, Predicate<T> predicate) {
        filters.put(sql, predicate);
        return this;
    }

    Set<String> filters() {
        return filters.keySet();
    }

    void write(Path folder) throws IOException {
        path = folder.resolve(name);
        if (dataset != null) {
            if (earlier != null) {
                partitioned().writeAll(earlier);
            }
            dataset.apply(partitioned()).writeAll(rows);
            return;
        }
        try (RecordWriter<T> writer = binding.writer(OutputFile.of(path), config)) {
            for (T row : rows) {
                writer.write(row);
            }
            writer.commit();
        }
    }

    private DatasetWriter.Builder<T> partitioned() {
        return binding.dataset(path).partitionBy(partitions.toArray(String[]::new));
    }

    void assertRead(Engine engine, EngineProcess process) throws IOException {
        if (refusals.containsKey(engine)) {
            String error = process.read(path, null).error();
            assertTrue(
                    error != null && error.contains(refusals.get(engine)),
                    () -> label(engine) + " should fail with \"" + refusals.get(engine) + "\", but gave " + error);
            return;
        }
        boolean byFile = dataset != null && !engine.readsFolders();
        // An empty dataset has no folders, so its one file holds the partition columns too.
        List<String> unseen = byFile && !rows.isEmpty() ? partitions : List.of();
        Set<String> columns = new TreeSet<>();
        binding.schema().getFields().forEach(field -> columns.add(field.name()));
        unseen.forEach(columns::remove);
        List<Object> actual = new ArrayList<>();
        for (Path input : byFile ? files() : List.of(path)) {
            Answer answer = process.read(input, null);
            assertNull(answer.error(), label(engine));
            assertEquals(columns, new TreeSet<>(answer.columns()), label(engine));
            actual.addAll(answer.rows());
        }
        assertRows(label(engine), expected(engine, row -> true, unseen), actual);
    }

    void assertFiltered(Engine engine, EngineProcess process, String sql) throws IOException {
        String label = label(engine) + " where " + sql;
        Answer answer = process.read(path, sql);
        assertNull(answer.error(), label);
        assertRows(label, expected(engine, filters.get(sql), List.of()), answer.rows());
    }

    private List<Path> files() throws IOException {
        assertTrue(Files.isDirectory(path), name + " has no folder");
        try (Stream<Path> all = Files.walk(path)) {
            List<Path> files =
                    all.filter(file -> file.toString().endsWith(".parquet")).toList();
            assertFalse(files.isEmpty(), name + " has no file");
            return files;
        }
    }

    private List<Object> expected(Engine engine, Predicate<T> filter, List<String> unseen) {
        List<Object> expected = new ArrayList<>();
        for (T row : rows) {
            if (filter.test(row)) {
                Map<String, Object> fields =
                        Tagged.fields(views.getOrDefault(engine, same -> same).apply(row));
                unseen.forEach(fields::remove);
                expected.add(fields);
            }
        }
        return expected;
    }

    private void assertRows(String label, List<Object> expected, List<Object> answered) {
        List<Object> actual =
                new ArrayList<>(answered.stream().map(Tagged::respelled).toList());
        if (dataset != null) {
            // Each engine takes the files in an order of its own.
            expected.sort(Comparator.comparing(Object::toString));
            actual.sort(Comparator.comparing(Object::toString));
        }
        assertEquals(expected.size(), actual.size(), label + ", the number of rows");
        for (int i = 0; i < expected.size(); i++) {
            assertEquals(expected.get(i), actual.get(i), label + ", row " + i);
        }
    }

    private String label(Engine engine) {
        return name + " in " + engine;
    }

    @Override
    public String toString() {
        return name;
    }
}
