package dev.inlay.benchmarks.shape;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A taxi ride: mostly numbers, some of them null. */
@ParquetRecord(timeUnit = TimePrecision.MICROS)
public record Trip(
        int vendor,
        Instant pickup,
        Instant dropoff,
        @Nullable Integer passengers,
        double distance,
        @Nullable Long rateCode,
        int pickupZone,
        int dropoffZone,
        boolean stored,
        double fare,
        double tip,
        @Nullable Double tolls,
        @Nullable Double surcharge,
        double total) {

    static Trip draw(Dice dice, int index) {
        Instant pickup = dice.time(index, 800_000);
        boolean metered = dice.percent(93);
        double distance = dice.cents(30);
        double fare = Math.round(30 + distance * 28 + dice.below(40)) / 10.0;
        double tip = dice.percent(70) ? dice.cents(20) : 0;
        return new Trip(
                1 + dice.skewed(3),
                pickup,
                pickup.plusSeconds(60 + dice.skewed(3_600)),
                metered ? 1 + dice.skewed(6) : null,
                distance,
                metered ? 1L + dice.skewed(6) : null,
                dice.skewed(265),
                dice.below(265),
                dice.percent(2),
                fare,
                tip,
                dice.percent(12) ? dice.cents(15) : null,
                metered ? dice.below(3) * 1.25 : null,
                Math.round((fare + tip) * 100) / 100.0);
    }
}
