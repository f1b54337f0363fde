package dev.inlay.internal.value;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a footer says about the calendar of its dates and timestamps. Spark before 3.0, later ones on request, and Hive
 * count days before 1582-10-15 by the Julian calendar. Drill before 1.9 added a constant to every date.
 *
 * @param offset the writer's zone, or null unless it is known and fixed
 */
public record LegacyCalendar(
        Shift dates,
        Shift timestamps,
        Shift int96,
        @Nullable ZoneOffset offset) {
    /** How stored values differ from those that were meant. */
    public enum Shift {
        NONE,
        JULIAN,
        /** Old values may be shifted, by an amount that the file does not tell. */
        UNKNOWN,
        DRILL,
        MAYBE_DRILL
    }

    public static final LegacyCalendar NONE = new LegacyCalendar(Shift.NONE, Shift.NONE, Shift.NONE, null);

    public static LegacyCalendar of(Map<String, @Nullable String> keys, @Nullable String createdBy) {
        String writer = createdBy == null ? "" : createdBy;
        // A program that copies a footer's entries through Inlay may have copied values that were converted already.
        Shift julian = writer.startsWith("inlay ") ? Shift.UNKNOWN : Shift.JULIAN;
        String spark = keys.get("org.apache.spark.version");
        boolean unversioned = spark == null && keys.containsKey("org.apache.spark.sql.parquet.row.metadata");
        boolean old = unversioned || (spark != null && (spark.startsWith("1.") || spark.startsWith("2.")));
        boolean dates = old || keys.containsKey("org.apache.spark.legacyDateTime");
        boolean int96 =
                old || (spark != null && spark.startsWith("3.0.")) || keys.containsKey("org.apache.spark.legacyINT96");
        if (dates || int96) {
            // Other writers add Spark's schema for its sake, without its calendar.
            Shift days = unversioned && !writer.startsWith("parquet-mr") ? Shift.UNKNOWN : julian;
            ZoneOffset offset = fixedOffset(keys.get("org.apache.spark.timeZone"));
            Shift times = offset == null ? Shift.UNKNOWN : days;
            return new LegacyCalendar(
                    dates ? days : Shift.NONE, dates ? times : Shift.NONE, int96 ? times : Shift.NONE, offset);
        }
        String proleptic = keys.get("writer.date.proleptic");
        if (proleptic != null || keys.containsKey("writer.time.zone")) {
            // Hive's versions differ in the calendar of INT96, and in that of dates where they do not state it.
            Shift days = proleptic == null ? Shift.UNKNOWN : Boolean.parseBoolean(proleptic) ? Shift.NONE : julian;
            boolean modernZones = "false".equals(keys.get("writer.zone.conversion.legacy"));
            return new LegacyCalendar(
                    days,
                    Shift.NONE,
                    Shift.UNKNOWN,
                    modernZones ? ZoneOffset.UTC : fixedOffset(keys.get("writer.time.zone")));
        }
        if (keys.containsKey("drill-writer.version") || "true".equals(keys.get("is.date.correct"))) {
            return NONE;
        } else if (keys.containsKey("drill.version")) {
            return new LegacyCalendar(Shift.DRILL, Shift.NONE, Shift.NONE, null);
        }
        // The first versions of Drill left no entry, and no version of their library.
        return writer.equals("parquet-mr") || writer.contains("drill")
                ? new LegacyCalendar(Shift.MAYBE_DRILL, Shift.NONE, Shift.NONE, null)
                : NONE;
    }

    private static @Nullable ZoneOffset fixedOffset(@Nullable String zone) {
        try {
            return zone != null && ZoneId.of(zone).normalized() instanceof ZoneOffset offset ? offset : null;
        } catch (DateTimeException unknown) {
            return null;
        }
    }
}
