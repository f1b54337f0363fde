package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.contender.Api;
import dev.inlay.benchmarks.contender.Case;
import dev.inlay.benchmarks.measure.Result;
import dev.inlay.benchmarks.shape.Shape;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The results as Markdown tables. */
public final class Report {
    private static final double LEAST_SIZE_RATIO = 1 / 1.02;

    private final Results results;
    private final StringBuilder text = new StringBuilder();

    private Report(Results results) {
        this.results = results;
    }

    public static String of(Results results) {
        Report report = new Report(results);
        report.text.append(
                "JDK " + results.jdk()
                        + ". A ratio is the best peer's time over Inlay's, by wall and then by CPU, so above 1 Inlay wins.\nA ratio that misses its target is in **bold**.\n");
        report.overview("Large files, all cores", job -> job.threads() == Case.ALL_CORES);
        report.overview("Large files, one thread", job -> job.threads() == 1);
        report.details("Other sizes, look-ups and a new JVM", job -> !isBulk(job));
        report.withinInlay();
        report.details("Large files in detail", Report::isBulk);
        report.everything();
        return report.text.toString();
    }

    static boolean isBulk(Case job) {
        return job.isLarge() && !job.isTiny() && !job.shape().equals(Shape.SORTED);
    }

    private void overview(String title, Predicate<Case> wanted) {
        List<Comparison> all = results.comparisons().stream()
                .filter(each ->
                        isBulk(each.inlay().job()) && wanted.test(each.inlay().job()))
                .toList();
        List<Shape> shapes = Shape.all().stream()
                .filter(shape ->
                        all.stream().anyMatch(each -> each.inlay().job().shape().equals(shape)))
                .toList();
        Map<String, Map<Shape, String>> rows = new LinkedHashMap<>();
        for (Comparison each : all) {
            Case job = each.inlay().job();
            rows.computeIfAbsent(cells(job.api().title, codec(job), target(each)), start -> new HashMap<>())
                    .putIfAbsent(job.shape(), marked(each));
        }
        table(
                title,
                cells("Interface", "Codec", "Target", cells(shapes.toArray())),
                rows.entrySet().stream()
                        .map(row -> cells(
                                row.getKey(),
                                cells(shapes.stream()
                                        .map(shape -> row.getValue().getOrDefault(shape, ""))
                                        .toArray()))));
    }

    private void details(String title, Predicate<Case> wanted) {
        table(
                title,
                "Interface | Shape | Rows | Codec | Threads | Inlay, wall ms | Fastest peer, wall ms | Ratio | Target | Smallest peer's file over Inlay's",
                results.comparisons().stream()
                        .filter(each -> wanted.test(each.inlay().job()))
                        .map(each -> cells(
                                describe(each.inlay().job()),
                                number(each.inlay().wallMillis()),
                                each.fastest().job().contender().title + " "
                                        + number(each.fastest().wallMillis()),
                                marked(each),
                                target(each),
                                each.inlay().job().api().writes() ? mark(each.size(), LEAST_SIZE_RATIO) : "")));
    }

    private void withinInlay() {
        int jdk = results.jdk();
        against(
                "writeTable over ColumnWriter",
                1.1,
                ours -> ours.job().api() == Api.WRITE_TABLE && ours.jdk() == jdk,
                job -> job.through(Api.WRITE_COLUMNS));
        against(
                "A look-up over a full read",
                0.01,
                ours -> ours.job().api() == Api.LOOKUP && ours.jdk() == jdk,
                job -> job.through(Api.READ_RECORDS));
        against(
                "Kotlin over Java",
                1.05,
                ours -> ours.job().api().isKotlin() && ours.jdk() == jdk,
                job -> job.through(job.api().ofPeers()));
        against("JDK 17 over JDK " + jdk, 1.2, ours -> ours.jdk() == 17 && jdk > 17, job -> job);
    }

    private void against(String title, double limit, Predicate<Result> wanted, UnaryOperator<Case> baseline) {
        table(
                title,
                "Interface | Shape | Rows | Codec | Threads | Wall ms | Against, wall ms | Share | At most",
                results.all().stream()
                        .filter(ours -> ours.job().contender().isInlay() && wanted.test(ours))
                        .flatMap(ours -> results.find(baseline.apply(ours.job()), results.jdk()).stream()
                                .map(base -> {
                                    double share = ours.wallMillis() / base.wallMillis();
                                    return cells(
                                            describe(ours.job()),
                                            number(ours.wallMillis()),
                                            number(base.wallMillis()),
                                            bold(number(100 * share) + "%", share > limit),
                                            number(100 * limit) + "%");
                                })));
    }

    private void everything() {
        table(
                "Every measurement, for one file or look-up",
                "Interface | Shape | Rows | Codec | Threads | Contender | JDK | Wall ms | CPU ms | Allocated | File | Runs",
                results.all().stream()
                        .map(each -> cells(
                                describe(each.job()),
                                each.job().contender().title,
                                each.jdk(),
                                number(each.wallMillis()),
                                number(each.cpuMillis()),
                                bytes(each.allocatedBytes()),
                                bytes(each.fileBytes()),
                                each.runs())));
    }

    private void table(String title, String header, Stream<String> rows) {
        String body = rows.map(row -> "| " + row + " |\n").collect(Collectors.joining());
        if (!body.isEmpty()) {
            text.append(
                    "\n### " + title + "\n\n| " + header + " |\n|" + header.replaceAll("[^|]+", "---") + "|\n" + body);
        }
    }

    private static String describe(Case job) {
        return cells(
                job.api().title,
                job.shape(),
                String.format(Locale.ROOT, "%,d", job.rows()),
                codec(job),
                job.threads() == Case.ALL_CORES ? "all" : job.threads());
    }

    private static String codec(Case job) {
        return job.codec().equals("SNAPPY") ? "Snappy" : job.codec();
    }

    private static String cells(Object... cells) {
        return Stream.of(cells).map(Object::toString).collect(Collectors.joining(" | "));
    }

    private static String target(Comparison each) {
        return DoubleStream.of(each.wallTarget(), each.cpuTarget())
                .filter(target -> target > 0)
                .mapToObj(Report::number)
                .collect(Collectors.joining(" / "));
    }

    private static String marked(Comparison each) {
        return mark(each.wall(), each.wallTarget()) + " / " + mark(each.cpu(), each.cpuTarget());
    }

    private static String mark(double ratio, double target) {
        return bold(String.format(Locale.ROOT, "%.2f", ratio), ratio < target);
    }

    private static String bold(String text, boolean missed) {
        return missed ? "**" + text + "**" : text;
    }

    /** Returns the ratios and their targets, for the console. */
    public static String ratios(Comparison each) {
        String size = each.inlay().job().api().writes() ? ", size " + mark(each.size(), LEAST_SIZE_RATIO) : "";
        return marked(each) + " of " + each.fastest().job().contender()
                + (target(each).isEmpty() ? "" : ", target " + target(each)) + size;
    }

    /** Rounds to three digits. */
    public static String number(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String bytes(long count) {
        return count == 0 ? "" : count < 1_000_000 ? number(count / 1e3) + " kB" : number(count / 1e6) + " MB";
    }
}
