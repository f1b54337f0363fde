package dev.inlay.benchmarks.measure;

import dev.inlay.benchmarks.contender.Api;
import dev.inlay.benchmarks.contender.Case;
import dev.inlay.benchmarks.contender.Input;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.management.JMException;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;

/** A JVM of its own for one contender, interface and shape. It runs their codecs, sizes and thread counts in turn. */
public final class Worker {
    private static final int SMALL_FILES = 100;
    private static final double WINDOW_SECONDS = 0.2;
    private static final double SLOW_SECONDS = 0.4;

    private final Effort effort;
    private final Workspace workspace;
    private @Nullable Input input;
    private @Nullable Result previous;

    private Worker(Effort effort, Workspace workspace) {
        this.effort = effort;
        this.workspace = workspace;
    }

    /** Takes the effort, the two folders of the workspace, the file for the results, and the cases. */
    public static void main(String[] args) throws IOException, RunnerException, JMException {
        Worker worker = new Worker(Effort.valueOf(args[0]), new Workspace(Path.of(args[1]), Path.of(args[2])));
        List<Case> cases = Stream.of(args).skip(4).map(Case::parse).toList();
        Timed.allocatedSoFar();
        for (Case job : cases) {
            // Loads each codec now, since a slow case may go without a warm-up of its own.
            Task few = worker.prepare(job.withRows(10), 1);
            few.reset();
            few.run(new Escape());
        }
        List<Task> readers = new ArrayList<>();
        List<Result> results = new ArrayList<>();
        for (Case job : cases) {
            Task task = worker.prepare(job, job.isTiny() ? SMALL_FILES : 1);
            results.add(worker.measure(task));
            if (!job.api().writes()) {
                readers.add(task);
            }
        }
        // The checks come last, so that the JIT has seen only one kind of sink while anything is timed.
        for (Task task : readers) {
            task.check();
        }
        for (Result result : results) {
            result.appendTo(Path.of(args[3]));
        }
        System.exit(0);
    }

    private Task prepare(Case job, int files) throws IOException {
        if (job.api() == Api.LOOKUP || job.api() == Api.RANGE) {
            return new Task.Searching(job, workspace);
        } else if (!job.api().writes()) {
            return new Task.Scanning(job, files, workspace);
        }
        if (input != null && input.records().size() == job.rows()) {
            return new Task.Writing(job, files, input, workspace);
        }
        input = new Input(job.shape(), job.rows());
        Task task = new Task.Writing(job, files, input, workspace);
        if (!job.isTiny()) {
            // Moves the input to the old generation, which a timed collection would otherwise have to do.
            System.gc();
        }
        return task;
    }

    private Result measure(Task task) throws IOException, RunnerException {
        double earlier = previous != null && previous.job().rows() == task.job.rows()
                ? previous.wallMillis() * task.operations / 1e3
                : 0;
        double seconds = earlier > SLOW_SECONDS && effort != Effort.LONG ? earlier : warmUp(task);
        previous = Timed.measure(task, Math.max(effort.leastRuns, (int) Math.ceil(effort.measurement / seconds)));
        return previous;
    }

    /** Runs until the JIT is all but idle, or time is up, and returns the seconds that a run then takes. */
    private double warmUp(Task task) throws IOException {
        Escape escape = new Escape();
        double total = 0;
        while (true) {
            long compilingBefore = ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
            double window = 0;
            int runs = 0;
            for (; window < WINDOW_SECONDS; runs++) {
                task.reset();
                long start = System.nanoTime();
                task.run(escape);
                window += (System.nanoTime() - start) / 1e9;
            }
            total += window;
            double compiling =
                    (ManagementFactory.getCompilationMXBean().getTotalCompilationTime() - compilingBefore) / 1e3;
            if (total + window / 2 > effort.mostWarmUp || (total >= effort.leastWarmUp && compiling < window / 20)) {
                return window / runs;
            }
        }
    }
}
