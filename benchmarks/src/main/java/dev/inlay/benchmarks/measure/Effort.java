package dev.inlay.benchmarks.measure;

/** How long each case warms up and is measured, in seconds, and the fewest times that a slow one is run. */
public enum Effort {
    QUICK(0.2, 1, 0.3, 1),
    NORMAL(1, 3, 0.7, 2),
    LONG(3, 10, 5, 5);

    final double leastWarmUp;
    final double mostWarmUp;
    final double measurement;
    final int leastRuns;

    Effort(double leastWarmUp, double mostWarmUp, double measurement, int leastRuns) {
        this.leastWarmUp = leastWarmUp;
        this.mostWarmUp = mostWarmUp;
        this.measurement = measurement;
        this.leastRuns = leastRuns;
    }
}
