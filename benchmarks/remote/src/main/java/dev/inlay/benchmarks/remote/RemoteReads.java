package dev.inlay.benchmarks.remote;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.document.DocumentWriter;
import dev.inlay.reader.ColumnReaders;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.ColumnProjection;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The program behind {@code benchmarks/remote/run}. */
public final class RemoteReads {
    private static final String[] ALL =
            IntStream.range(0, 40).mapToObj(i -> "c" + i).toArray(String[]::new);
    private static final String[] SCATTERED =
            IntStream.range(0, 8).mapToObj(i -> ALL[5 * i]).toArray(String[]::new);

    private RemoteReads() {}

    public static void main(String[] args) throws Exception {
        byte[] large = write(800_000);
        byte[] small = write(1_250);
        SlowStore store = new SlowStore();
        try {
            for (boolean s3 : List.of(false, true)) {
                String where = s3 ? "S3Proxy, " : "simulated, ";
                InputFile one = s3 ? store.onS3("large", large) : store.simulated("large", large);
                InputFile each = s3 ? store.onS3("small", small) : store.simulated("small", small);
                compare(store, where + "256 MB", large, List.of(one), ALL);
                compare(store, where + "8 of 40 columns", large, List.of(one), SCATTERED);
                compare(store, where + "200 files", small, Collections.nCopies(200, each), ALL);
            }
        } finally {
            store.stop();
        }
    }

    private static byte[] write(int rows) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream(rows * 330);
        SplittableRandom random = new SplittableRandom(1);
        String fields = IntStream.range(0, ALL.length)
                .mapToObj(i -> "required int64 " + ALL[i] + ";")
                .collect(Collectors.joining());
        DocumentWriter.to(OutputFile.of(out))
                .schema("message m {" + fields + "}")
                .write(IntStream.range(0, rows).mapToObj(row -> {
                    Map<String, Object> values = new HashMap<>();
                    for (String name : ALL) {
                        values.put(name, random.nextLong());
                    }
                    return values;
                }));
        return out.toByteArray();
    }

    private static void compare(SlowStore store, String name, byte[] content, List<InputFile> files, String[] columns)
            throws Exception {
        long expected = files.size() * sum(List.of(InputFile.of(ByteBuffer.wrap(content))), columns);
        double needed = (double) files.size() * content.length * columns.length / ALL.length;
        System.out.printf(
                "%-28s Inlay %s   Hardwood %s%n",
                name,
                measure(store, () -> sum(files, columns), expected, needed),
                measure(store, () -> HardwoodRead.sum(files, columns), expected, needed));
    }

    /** Takes the best of three runs, or of fewer once they have taken five seconds. */
    private static String measure(SlowStore store, Callable<Long> read, long expected, double needed) throws Exception {
        double best = Double.MAX_VALUE;
        double spent = 0;
        for (int run = 0; run < 3 && spent < 5; run++) {
            store.fetched.set(0);
            long start = System.nanoTime();
            if (read.call() != expected) {
                throw new AssertionError("The sum is wrong");
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            best = Math.min(best, seconds);
            spent += seconds;
        }
        return "%5.2f s, %3.0f%% of the bytes".formatted(best, 100.0 * store.fetched.get() / needed);
    }

    private static long sum(List<InputFile> files, String[] names) throws IOException {
        long sum = 0;
        try (ParquetFileReader reader = ParquetFileReader.openAll(files);
                ColumnReaders columns = reader.columnReaders(ColumnProjection.columns(names))) {
            while (columns.nextBatch()) {
                for (int i = 0; i < names.length; i++) {
                    sum += sum(
                            columns.getColumnReader(i).getLongs(),
                            columns.getColumnReader(i).getRecordCount());
                }
            }
        }
        return sum;
    }

    static long sum(long[] values, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += values[i];
        }
        return sum;
    }
}
