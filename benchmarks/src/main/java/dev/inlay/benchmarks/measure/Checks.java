package dev.inlay.benchmarks.measure;

import dev.inlay.benchmarks.contender.Api;
import dev.inlay.benchmarks.contender.Batch;
import dev.inlay.benchmarks.contender.Case;
import dev.inlay.benchmarks.contender.Contender;
import dev.inlay.benchmarks.contender.DuckDbJobs;
import dev.inlay.benchmarks.contender.ParquetJavaJobs;
import dev.inlay.benchmarks.contender.Rides;
import dev.inlay.benchmarks.contender.Vector;
import dev.inlay.benchmarks.shape.Embedding;
import dev.inlay.benchmarks.shape.Field;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Compares answers with the seeded rows. Nothing here is timed. */
public final class Checks {
    private static final int ROWS_AT_ONCE = 2_500;

    private Checks() {}

    /** Something that hands its answers to a sink. */
    interface Answers {
        void giveTo(Consumer<Object> sink) throws IOException;
    }

    /** Has parquet-java read every row of the file that a case wrote, unless it has read these bytes before. */
    public static void writtenFile(Case job, Workspace workspace) throws IOException {
        Path file = workspace.file(job, 0);
        Path mark = workspace.mark(job, file);
        if (!Files.exists(mark)) {
            expect("codecs", Set.of(job.codec()), ParquetJavaJobs.codecs(file));
            records(
                    job.shape().rows(0, job.rows()),
                    sink -> ParquetJavaJobs.read(job.shape().root()).from(file, sink));
            Files.writeString(mark, "");
        }
    }

    static void read(Case job, Workspace workspace, Answers answers) throws IOException {
        if (job.contender() == Contender.DUCKDB) {
            totals(workspace.remember(job, "totals", () -> totalsOf(job)), answers);
        } else if (job.api() == Api.READ_COLUMNS) {
            ColumnDigest actual = new ColumnDigest();
            answers.giveTo(vector -> actual.add((Vector) vector));
            expect(
                    "digests of the columns",
                    workspace.remember(job, "digests", () -> digestsOf(job)),
                    actual.byColumn());
        } else {
            records(job.shape().rows(0, job.rows()), answers);
        }
    }

    private static List<String> digestsOf(Case job) {
        ColumnDigest digest = new ColumnDigest();
        for (int from = 0; from < job.rows(); from += ROWS_AT_ONCE) {
            List<Record> some = job.shape()
                    .rows(from, Math.min(job.rows(), from + ROWS_AT_ONCE))
                    .toList();
            Batch.of(job.shape(), some).forEach(batch -> batch.leaves().forEach(leaf -> digest.add(leaf.vector())));
        }
        return digest.byColumn();
    }

    static void records(Stream<Record> rows, Answers answers) throws IOException {
        Iterator<Record> expected = rows.iterator();
        answers.giveTo(record -> expect(
                "record",
                expected.hasNext() ? expected.next() : "no more",
                record instanceof Embedding.Boxed boxed ? boxed.unboxed() : Rides.asRecord(record)));
        if (expected.hasNext()) {
            throw new AssertionError("The records end before " + expected.next());
        }
    }

    private static List<String> totalsOf(Case job) {
        List<Field> fields = job.shape().root().children();
        double[] totals = new double[fields.size()];
        job.shape()
                .rows(0, job.rows())
                .forEach(row -> Arrays.setAll(
                        totals,
                        i -> totals[i]
                                + DuckDbJobs.measure(
                                        fields.get(i), fields.get(i).in(row))));
        return Arrays.stream(totals).mapToObj(Double::toString).toList();
    }

    private static void totals(List<String> expected, Answers answers) throws IOException {
        List<Object> actual = new ArrayList<>();
        answers.giveTo(actual::add);
        for (int i = 0; i < expected.size(); i++) {
            double total = Double.parseDouble(expected.get(i));
            // Sums of floats depend on the order of adding.
            if (!(Math.abs((double) actual.get(i) - total) <= 1e-9 * (1 + Math.abs(total)))) {
                expect("total of field " + i, total, actual.get(i));
            }
        }
    }

    private static void expect(String what, Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("Wrong " + what + ": expected " + expected + " but got " + actual);
        }
    }
}
