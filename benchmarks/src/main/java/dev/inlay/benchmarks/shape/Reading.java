package dev.inlay.benchmarks.shape;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import java.time.Instant;

/** A sensor reading, in a file that is sorted by id. */
@ParquetRecord(timeUnit = TimePrecision.MICROS)
public record Reading(long id, Instant time, int sensor, double value, String site) {
    /** Returns the id of the row with this index. */
    public static long idOf(int index) {
        return 1_000_000 + 3L * index;
    }

    static Reading draw(Dice dice, int index) {
        return new Reading(idOf(index), dice.time(index, 10_000), dice.below(5_000), dice.cents(400), dice.word(100));
    }
}
