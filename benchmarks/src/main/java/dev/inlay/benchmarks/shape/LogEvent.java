package dev.inlay.benchmarks.shape;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A log line: mostly text, some of it not ASCII. Equal strings are never the same object. */
@ParquetRecord(timeUnit = TimePrecision.MICROS)
public record LogEvent(
        Instant time,
        Level level,
        String service,
        String host,
        String path,
        int status,
        String traceId,
        @Nullable String user,
        String city,
        String message) {

    private static final List<Level> LEVELS = List.of(Level.values());
    private static final List<Integer> STATUSES = List.of(200, 204, 302, 404, 401, 500, 503);
    private static final List<String> SERVICES =
            List.of("gateway", "checkout", "search", "catalogue", "accounts", "billing", "notifications");
    private static final List<String> CITIES =
            List.of("London", "São Paulo", "New York", "東京", "München", "Москва", "Kraków", "서울", "القاهرة");
    private static final List<String> OUTCOMES = List.of(
            "Request completed: ",
            "Cache miss for ",
            "Retrying after timeout: ",
            "Zahlung bestätigt für ",
            "注文を受け付けました ",
            "Deployed 🚀 ");

    public enum Level {
        INFO,
        DEBUG,
        WARN,
        ERROR
    }

    static LogEvent draw(Dice dice, int index) {
        return new LogEvent(
                dice.time(index, 2_000),
                dice.pick(LEVELS),
                dice.parsed(SERVICES),
                "node-" + dice.below(200) + ".eu-west.internal",
                "/api/v2/" + dice.word(40) + "/" + dice.word(100),
                dice.pick(STATUSES),
                dice.hex(),
                dice.percent(70) ? "user-" + dice.skewed(200_000) : null,
                dice.parsed(CITIES),
                dice.pick(OUTCOMES) + dice.sentence(2 + dice.below(6)));
    }
}
