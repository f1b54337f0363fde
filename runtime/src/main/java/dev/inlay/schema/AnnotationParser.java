package dev.inlay.schema;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.EdgeAlgorithm;
import dev.inlay.metadata.LogicalType.TimeUnit;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a logical type in any of its spellings: {@code TIMESTAMP(MILLIS,true)}, the legacy {@code TIMESTAMP_MILLIS}, and
 * the labelled {@code Timestamp(isAdjustedToUTC=true, timeUnit=milliseconds)}.
 */
final class AnnotationParser {
    private static final Map<String, LogicalType> WITHOUT_ARGUMENTS = withoutArguments();
    private static final Pattern LABEL =
            Pattern.compile("(?i)(precision|scale|bitWidth|isSigned|isAdjustedToUTC|timeUnit|crs|algorithm)\\s*=");
    private static final Pattern UTC_LABEL = Pattern.compile("(?i)isAdjustedToUTC\\s*=");
    private static final Pattern PROVENANCE = Pattern.compile("(?i),\\s*\\w+_converted_type\\s*=\\s*\\w+");

    private final SchemaScanner in;

    AnnotationParser(SchemaScanner in) {
        this.in = in;
    }

    private static Map<String, LogicalType> withoutArguments() {
        Map<String, LogicalType> types = new HashMap<>();
        for (LogicalType.Simple type : LogicalType.Simple.values()) {
            types.put(type.name(), type);
        }
        types.put("UTF8", LogicalType.string());
        types.put("NULL", LogicalType.nullType());
        for (TimeUnit unit : new TimeUnit[] {TimeUnit.MILLIS, TimeUnit.MICROS, TimeUnit.NANOS}) {
            types.put("TIME_" + unit, LogicalType.time(true, unit));
            types.put("TIMESTAMP_" + unit, LogicalType.timestamp(true, unit));
        }
        for (int bits = 8; bits <= 64; bits *= 2) {
            types.put("INT_" + bits, LogicalType.intType(bits, true));
            types.put("UINT_" + bits, LogicalType.intType(bits, false));
        }
        return types;
    }

    /** Reads what stands between the brackets. Returns null for a type that the printing program did not know. */
    @Nullable
    LogicalType parse(boolean labelled) {
        int start = in.position();
        String name = in.word().toUpperCase(Locale.ROOT);
        // The labelled form calls the null type Null, and keeps UNKNOWN for a type that it has no name for.
        if (labelled && (name.equals("UNKNOWN") || name.equals("UNDEFINED"))) {
            return null;
        }
        LogicalType simple = WITHOUT_ARGUMENTS.get(name);
        if (simple != null) {
            return simple;
        }
        return switch (name) {
            case "DECIMAL" -> bracketed(() -> decimal(start));
            case "INT", "INTEGER" -> bracketed(() -> integer(start));
            case "TIME" -> bracketed(() -> time(false));
            case "TIMESTAMP" -> bracketed(() -> time(true));
            case "DURATION" -> bracketed(() -> LogicalType.duration(unit()));
            case "VARIANT" ->
                in.sees('(')
                        ? bracketed(() -> new LogicalType.VariantType(in.integer()))
                        : new LogicalType.VariantType(1);
            case "GEOMETRY" ->
                in.sees('(')
                        ? bracketed(() -> new LogicalType.GeometryType(crs()))
                        : new LogicalType.GeometryType(null);
            case "GEOGRAPHY" ->
                in.sees('(')
                        ? bracketed(() -> new LogicalType.GeographyType(crs(), algorithm()))
                        : new LogicalType.GeographyType(null, EdgeAlgorithm.SPHERICAL);
            default ->
                throw in.expected(
                        start,
                        "an annotation such as STRING or DECIMAL(9,2) (put a name that holds brackets in double quotes)");
        };
    }

    private LogicalType bracketed(Supplier<LogicalType> arguments) {
        in.expect('(');
        LogicalType type = arguments.get();
        in.expect(')');
        return type;
    }

    private LogicalType decimal(int start) {
        int precision = number();
        int scale = in.accept(',') ? number() : 0;
        return in.checked(start, () -> LogicalType.decimal(precision, scale));
    }

    private LogicalType integer(int start) {
        int bits = number();
        in.expect(',');
        boolean signed = flag();
        return in.checked(start, () -> LogicalType.intType(bits, signed));
    }

    private LogicalType time(boolean withDate) {
        boolean utc;
        TimeUnit unit;
        if (in.accept(UTC_LABEL)) {
            utc = flag();
            in.expect(',');
            unit = unit();
            while (in.accept(PROVENANCE)) {
                // These say where the type came from, and not what it is.
            }
        } else {
            unit = unit();
            in.expect(',');
            utc = flag();
        }
        return withDate ? LogicalType.timestamp(utc, unit) : LogicalType.time(utc, unit);
    }

    private int number() {
        in.accept(LABEL);
        return in.integer();
    }

    private boolean flag() {
        in.accept(LABEL);
        return in.keyword(Map.of("true", true, "false", false), "true or false");
    }

    private TimeUnit unit() {
        in.accept(LABEL);
        Map<String, TimeUnit> units = Map.of(
                "millis",
                TimeUnit.MILLIS,
                "milliseconds",
                TimeUnit.MILLIS,
                "micros",
                TimeUnit.MICROS,
                "microseconds",
                TimeUnit.MICROS,
                "nanos",
                TimeUnit.NANOS,
                "nanoseconds",
                TimeUnit.NANOS);
        return in.keyword(units, "MILLIS, MICROS or NANOS");
    }

    private @Nullable String crs() {
        in.accept(LABEL);
        return in.sees(',') || in.sees(')') ? null : in.argument();
    }

    private EdgeAlgorithm algorithm() {
        if (!in.accept(',')) {
            return EdgeAlgorithm.SPHERICAL;
        }
        in.accept(LABEL);
        return in.keyword(SchemaScanner.keywords(EdgeAlgorithm.values()), "an edge algorithm such as SPHERICAL");
    }
}
