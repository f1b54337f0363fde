package dev.inlay.benchmarks.measure;

import static dev.inlay.filter.FilterPredicate.eq;
import static dev.inlay.filter.FilterPredicate.in;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.record.WriteBlock;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.WriterConfig;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times each dimension of a job at a size and at ten times that, on one thread, to show what grows too fast. */
public final class Growth {
    private static final ReaderConfig READ = ReaderConfig.builder().threads(1).build();
    private static final WriterConfig WRITE = WriterConfig.builder().threads(1).build();
    private static final FileSchema ONE = schema(columns("required", 1));
    private static final FilterPredicate ANY = FilterPredicate.and();

    /** Prepares a job of some size. Only the job is timed. */
    private interface Dimension {
        Callable<?> prepare(int size) throws IOException;
    }

    private record Sized(int size, Dimension dimension) {}

    private final Map<String, Sized> dimensions = new LinkedHashMap<>();

    private Growth() {}

    /** Prints a row for each dimension whose name contains the argument, or for all. */
    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory("growth");
        try {
            Growth growth = new Growth();
            growth.addSchemas();
            growth.addFiles(folder);
            growth.addFilters(folder);
            System.out.println("| Dimension | Size | 1x, ms | 10x, ms |\n|---|--:|--:|--:|");
            for (Map.Entry<String, Sized> each : growth.dimensions.entrySet()) {
                if (args.length == 0 || each.getKey().contains(args[0])) {
                    Sized sized = each.getValue();
                    double large = millis(sized.dimension.prepare(10 * sized.size));
                    double small = millis(sized.dimension.prepare(sized.size));
                    System.out.printf("| %s | %d | %.1f | %.1f |%n", each.getKey(), sized.size, small, large);
                }
            }
        } finally {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    private static double millis(Callable<?> job) throws Exception {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (long run = 0, spent = 0; run < 3 && spent < 1e9; run++) {
            long start = threads.getCurrentThreadCpuTime();
            job.call();
            long nanos = threads.getCurrentThreadCpuTime() - start;
            least = Math.min(least, nanos);
            spent += nanos;
        }
        return least / 1e6;
    }

    private void add(String name, int size, Dimension dimension) {
        dimensions.put(name, new Sized(size, dimension));
    }

    private void addSchemas() {
        add(
                "Schema text",
                2000,
                n -> () -> FileSchema.parse(schema(columns("optional", n)).toString()));
        add("Columns", 2000, n -> () -> read(List.of(empty(columns("optional", n))), ANY));
        add("Nesting depth", 6, n -> () -> {
            String fields = "optional group g { ".repeat(n) + columns("optional", 200) + " }".repeat(n);
            return read(List.of(empty(fields)), ANY);
        });
        add("Dotted paths in a projection", 400, n -> {
            InputFile file = empty("optional group s { " + columns("optional", n) + " }");
            ColumnProjection paths =
                    ColumnProjection.columns(each(n, i -> "s.c" + i).toArray(new String[0]));
            return () -> count(open(List.of(file)).rowReader(paths));
        });
        add("Columns of a struct that a second file lacks", 2000, n -> {
            List<InputFile> files = List.of(
                    empty("optional group s { " + columns("optional", n) + " }"),
                    empty("optional group s { " + columns("optional", n / 2) + " }"));
            return () -> read(files, ANY);
        });
        add("Required columns that a file lacks, with suggestions", 2000, n -> {
            List<InputFile> files = List.of(empty(columns("optional", n / 2)));
            FileSchema wanted = schema(columns("required", n));
            return () -> {
                try (ParquetFileReader file = ParquetFileReader.openAll(files, READ, wanted, Map.of())) {
                    return count(file.rowReader());
                } catch (SchemaIncompatibleException expected) {
                    return expected;
                }
            };
        });
    }

    private void addFiles(Path folder) {
        add(
                "Row groups",
                500,
                n -> () -> read(List.of(numbers(n, WRITE.toBuilder().rowGroupTargetRows(1))), ANY));
        add(
                "Pages",
                2000,
                n -> () -> read(
                        List.of(numbers(n, WRITE.toBuilder().pageTargetRows(1))),
                        eq("c0", 5).not()));
        add("Files", 500, n -> () -> read(Collections.nCopies(n, numbers(1, WRITE.toBuilder())), ANY));
        add("Partitions", 200, n -> {
            Path root = folders(folder, each(n, i -> "p=" + i));
            return () -> read(InputFile.list(root), eq("p", 5).not());
        });
        add("Folder depth", 20, n -> {
            Path root = folders(folder, each(20, i -> String.join("/", each(n, key -> "p" + key + "=" + i))));
            return () -> read(InputFile.list(root), ANY);
        });
        add(
                "Footer entries",
                5000,
                n -> () -> read(
                        List.of(file(ONE, WRITE, writer -> {
                            for (int i = 0; i < n; i++) {
                                writer.keyValueMetadata("key" + i, "value");
                            }
                        })),
                        ANY));
        add(
                "List length",
                200_000,
                n -> () -> read(
                        List.of(file(
                                schema("repeated int32 c;"),
                                WRITE,
                                writer -> writer.rowWriter()
                                        .writeRow(row -> row.setList(0, list -> {
                                            for (int i = 0; i < n; i++) {
                                                list.addInt(i);
                                            }
                                        })))),
                        ANY));
        add("Open readers on one file", 1000, n -> () -> {
            try (ParquetFileReader file = open(List.of(numbers(1, WRITE.toBuilder())))) {
                for (int i = 0; i < n; i++) {
                    file.rowReader();
                }
                return file;
            }
        });
    }

    private void addFilters(Path folder) throws IOException {
        List<InputFile> one = List.of(numbers(100, WRITE.toBuilder()));
        add("Chained ors", 10_000, n -> () -> {
            FilterPredicate filter = eq("c0", -1);
            for (int i = 0; i < n; i++) {
                filter = filter.or(eq("c0", i));
            }
            return read(one, filter);
        });
        add(
                "Ranges in an or",
                5000,
                n -> () -> read(
                        one,
                        new FilterPredicate.Or(each(
                                n, i -> FilterPredicate.gt("c0", 3 * i).and(FilterPredicate.lt("c0", 3 * i + 2))))));
        add(
                "Files, and 50 values of an in for each",
                200,
                n -> () -> read(Collections.nCopies(n, one.get(0)), in("c0", each(50 * n, i -> 7 * i))));
        add("Partitions, and 50 values of an in for each", 200, n -> {
            Path root = folders(folder, each(n, i -> "p=" + i));
            return () -> read(InputFile.list(root), in("p", each(50 * n, i -> 7 * i)));
        });
    }

    private static <T> List<T> each(int count, IntFunction<T> item) {
        return IntStream.range(0, count).mapToObj(item).toList();
    }

    private static String columns(String repetition, int count) {
        return String.join(" ", each(count, i -> repetition + " int32 c" + i + ";"));
    }

    private static FileSchema schema(String fields) {
        return FileSchema.parse("message m { " + fields + " }");
    }

    private static InputFile file(FileSchema schema, WriterConfig config, WriteBlock<ParquetFileWriter> content)
            throws IOException {
        return InputFile.of(ByteBuffer.wrap(bytes(schema, config, content)));
    }

    private static byte[] bytes(FileSchema schema, WriterConfig config, WriteBlock<ParquetFileWriter> content)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(bytes), schema, config)) {
            content.write(writer);
        }
        return bytes.toByteArray();
    }

    /** Returns a file of one row, in which every field is null. */
    private static InputFile empty(String fields) throws IOException {
        return file(schema(fields), WRITE, writer -> writer.rowWriter().writeRow(row -> {}));
    }

    private static InputFile numbers(int rows, WriterConfig.Builder config) throws IOException {
        return file(ONE, config.build(), writer -> {
            for (int i = 0; i < rows; i++) {
                writer.rowWriter().writeRow(i, (row, value) -> row.setInt(0, value));
            }
        });
    }

    private static Path folders(Path parent, List<String> names) throws IOException {
        Path root = Files.createTempDirectory(parent, "dataset");
        byte[] bytes = bytes(ONE, WRITE, writer -> writer.rowWriter().writeRow(row -> row.setInt(0, 1)));
        for (String name : names) {
            Files.write(Files.createDirectories(root.resolve(name)).resolve("f.parquet"), bytes);
        }
        return root;
    }

    private static ParquetFileReader open(List<InputFile> files) throws IOException {
        return ParquetFileReader.openAll(files, READ);
    }

    private static long read(List<InputFile> files, FilterPredicate filter) throws IOException {
        try (ParquetFileReader reader = open(files)) {
            return count(reader.buildRowReader().filter(filter).build());
        }
    }

    private static long count(RowReader rows) {
        long count = 0;
        for (; rows.hasNext(); count++) {
            rows.next();
        }
        return count;
    }
}
