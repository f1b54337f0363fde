package dev.inlay.benchmarks.shape;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An order: structs, a list of structs, a list of strings and a map. */
@ParquetRecord(timeUnit = TimePrecision.MICROS)
public record Order(
        long id,
        Instant placed,
        Customer customer,
        @Nullable Address shipping,
        List<Line> lines,
        List<String> tags,
        Map<String, String> attributes) {

    public record Customer(long id, String name, boolean member) {}

    public record Address(
            String street, String city, @Nullable String postcode) {}

    public record Line(
            String sku,
            int quantity,
            double price,
            @Nullable Double discount) {
        static Line draw(Dice dice) {
            int product = dice.skewed(20_000);
            return new Line(
                    "SKU-" + product,
                    1 + dice.skewed(8),
                    (99 + product * 37 % 20_000) / 100.0,
                    dice.percent(20) ? dice.below(10) / 20.0 : null);
        }
    }

    static Order draw(Dice dice, int index) {
        int customer = dice.skewed(100_000);
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int left = dice.below(5); left > 0; left--) {
            attributes.put(dice.word(12), dice.word(300));
        }
        return new Order(
                5_000_000_000L + index,
                dice.time(index, 300_000),
                new Customer(customer, "Customer " + customer, customer % 3 == 0),
                dice.percent(85)
                        ? new Address(
                                dice.below(200) + " " + dice.word(2_000) + " Street",
                                dice.word(500),
                                dice.percent(90) ? "P" + dice.below(9_000) : null)
                        : null,
                dice.list(1 + dice.below(6), () -> Line.draw(dice)),
                dice.list(dice.below(4), () -> dice.word(30)),
                attributes);
    }
}
