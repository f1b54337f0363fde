package dev.inlay.processor.diagnostic;

import dev.inlay.internal.dremel.FieldNames;
import java.util.Collection;
import java.util.Map;

/** The parts of messages that suggest what to write instead. */
public final class Hints {
    private static final Map<String, String> REPLACEMENTS = Map.ofEntries(
            Map.entry("java.util.Date", "use Instant"),
            Map.entry("java.util.Calendar", "use Instant"),
            Map.entry("java.sql.Timestamp", "use Instant or LocalDateTime"),
            Map.entry("java.sql.Date", "use LocalDate"),
            Map.entry("java.sql.Time", "use LocalTime"),
            Map.entry("java.time.Period", "use PqInterval"),
            Map.entry("java.nio.ByteBuffer", "use byte[]"),
            Map.entry("java.lang.CharSequence", "use String"),
            Map.entry("java.lang.Iterable", "declare it as List"),
            Map.entry("java.util.ArrayList", "declare it as List"),
            Map.entry("java.util.LinkedList", "declare it as List"),
            Map.entry("java.util.HashSet", "declare it as Set"),
            Map.entry("java.util.LinkedHashSet", "declare it as Set"),
            Map.entry("java.util.HashMap", "declare it as Map"),
            Map.entry("java.util.LinkedHashMap", "declare it as Map"),
            Map.entry(
                    "java.time.OffsetDateTime", "use Instant, or @Convert(OffsetDateTimeAsInstant) to drop the offset"),
            Map.entry("java.time.ZonedDateTime", "use Instant, or @Convert(ZonedDateTimeAsInstant) to drop the zone"));

    private Hints() {}

    /** What to use in place of a class that cannot be stored. */
    public static String insteadOf(String canonicalName) {
        return REPLACEMENTS.getOrDefault(canonicalName, "use a record, store it with @Convert, or mark it @Ignore");
    }

    /** Offers the nearest of some names, or lists them if none is near. */
    public static String nearest(String name, Collection<String> names, String ifNone) {
        return names.isEmpty() ? ifNone : FieldNames.suggest(name, names);
    }
}
