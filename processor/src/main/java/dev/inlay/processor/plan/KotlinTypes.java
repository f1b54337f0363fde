package dev.inlay.processor.plan;

import dev.inlay.processor.model.ClassId;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The table of the types of Kotlin and its libraries that are stored as Java's. They are known by name alone. */
public final class KotlinTypes {
    /** How generated Kotlin gets from a type to its counterpart, and back. */
    public enum Crossing {
        /** By the library's {@code toJavaX} and {@code toKotlinX}. */
        EXTENSIONS,
        /** By {@code toString}, and a function of the companion. */
        TEXT,
        /** It is one already, and a function makes it again. */
        SUBTYPE
    }

    /** The Java class that stands for a type, and the name of the function that makes the type from it. */
    public record Counterpart(ClassId java, Crossing crossing, String fromJava) {}

    private static final Map<String, Counterpart> COUNTERPARTS = table();

    private KotlinTypes() {}

    public static @Nullable Counterpart counterpartOf(ClassId type) {
        return COUNTERPARTS.get(type.canonicalName());
    }

    static boolean isStoredAsText(ClassId type) {
        Counterpart counterpart = counterpartOf(type);
        return counterpart != null && counterpart.crossing() == Crossing.TEXT;
    }

    private static Map<String, Counterpart> table() {
        Map<String, Counterpart> table = new HashMap<>();
        Map.of(
                        "kotlin.time.Instant", Instant.class,
                        "kotlin.time.Duration", Duration.class,
                        "kotlin.uuid.Uuid", UUID.class,
                        "kotlinx.datetime.Instant", Instant.class,
                        "kotlinx.datetime.LocalDate", LocalDate.class,
                        "kotlinx.datetime.LocalDateTime", LocalDateTime.class,
                        "kotlinx.datetime.LocalTime", LocalTime.class)
                .forEach((name, java) -> table.put(
                        name,
                        new Counterpart(
                                ClassId.of(java), Crossing.EXTENSIONS, name.replaceFirst(".*\\.", "toKotlin"))));
        for (String name : List.of("TimeZone", "UtcOffset", "YearMonth", "DatePeriod", "DateTimePeriod")) {
            table.put(
                    "kotlinx.datetime." + name,
                    new Counterpart(ClassId.of(String.class), Crossing.TEXT, name.equals("TimeZone") ? "of" : "parse"));
        }
        for (String family : List.of("Immutable", "Persistent")) {
            Map.of("Collection", List.class, "List", List.class, "Set", Set.class, "Map", Map.class)
                    .forEach((name, java) -> table.put(
                            "kotlinx.collections.immutable." + family + name,
                            new Counterpart(
                                    ClassId.of(java), Crossing.SUBTYPE, "toPersistent" + java.getSimpleName())));
        }
        return Map.copyOf(table);
    }
}
