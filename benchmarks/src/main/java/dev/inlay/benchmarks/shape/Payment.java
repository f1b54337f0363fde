package dev.inlay.benchmarks.shape;

import com.jerolba.carpet.annotation.PrecisionScale;
import dev.inlay.annotations.Decimal;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A ledger entry: decimals of all three widths, UUIDs, timestamps and dates. */
@ParquetRecord(timeUnit = TimePrecision.MICROS)
public record Payment(
        UUID id,
        UUID account,
        Instant created,
        @Nullable Instant settled,
        LocalDate valueDate,

        @Decimal(precision = 18, scale = 2) @PrecisionScale(precision = 18, scale = 2)
        BigDecimal amount,

        @Decimal(precision = 9, scale = 4) @PrecisionScale(precision = 9, scale = 4) @Nullable
        BigDecimal fee,

        @Decimal(precision = 28, scale = 8) @PrecisionScale(precision = 28, scale = 8)
        BigDecimal balance,

        String currency,
        boolean refunded) {

    private static final List<String> CURRENCIES = List.of("EUR", "USD", "GBP", "JPY", "CHF", "SEK", "BRL");

    static Payment draw(Dice dice, int index) {
        Instant created = dice.time(index, 20_000_000);
        long account = 1L + dice.skewed(20_000);
        return new Payment(
                dice.uuid(),
                new UUID(account * 0x9E3779B97F4A7C15L, account * 0xC2B2AE3D27D4EB4FL),
                created,
                dice.percent(80) ? created.plusMillis(dice.skewed(86_400_000)) : null,
                LocalDate.ofInstant(created, ZoneOffset.UTC).plusDays(dice.below(3)),
                BigDecimal.valueOf(dice.skewed(5_000_000) - 20_000L, 2),
                dice.percent(60) ? BigDecimal.valueOf(dice.skewed(2_000) * 25L, 4) : null,
                BigDecimal.valueOf(dice.bits() >> 16, 8),
                dice.pick(CURRENCIES),
                dice.percent(3));
    }
}
