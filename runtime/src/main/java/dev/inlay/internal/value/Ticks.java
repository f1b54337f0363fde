package dev.inlay.internal.value;

import dev.inlay.metadata.LogicalType.TimeUnit;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;

/** The arithmetic of the types that count a unit of time. */
public final class Ticks {
    /** Up to this many seconds from the epoch, no unit overflows. */
    private static final long SAFE_SECONDS = 9_000_000_000L;

    private Ticks() {}

    static long of(long seconds, int nanos, TimeUnit unit, Object value, ValueType type, ValueSink out) {
        int fraction = unit == TimeUnit.NANOS
                ? nanos
                : unit == TimeUnit.MICROS ? nanos / 1_000 : unit == TimeUnit.MILLIS ? nanos / 1_000_000 : 0;
        long perSecond = unit == TimeUnit.NANOS
                ? 1_000_000_000
                : unit == TimeUnit.MICROS ? 1_000_000 : unit == TimeUnit.MILLIS ? 1_000 : 1;
        if (fraction * unit.nanos() != nanos) {
            type.losePrecision(value, out);
        }
        return seconds > -SAFE_SECONDS && seconds < SAFE_SECONDS
                ? seconds * perSecond + fraction
                : distant(seconds, perSecond, fraction, value, type, out);
    }

    private static long distant(
            long seconds, long perSecond, int fraction, Object value, ValueType type, ValueSink out) {
        try {
            // Before the epoch the product alone can overflow where the sum does not.
            return seconds < 0
                    ? Math.addExact(Math.multiplyExact(seconds + 1, perSecond), fraction - perSecond)
                    : Math.addExact(Math.multiplyExact(seconds, perSecond), fraction);
        } catch (ArithmeticException overflow) {
            throw out.invalid(
                    "is " + type + ", whose 64 bits cannot hold " + value + "; a coarser time unit reaches further");
        }
    }

    /** Each unit has its own branch so that the divisors are constants. */
    static Instant instant(long ticks, TimeUnit unit) {
        if (unit == TimeUnit.MICROS) {
            return Instant.ofEpochSecond(ticks / 1_000_000, ticks % 1_000_000 * 1_000);
        }
        return unit == TimeUnit.MILLIS ? Instant.ofEpochMilli(ticks) : Instant.ofEpochSecond(0, ticks);
    }

    public static Duration duration(long ticks, TimeUnit unit) {
        if (unit == TimeUnit.SECONDS) {
            return Duration.ofSeconds(ticks);
        }
        Instant sinceEpoch = instant(ticks, unit);
        return Duration.ofSeconds(sinceEpoch.getEpochSecond(), sinceEpoch.getNano());
    }

    public static BigDecimal seconds(long whole, int nanos) {
        return BigDecimal.valueOf(whole).add(BigDecimal.valueOf(nanos, 9));
    }

    /** Returns how many decimals of a second a unit keeps. */
    public static int digits(TimeUnit unit) {
        return switch (unit) {
            case SECONDS -> 0;
            case MILLIS -> 3;
            case MICROS -> 6;
            case NANOS -> 9;
        };
    }

    /** Places a time among the ticks of a unit. */
    public static Nearest nearest(ValueType type, long seconds, int nanos, TimeUnit unit) {
        return Nearest.ofDecimal(type, seconds(seconds, nanos), digits(unit));
    }
}
