package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.contender.Api;
import dev.inlay.benchmarks.contender.Case;
import dev.inlay.benchmarks.shape.Shape;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The wall-time ratios on large files as an SVG, in colours that read on both a white and a black page. */
public final class Chart {
    private static final String INK = "#78818c";
    private static final String ZSTD = "#2f81f7";
    private static final String SNAPPY = "#2aa58b";
    private static final String LOSS = "#e5534b";
    private static final int PANEL_WIDTH = 440;
    private static final int LABEL_WIDTH = 76;
    private static final int VALUE_WIDTH = 56;
    private static final int FIGURE_WIDTH = 28;
    private static final int BAR = 11;
    private static final int ROW = 2 * BAR + 6;
    private static final List<List<Api>> PANELS = List.of(
            List.of(Api.WRITE_RECORDS, Api.WRITE_ROWS, Api.WRITE_COLUMNS, Api.WRITE_TABLE),
            List.of(Api.READ_RECORDS, Api.READ_ROWS, Api.READ_COLUMNS, Api.WRITE_DOCUMENTS));

    private final StringBuilder svg = new StringBuilder();
    private final double least;
    private final double most;

    private Chart(List<Comparison> all) {
        // A loss needs room on its left for its figure.
        least = all.stream()
                .mapToDouble(each -> each.wall() < 1 ? each.wall() / 1.5 : 1)
                .min()
                .orElse(1);
        most = Math.max(4, all.stream().mapToDouble(Comparison::wall).max().orElse(0));
    }

    public static String of(Results results) {
        List<Comparison> all = results.comparisons().stream()
                .filter(each -> isShown(each.inlay().job()))
                .toList();
        Chart chart = new Chart(all);
        chart.text(16, 26, "start", 16, "How many times as fast Inlay is as the fastest JVM peer");
        chart.text(
                16,
                46,
                "start",
                12,
                "Wall time on large files, all cores, JDK " + results.jdk()
                        + ", on a log scale. The dashed line is the target.");
        chart.key(640, ZSTD, "ZSTD");
        chart.key(710, SNAPPY, "Snappy");
        chart.key(790, LOSS, "Slower");
        int[] bottoms = {64, 64};
        for (int side = 0; side < PANELS.size(); side++) {
            for (Api api : PANELS.get(side)) {
                List<Comparison> bars = all.stream()
                        .filter(each -> each.inlay().job().api() == api)
                        .toList();
                if (!bars.isEmpty()) {
                    bottoms[side] = chart.panel(side * PANEL_WIDTH, bottoms[side], api, bars);
                }
            }
        }
        return String.format(
                Locale.ROOT,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' font-family='Helvetica, Arial, sans-serif' role='img'>%n<title>Inlay against the fastest peer</title>%n%3$s</svg>%n",
                2 * PANEL_WIDTH,
                Math.max(bottoms[0], bottoms[1]),
                chart.svg);
    }

    private static boolean isShown(Case job) {
        return Report.isBulk(job)
                && job.threads() == Case.ALL_CORES
                && Set.of("ZSTD", "SNAPPY").contains(job.codec());
    }

    /** Draws one interface, and returns where it ends. */
    private int panel(int left, int top, Api api, List<Comparison> bars) {
        List<Shape> shapes =
                bars.stream().map(each -> each.inlay().job().shape()).distinct().toList();
        int first = top + 28;
        int bottom = first + shapes.size() * ROW;
        text(left + 16, top + 18, "start", 14, api.title);
        double target = x(left, api.wallTarget);
        line(target, first - 3, bottom - 2, "3 3");
        for (int row = 0; row < shapes.size(); row++) {
            text(
                    left + LABEL_WIDTH - 8,
                    first + row * ROW + BAR + 4,
                    "end",
                    12,
                    shapes.get(row).name());
        }
        for (Comparison each : bars) {
            boolean zstd = each.inlay().job().codec().equals("ZSTD");
            int y = first + shapes.indexOf(each.inlay().job().shape()) * ROW + (zstd ? 0 : BAR);
            boolean loss = each.wall() < 1;
            double end = x(left, each.wall());
            box(
                    Math.min(end, x(left, 1)),
                    y,
                    Math.max(1, Math.abs(end - x(left, 1))),
                    loss ? LOSS : zstd ? ZSTD : SNAPPY);
            // A figure that the target's line would cross goes beyond it.
            double label = loss ? end - 4 : 4 + (end < target && end + FIGURE_WIDTH > target ? target : end);
            text(
                    label,
                    y + BAR - 2,
                    loss ? "end" : "start",
                    10,
                    String.format(Locale.ROOT, loss ? "%.2f×" : "%.1f×", each.wall()));
        }
        line(x(left, 1), first - 3, bottom - 2, "none");
        text(x(left, 1), bottom + 10, "middle", 10, "1×");
        text(target, bottom + 10, "middle", 10, Report.number(api.wallTarget) + "×");
        return bottom + 20;
    }

    private double x(int left, double ratio) {
        return left
                + LABEL_WIDTH
                + (PANEL_WIDTH - LABEL_WIDTH - VALUE_WIDTH) * Math.log(ratio / least) / Math.log(most / least);
    }

    private void key(int x, String colour, String name) {
        box(x, 17, 10, colour);
        text(x + 15, 26, "start", 12, name);
    }

    private void box(double x, int y, double width, String colour) {
        draw("<rect x='%.1f' y='%d' width='%.1f' height='%d' rx='1.5' fill='%s'/>", x, y, width, BAR - 1, colour);
    }

    private void line(double x, int top, int bottom, String dashes) {
        draw("<path d='M%.1f %dV%d' stroke='%s' stroke-dasharray='%s'/>", x, top, bottom, INK, dashes);
    }

    private void text(double x, int y, String anchor, int size, String words) {
        draw(
                "<text x='%.1f' y='%d' text-anchor='%s' font-size='%d' font-weight='%s' fill='%s'>%s</text>",
                x, y, anchor, size, size > 12 ? "bold" : "normal", INK, words);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void draw(String element, Object... values) {
        svg.append(String.format(Locale.ROOT, element, values)).append('\n');
    }
}
