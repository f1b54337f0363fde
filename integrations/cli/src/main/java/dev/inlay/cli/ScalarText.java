package dev.inlay.cli;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Appends single values. The JDK's own text for doubles and timestamps would take most of the time of {@code cat}. */
final class ScalarText {
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int MILLION = 1_000_000;

    private ScalarText() {}

    /** Appends bytes as Base64, and times as ISO-8601 with their seconds. */
    static StringBuilder append(@Nullable Object value, StringBuilder out) {
        if (value instanceof Double number) {
            return number(number, out);
        } else if (value instanceof Instant instant) {
            long day = Math.floorDiv(instant.getEpochSecond(), SECONDS_PER_DAY);
            date(LocalDate.ofEpochDay(day), out).append('T');
            return time(Math.floorMod(instant.getEpochSecond(), SECONDS_PER_DAY), instant.getNano(), out)
                    .append('Z');
        } else if (value instanceof LocalDateTime local) {
            return append(local.toLocalTime(), date(local.toLocalDate(), out).append('T'));
        } else if (value instanceof LocalDate date) {
            return date(date, out);
        } else if (value instanceof LocalTime time) {
            return time(time.toSecondOfDay(), time.getNano(), out);
        } else if (value instanceof byte[] bytes) {
            return out.append(Base64.getEncoder().encodeToString(bytes));
        }
        return out.append(value instanceof BigDecimal decimal ? decimal.toPlainString() : value);
    }

    /** Two decimals of up to 15 digits never share a double, so one that gives the value back is its shortest. */
    private static StringBuilder number(double value, StringBuilder out) {
        double size = Math.abs(value);
        long millionths = Math.round(size * MILLION);
        if (size < 1e-3 || size >= 1e7 || (double) millionths / MILLION != size) {
            return out.append(value);
        }
        (value < 0 ? out.append('-') : out).append(millionths / MILLION).append('.');
        int fraction = (int) (millionths % MILLION);
        int unit = MILLION / 10;
        do {
            out.append((char) ('0' + fraction / unit));
            fraction %= unit;
            unit /= 10;
        } while (fraction != 0);
        return out;
    }

    private static StringBuilder date(LocalDate date, StringBuilder out) {
        if (date.getYear() < 1000 || date.getYear() > 9999) {
            return out.append(date);
        }
        twoDigits(date.getMonthValue(), out.append(date.getYear()).append('-'));
        return twoDigits(date.getDayOfMonth(), out.append('-'));
    }

    private static StringBuilder time(int secondOfDay, int nanos, StringBuilder out) {
        twoDigits(secondOfDay / 3600, out).append(':');
        twoDigits(secondOfDay / 60 % 60, out).append(':');
        twoDigits(secondOfDay % 60, out);
        if (nanos != 0) {
            out.append('.');
        }
        for (int rest = nanos; rest != 0; rest = rest % MILLION * 1000) {
            int group = rest / MILLION;
            twoDigits(group % 100, out.append((char) ('0' + group / 100)));
        }
        return out;
    }

    private static StringBuilder twoDigits(int number, StringBuilder out) {
        return out.append((char) ('0' + number / 10)).append((char) ('0' + number % 10));
    }
}
