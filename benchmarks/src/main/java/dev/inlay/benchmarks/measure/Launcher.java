package dev.inlay.benchmarks.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inlay.benchmarks.contender.Api;
import dev.inlay.benchmarks.contender.Case;
import dev.inlay.benchmarks.contender.Contender;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts the JVMs that are measured, one at a time, and returns results only once their answers are checked. */
public record Launcher(Effort effort, Workspace workspace, List<String> jvmFlags) {
    private static final List<String> WARM_FLAGS = List.of(
            // A heap that grows would do so inside some timings and not others.
            "-Xms4g",
            "-Xmx4g",
            "-XX:+UseG1GC",
            "-XX:+AlwaysPreTouch",
            "-XX:+UseTransparentHugePages",
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "--enable-native-access=ALL-UNNAMED",
            "-Djmh.ignoreLock=true");

    /** Runs cases that share their contender, interface and shape. */
    public List<Result> run(List<Case> cases) throws IOException, InterruptedException {
        try {
            return cases.get(0).api() == Api.COLD ? runCold(cases) : runWarm(cases);
        } finally {
            workspace.clearScratch();
        }
    }

    private List<Result> runWarm(List<Case> cases) throws IOException, InterruptedException {
        Case first = cases.get(0);
        for (Case job : cases) {
            workspace.sample(job);
            if (!job.api().writes()) {
                workspace.reference(job);
            }
        }
        Path results = workspace.scratch().resolve("results.tsv");
        List<String> flags = new ArrayList<>(WARM_FLAGS);
        if (first.contender() == Contender.HARDWOOD) {
            flags.add("--add-modules=jdk.incubator.vector");
        }
        List<String> command = java(flags, jar -> true, Worker.class.getName());
        command.addAll(List.of(
                effort.name(), workspace.cache().toString(), workspace.scratch().toString(), results.toString()));
        cases.forEach(job -> command.add(job.toString()));
        execute(command);
        cases.parallelStream().filter(job -> job.api().writes()).forEach(job -> {
            try {
                Checks.writtenFile(job, workspace);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        return Files.readAllLines(results).stream().map(Result::parse).toList();
    }

    private List<Result> runCold(List<Case> cases) throws IOException, InterruptedException {
        List<Result> results = new ArrayList<>();
        for (Case job : cases) {
            Path file = workspace.file(job, 0);
            String program =
                    "dev.inlay.benchmarks.cold.Cold" + job.contender().title.replace("parquet-java", "ParquetJava");
            // The shell's timer sees the whole life of the process, and all of its threads.
            List<String> command = new ArrayList<>(
                    List.of("bash", "-c", "LC_NUMERIC=C TIMEFORMAT='%3R %3U %3S'; time \"$@\"", "bash"));
            command.addAll(java(List.of(), jar -> isNeeded(jar, job.contender()), program));
            command.addAll(List.of(file.toString(), job.codec()));
            int runs = 2 + 2 * effort.leastRuns;
            DoubleSummaryStatistics wall = new DoubleSummaryStatistics();
            double cpu = 0;
            for (int run = -1; run < runs; run++) {
                Files.deleteIfExists(file);
                List<String> output = execute(command);
                double[] seconds = Stream.of(output.get(output.size() - 1).split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                // The first run only brings the jars into the page cache.
                if (run >= 0) {
                    wall.accept(seconds[0] * 1e3);
                    cpu += (seconds[1] + seconds[2]) * 1e3 / runs;
                }
            }
            Checks.writtenFile(job, workspace);
            results.add(new Result(
                    job,
                    Runtime.version().feature(),
                    runs,
                    wall.getAverage(),
                    wall.getMin(),
                    cpu,
                    0,
                    Files.size(file)));
        }
        return results;
    }

    /** Keeps other contenders' jars off a new JVM's class path, where each would cost time to open. */
    private static boolean isNeeded(String jar, Contender contender) {
        String libraries = switch (contender) {
            case INLAY -> "inlay-(runtime|annotations)|aircompressor";
            case HARDWOOD -> "hardwood";
            default -> "(?!inlay|hardwood|duckdb|jmh|jopt|commons-math)";
        };
        return jar.matches("(inlay-benchmarks|zstd|snappy|" + libraries + ").*");
    }

    private List<String> java(List<String> flags, Predicate<String> jars, String mainClass) {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(jar -> jars.test(Path.of(jar).getFileName().toString()))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags);
        command.addAll(jvmFlags);
        command.addAll(List.of("-cp", classPath, mainClass));
        return command;
    }

    /** Returns the lines of output. They are shown only after a failure, or if flags may have asked for some. */
    private List<String> execute(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException("The JVM failed:\n" + output);
        } else if (!jvmFlags.isEmpty()) {
            System.out.print(output);
        }
        return output.lines().toList();
    }
}
