package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.contender.Case;
import dev.inlay.benchmarks.measure.Result;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * One of Inlay's results beside the peers'. Each ratio is to the peer that is best at that measure: above 1, Inlay is
 * faster, uses less CPU, or writes a smaller file.
 */
public record Comparison(Result inlay, List<Result> peers) {
    /** Many small files have one target, whatever the interface. */
    private static final double SMALL_FILES_TARGET = 2;

    Result fastest() {
        return Collections.min(peers, Comparator.comparingDouble(Result::wallMillis));
    }

    double wall() {
        return ratio(Result::wallMillis);
    }

    double cpu() {
        return ratio(Result::cpuMillis);
    }

    double size() {
        return ratio(Result::fileBytes);
    }

    /** Returns zero where there is no target. */
    double wallTarget() {
        return target(inlay.job().api().wallTarget);
    }

    double cpuTarget() {
        return target(inlay.job().api().cpuTarget);
    }

    private double target(double whenLarge) {
        Case job = inlay.job();
        return job.threads() != Case.ALL_CORES ? 0 : job.isTiny() ? SMALL_FILES_TARGET : job.isLarge() ? whenLarge : 0;
    }

    private double ratio(ToDoubleFunction<Result> measure) {
        return peers.stream().mapToDouble(measure).min().orElseThrow() / measure.applyAsDouble(inlay);
    }
}
