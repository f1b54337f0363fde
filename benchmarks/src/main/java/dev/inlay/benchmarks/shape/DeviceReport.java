package dev.inlay.benchmarks.shape;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Telemetry: long runs, sparse columns, noisy numbers, and lists within lists. */
@ParquetRecord(timeUnit = TimePrecision.MICROS)
public record DeviceReport(
        int device,
        String firmware,
        long uptime,
        boolean charging,
        @Nullable Boolean roaming,
        @Nullable Float temperature,
        @Nullable String fault,
        @Nullable Position position,
        Map<String, Long> counters,
        @Nullable List<Burst> bursts) {

    public record Position(double latitude, double longitude) {}

    public record Burst(int channel, List<Integer> samples) {}

    static DeviceReport draw(Dice dice, int index) {
        int device = index / 700;
        Map<String, Long> counters = new LinkedHashMap<>();
        counters.put("sent", index * 1_500L + dice.below(1_500));
        counters.put("dropped", (long) dice.skewed(4));
        return new DeviceReport(
                device,
                "4." + device % 5,
                index % 700 * 60L,
                index / 90 % 2 == 0,
                dice.percent(50) ? dice.percent(10) : null,
                dice.percent(5) ? (float) (40 + dice.gaussian()) : null,
                dice.percent(1) ? dice.sentence(3) : null,
                dice.percent(30) ? new Position(50 + dice.gaussian(), 8 + dice.gaussian()) : null,
                counters,
                dice.percent(75)
                        ? dice.list(
                                dice.below(5),
                                () -> new Burst(
                                        dice.below(12), dice.list(dice.below(30), () -> (int) (dice.gaussian() * 300))))
                        : null);
    }
}
