package dev.inlay.benchmarks;

import dev.inlay.benchmarks.contender.Case;
import dev.inlay.benchmarks.measure.Effort;
import dev.inlay.benchmarks.measure.Launcher;
import dev.inlay.benchmarks.measure.Result;
import dev.inlay.benchmarks.measure.Workspace;
import dev.inlay.benchmarks.report.Chart;
import dev.inlay.benchmarks.report.Report;
import dev.inlay.benchmarks.report.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The program behind {@code benchmarks/run}, which gives the folder to work in as the first argument. */
public final class Main {
    private final Path home;
    private final Map<String, List<String>> filters = new HashMap<>();
    private final List<String> jvmFlags = new ArrayList<>();
    private Effort effort = Effort.NORMAL;
    private List<Path> resultFiles;
    private String command = "run";

    private Main(Path home, List<String> arguments) {
        this.home = home;
        resultFiles = List.of(home.resolve("results.tsv"));
        arguments.forEach(this::accept);
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        try {
            System.exit(new Main(Path.of(args[0]), List.of(args).subList(1, args.length)).execute() ? 0 : 1);
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage() + ". See benchmarks/README.md.");
            System.exit(2);
        }
    }

    private void accept(String argument) {
        String[] sides = argument.split("=", 2);
        if (argument.startsWith("-")) {
            jvmFlags.add(argument);
        } else if (argument.equals("quick") || argument.equals("long")) {
            effort = Effort.valueOf(argument.toUpperCase(Locale.ROOT));
        } else if (argument.equals("report") || argument.equals("list")) {
            command = argument;
        } else if (sides.length == 2 && sides[0].equals("results")) {
            resultFiles = Stream.of(sides[1].split(",", -1)).map(Path::of).toList();
        } else if (sides.length == 2 && Plan.FILTERS.contains(sides[0])) {
            filters.put(sides[0], List.of(sides[1].split(",", -1)));
        } else {
            throw new IllegalArgumentException("Unknown argument " + argument);
        }
    }

    private boolean execute() throws IOException, InterruptedException {
        if (command.equals("list")) {
            Plan.of(filters).forEach(cases -> cases.forEach(System.out::println));
            return true;
        }
        boolean passed = command.equals("report") || measure();
        Results results = Results.read(resultFiles);
        Files.writeString(home.resolve("report.md"), Report.of(results));
        Files.writeString(home.resolve("performance.svg"), Chart.of(results));
        System.out.println("The report and the chart are in " + home);
        return passed;
    }

    private boolean measure() throws IOException, InterruptedException {
        Collection<List<Case>> plan = Plan.of(filters);
        if (plan.isEmpty()) {
            throw new IllegalArgumentException("No case matches " + filters + " on this JVM");
        }
        Path scratch = Files.createTempDirectory("inlay-benchmarks");
        scratch.toFile().deleteOnExit();
        Launcher launcher = new Launcher(effort, new Workspace(home.resolve("data"), scratch), jvmFlags);
        System.out.printf(
                "%-50s %10s %10s %10s %10s %10s %5s  %s%n",
                "case", "wall ms", "best ms", "CPU ms", "allocated", "file", "runs", "fastest peer so far: wall, CPU");
        List<Case> failed = new ArrayList<>();
        for (List<Case> cases : plan) {
            try {
                for (Result result : launcher.run(cases)) {
                    result.appendTo(resultFiles.get(resultFiles.size() - 1));
                    print(result, Results.read(resultFiles));
                }
            } catch (IOException | AssertionError | RuntimeException e) {
                System.err.println("FAILED " + cases);
                e.printStackTrace();
                failed.addAll(cases);
            }
        }
        failed.forEach(job -> System.err.println("FAILED " + job));
        return failed.isEmpty();
    }

    private static void print(Result result, Results results) {
        String ratios = result.job().contender().isInlay()
                ? results.compare(result).map(Report::ratios).orElse("")
                : "";
        System.out.printf(
                "%-50s %10s %10s %10s %10s %10s %5d  %s%n",
                result.job(),
                Report.number(result.wallMillis()),
                Report.number(result.bestMillis()),
                Report.number(result.cpuMillis()),
                Report.bytes(result.allocatedBytes()),
                Report.bytes(result.fileBytes()),
                result.runs(),
                ratios);
    }
}
