package dev.inlay.benchmarks.shape;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A crawled page: long unique text, and a list of links. */
@ParquetRecord(timeUnit = TimePrecision.MICROS)
public record WebPage(
        String url, LocalDate fetched, @Nullable String title, String body, float quality, List<String> links) {
    static WebPage draw(Dice dice, int index) {
        return new WebPage(
                link(dice) + "?page=" + index,
                LocalDate.ofEpochDay(20_000L + index / 5_000),
                dice.percent(90) ? dice.sentence(5) : null,
                dice.sentence(10 + dice.skewed(500)),
                (float) dice.gaussian(),
                dice.list(dice.skewed(30), () -> link(dice)));
    }

    private static String link(Dice dice) {
        return "https://" + dice.word(3_000) + ".example/" + dice.word(8_000);
    }
}
