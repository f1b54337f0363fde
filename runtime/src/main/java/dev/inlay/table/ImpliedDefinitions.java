package dev.inlay.table;

import dev.inlay.metadata.LogicalType.TimeUnit;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Chooses the storage of the types whose Java class does not settle it, so that every value fits. */
final class ImpliedDefinitions {
    private static final int INT64_DIGITS = 18;
    /** The most that common engines read as a decimal. */
    private static final int PORTABLE_DIGITS = 38;

    private static final Instant FIRST_IN_NANOS = Instant.EPOCH.plusNanos(Long.MIN_VALUE);
    private static final Instant LAST_IN_NANOS = Instant.EPOCH.plusNanos(Long.MAX_VALUE);

    private ImpliedDefinitions() {}

    /** Rounds the precision up, so that tables of similar values get the same schema. */
    static ColumnDefinition decimal(String name, @Nullable BigDecimal[] values) {
        int scale = 0;
        int wholeDigits = 0;
        for (BigDecimal value : values) {
            if (value != null) {
                scale = Math.max(scale, value.scale());
                wholeDigits = Math.max(wholeDigits, value.precision() - value.scale());
            }
        }
        int digits = Math.addExact(wholeDigits, scale);
        return ColumnDefinition.ofDecimal(
                name, digits <= INT64_DIGITS ? INT64_DIGITS : Math.max(digits, PORTABLE_DIGITS), scale);
    }

    static TimeUnit timestampUnit(@Nullable Object[] values) {
        for (Object value : values) {
            Instant instant = value instanceof LocalDateTime local ? local.toInstant(ZoneOffset.UTC) : (Instant) value;
            if (instant != null && (instant.isBefore(FIRST_IN_NANOS) || instant.isAfter(LAST_IN_NANOS))) {
                return TimeUnit.MICROS;
            }
        }
        return TimeUnit.NANOS;
    }
}
