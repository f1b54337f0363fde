package dev.inlay.internal.value;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which of a file's values Spark wrote in its legacy calendar. Old ones are shifted by an amount that depends on the
 * writer's time zone rules, so they are refused.
 *
 * @param dates whether dates and INT64 timestamps are affected
 * @param int96 whether INT96 timestamps are affected
 * @param firstSecond the first timestamp on which both calendars agree
 */
public record LegacyCalendar(boolean dates, boolean int96, long firstSecond) {
    /** 1582-10-15. */
    static final long FIRST_GREGORIAN_DAY = -141_427;

    /** 1900-01-01, before which the two calendars also disagree on the offsets of zones. */
    private static final long FIRST_ZONED_SECOND = -2_208_988_800L;

    public static final LegacyCalendar NONE = new LegacyCalendar(false, false, Long.MIN_VALUE);

    public static LegacyCalendar of(Map<String, @Nullable String> metadata) {
        String version = metadata.get("org.apache.spark.version");
        boolean old = version != null && (version.startsWith("1.") || version.startsWith("2."));
        boolean dates = old || metadata.containsKey("org.apache.spark.legacyDateTime");
        boolean int96 = old
                || (version != null && version.startsWith("3.0."))
                || metadata.containsKey("org.apache.spark.legacyINT96");
        String zone = metadata.get("org.apache.spark.timeZone");
        boolean utc = "UTC".equals(zone) || "Etc/UTC".equals(zone) || "GMT".equals(zone);
        return dates || int96
                ? new LegacyCalendar(dates, int96, utc ? FIRST_GREGORIAN_DAY * 86_400 : FIRST_ZONED_SECOND)
                : NONE;
    }

    static UnfitValue refusal(Object value) {
        return new UnfitValue("Spark wrote " + value + " in its legacy calendar, which shifts values this old;"
                + " rewrite the file with Spark's rebase modes for writing set to CORRECTED");
    }
}
