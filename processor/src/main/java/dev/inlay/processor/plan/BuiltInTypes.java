package dev.inlay.processor.plan;

import dev.inlay.contract.Scalar;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.row.PqFile;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table of the Java types that need no converter. Nothing else in the processor lists them. */
public final class BuiltInTypes {
    /** Which annotations may choose the column of a scalar. */
    public enum Options {
        NONE,
        INTEGER,
        FLOAT,
        TEXT,
        BYTES,
        DECIMAL,
        BIG_INTEGER,
        TIME
    }

    /** What a filter can ask of a scalar. */
    public enum Comparison {
        EQUALITY,
        ORDER,
        INTEGER,
        FLOATING
    }

    /** A type with one column. Its {@code setter} is what follows {@code set} or {@code add} in a builder's method. */
    public record ScalarType(String setter, Options options, Comparison comparison) {}

    private static final Map<String, ValueShape.AnnotatedGroup> GROUPS =
            Map.of(PqFile.class.getName(), new ValueShape.AnnotatedGroup("File", "file"));

    /** An unsigned long has no class of its own in Java. */
    private static final Map<String, Scalar> SCALARS = Stream.of(Scalar.values())
            .filter(scalar -> scalar != Scalar.UNSIGNED_LONG)
            .collect(Collectors.toMap(scalar -> scalar.boxedType().getCanonicalName(), scalar -> scalar));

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

    private BuiltInTypes() {}

    public static ScalarType of(Scalar scalar) {
        return switch (scalar) {
            case BOOLEAN -> new ScalarType("Boolean", Options.NONE, Comparison.EQUALITY);
            case BYTE, SHORT, INT -> new ScalarType("Int", Options.INTEGER, Comparison.INTEGER);
            case LONG -> new ScalarType("Long", Options.INTEGER, Comparison.INTEGER);
            case UNSIGNED_LONG -> new ScalarType("UnsignedLong", Options.NONE, Comparison.ORDER);
            case FLOAT -> new ScalarType("Float", Options.FLOAT, Comparison.FLOATING);
            case DOUBLE -> new ScalarType("Double", Options.NONE, Comparison.FLOATING);
            case CHAR -> new ScalarType("String", Options.NONE, Comparison.ORDER);
            case STRING -> new ScalarType("String", Options.TEXT, Comparison.ORDER);
            case BYTES -> new ScalarType("Binary", Options.BYTES, Comparison.ORDER);
            case UUID -> new ScalarType("Uuid", Options.NONE, Comparison.ORDER);
            case BIG_DECIMAL -> new ScalarType("Decimal", Options.DECIMAL, Comparison.ORDER);
            case BIG_INTEGER -> new ScalarType("Value", Options.BIG_INTEGER, Comparison.ORDER);
            case DATE -> new ScalarType("Date", Options.NONE, Comparison.ORDER);
            case TIME -> new ScalarType("Time", Options.TIME, Comparison.ORDER);
            case INSTANT -> new ScalarType("Timestamp", Options.TIME, Comparison.ORDER);
            case LOCAL_DATE_TIME -> new ScalarType("LocalTimestamp", Options.TIME, Comparison.ORDER);
            case DURATION -> new ScalarType("Duration", Options.TIME, Comparison.ORDER);
            case INTERVAL -> new ScalarType("Interval", Options.NONE, Comparison.EQUALITY);
        };
    }

    static @Nullable Scalar scalarOf(TypeRef type) {
        if (type.kind() == TypeRef.Kind.ARRAY) {
            return type.arguments().get(0).bare().equals(TypeRef.primitive("byte")) ? Scalar.BYTES : null;
        }
        return SCALARS.get(type.boxed().name().canonicalName());
    }

    static ValueShape.@Nullable AnnotatedGroup groupOf(TypeRef type) {
        return GROUPS.get(type.name().canonicalName());
    }

    /** What to use in place of a class that cannot be stored. */
    static String insteadOf(String canonicalName) {
        return REPLACEMENTS.getOrDefault(canonicalName, "use a record, store it with @Convert, or mark it @Ignore");
    }
}
