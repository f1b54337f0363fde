package dev.inlay.benchmarks.measure;

import dev.inlay.benchmarks.contender.Case;
import dev.inlay.benchmarks.contender.ParquetJavaJobs;
import dev.inlay.benchmarks.shape.Embedding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** The files of a run: the reference files, which are kept for later runs, and a temporary folder for the rest. */
public record Workspace(Path cache, Path scratch) {
    /** Returns the file that parquet-java wrote for the case's data, and writes it if there is none yet. */
    @SuppressWarnings("StreamToIterable") // It is written once, and may not fit in memory.
    public Path reference(Case job) throws IOException {
        Path file = cache.resolve(dataName(job) + "-" + job.codec() + ".parquet");
        if (!Files.exists(file)) {
            Path draft = Files.createDirectories(cache)
                    .resolve(ProcessHandle.current().pid() + ".draft");
            ParquetJavaJobs.writeRecords(
                            job.shape().root(), job.codec(), job.shape().rows(0, job.rows())::iterator)
                    .to(draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }

    /** Returns a reference file of a few rows. */
    public Path sample(Case job) throws IOException {
        return reference(job.withRows(10));
    }

    /** Returns the place for one of a case's own files. */
    Path file(Case job, int index) {
        return scratch.resolve(job.toString().replace('/', '_') + "_" + index + ".parquet");
    }

    /** Returns the place of the mark that a written file with this content has been checked. */
    Path mark(Case job, Path written) throws IOException {
        CRC32C checksum = new CRC32C();
        checksum.update(Files.readAllBytes(written));
        return cache.resolve(
                dataName(job) + "-" + job.codec() + "-" + Files.size(written) + "-" + checksum.getValue() + ".checked");
    }

    /** Returns some facts about the case's data, which are worked out only once. */
    List<String> remember(Case job, String kind, Supplier<List<String>> facts) throws IOException {
        Path file = cache.resolve(dataName(job) + "." + kind);
        return Files.readAllLines(Files.exists(file) ? file : Files.write(file, facts.get()));
    }

    /**
     * Includes a hash of some of the rows, so that files are not reused after a shape has changed, and the JDK, because
     * a seed gives other Gaussian numbers on 17 than on 25.
     */
    private static String dataName(Case job) {
        int rows = job.shape()
                .rows(0, 10)
                .map(row -> row instanceof Embedding embedding ? embedding.boxed() : row)
                .toList()
                .toString()
                .hashCode();
        return job.shape() + "-" + job.rows() + "-" + Integer.toHexString(rows) + "-jdk"
                + Runtime.version().feature();
    }

    public void clearScratch() throws IOException {
        try (Stream<Path> files = Files.list(scratch)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
    }
}
