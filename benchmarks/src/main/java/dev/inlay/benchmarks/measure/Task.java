package dev.inlay.benchmarks.measure;

import dev.inlay.benchmarks.contender.Api;
import dev.inlay.benchmarks.contender.Case;
import dev.inlay.benchmarks.contender.Input;
import dev.inlay.benchmarks.contender.Jobs;
import dev.inlay.benchmarks.shape.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A case that is ready to run. One run is several operations where a single one is too short to time. */
abstract class Task {
    final Case job;
    final int operations;

    private Task(Case job, int operations) {
        this.job = job;
        this.operations = operations;
    }

    /** Undoes the previous run. Not timed. */
    void reset() throws IOException {}

    abstract void run(Consumer<Object> sink) throws IOException;

    /** Checks what a reader gives. Written files are checked by the parent JVM, which has a warm reader. */
    void check() throws IOException {}

    abstract long fileBytes() throws IOException;

    static final class Writing extends Task {
        private final Input input;
        private final Jobs.Write write;
        private final List<Path> files;

        Writing(Case job, int files, Input input, Workspace workspace) throws IOException {
            super(job, files);
            this.input = input;
            this.files = IntStream.range(0, files)
                    .mapToObj(index -> workspace.file(job, index))
                    .toList();
            write = Jobs.write(job, input, workspace.sample(job));
        }

        @Override
        void reset() throws IOException {
            input.forgetHashes();
            for (Path file : files) {
                Files.deleteIfExists(file);
            }
        }

        @Override
        void run(Consumer<Object> sink) throws IOException {
            for (Path file : files) {
                write.to(file);
            }
        }

        @Override
        long fileBytes() throws IOException {
            return Files.size(files.get(0));
        }
    }

    static final class Scanning extends Task {
        private final Workspace workspace;
        private final Jobs.Read read;
        private final List<Path> files = new ArrayList<>();

        Scanning(Case job, int copies, Workspace workspace) throws IOException {
            super(job, copies);
            this.workspace = workspace;
            read = Jobs.read(job);
            files.add(workspace.reference(job));
            for (int index = 1; index < copies; index++) {
                files.add(Files.copy(files.get(0), workspace.file(job, index)));
            }
        }

        @Override
        void run(Consumer<Object> sink) throws IOException {
            for (Path file : files) {
                read.from(file, sink);
            }
        }

        @Override
        void check() throws IOException {
            Checks.read(job, workspace, sink -> read.from(files.get(0), sink));
        }

        @Override
        long fileBytes() throws IOException {
            return Files.size(files.get(0));
        }
    }

    /** Each search opens the file anew, and looks in another place. */
    static final class Searching extends Task {
        private final Jobs.Find find;
        private final Path file;
        private final int matches;
        private final int[] firstRows;

        Searching(Case job, Workspace workspace) throws IOException {
            super(job, job.api() == Api.LOOKUP ? 50 : 10);
            find = Jobs.find(job);
            file = workspace.reference(job);
            matches = job.api() == Api.LOOKUP ? 1 : Math.max(1, job.rows() / 100);
            firstRows = new SplittableRandom(1)
                    .ints(operations, 0, job.rows() - matches + 1)
                    .toArray();
        }

        @Override
        void run(Consumer<Object> sink) throws IOException {
            for (int row : firstRows) {
                find.in(file, Reading.idOf(row), Reading.idOf(row + matches - 1), sink);
            }
        }

        @Override
        void check() throws IOException {
            Checks.records(
                    Arrays.stream(firstRows).boxed().flatMap(row -> job.shape().rows(row, row + matches)), this::run);
        }

        @Override
        long fileBytes() throws IOException {
            return Files.size(file);
        }
    }
}
