package dev.inlay.samples;

import dev.inlay.annotations.Decimal;
import dev.inlay.annotations.Naming;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A nested record, with most of what real ones have. */
@ParquetRecord(naming = Naming.SNAKE_CASE, timeUnit = TimePrecision.MICROS)
public record Order(
        long id,
        UUID customerId,
        Instant placedAt,
        Status status,
        @Nullable Address shipTo,
        List<Line> lines,
        Map<String, String> labels) {

    public enum Status {
        OPEN,
        SHIPPED,
        RETURNED
    }

    public record Address(String city, @Nullable String postcode) {}

    public record Line(
            String sku,
            int quantity,
            @Decimal(precision = 9, scale = 2) BigDecimal price) {}

    private static final List<String> CITIES = List.of("Oslo", "Lima", "München", "東京", "Nairobi");
    private static final List<Status> STATUSES = List.of(Status.values());
    private static final Instant START = Instant.parse("2031-01-01T00:00:00Z");

    /** Returns a made-up order, which is the same for the same id. */
    public static Order example(long id) {
        SplittableRandom random = new SplittableRandom(id);
        List<Line> lines = new ArrayList<>();
        for (int left = random.nextInt(4); left > 0; left--) {
            int product = random.nextInt(5000);
            lines.add(new Line("SKU-" + product, 1 + random.nextInt(5), BigDecimal.valueOf(99 + 7L * product, 2)));
        }
        return new Order(
                id,
                new UUID(0x4000, random.nextInt(20_000)),
                START.plusMillis(id * 30_000 + random.nextInt(30_000)),
                STATUSES.get(random.nextInt(STATUSES.size())),
                id % 9 == 0
                        ? null
                        : new Address(
                                CITIES.get(random.nextInt(CITIES.size())),
                                id % 4 == 0 ? null : "P" + random.nextInt(900)),
                lines,
                id % 3 == 0 ? Map.of("gift", "yes") : Map.of());
    }
}
