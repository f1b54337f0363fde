package dev.inlay.processor.plan;

import dev.inlay.contract.Scalar;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.row.PqFile;
import dev.inlay.row.PqVariant;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table of the Java types that the runtime stores itself. {@link EverydayTypes} are stored as these. */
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

    private static final Map<String, ValueShape.AnnotatedGroup> GROUPS = Map.of(
            PqFile.class.getName(),
            new ValueShape.AnnotatedGroup("File", "file"),
            PqVariant.class.getName(),
            new ValueShape.AnnotatedGroup("Variant", "variant"));

    /** An unsigned long has no class of its own in Java. */
    private static final Map<String, Scalar> SCALARS = Stream.of(Scalar.values())
            .filter(scalar -> scalar != Scalar.UNSIGNED_LONG)
            .collect(Collectors.toMap(scalar -> scalar.boxedType().getCanonicalName(), scalar -> scalar));

    private static final Map<String, String> REPLACEMENTS = Map.ofEntries(
            Map.entry("java.lang.Iterable", "declare it as List"),
            Map.entry("java.util.ArrayList", "declare it as List"),
            Map.entry("java.util.LinkedList", "declare it as List"),
            Map.entry("java.util.HashSet", "declare it as Set"),
            Map.entry("java.util.LinkedHashSet", "declare it as Set"),
            Map.entry("java.util.HashMap", "declare it as Map"),
            Map.entry("java.util.LinkedHashMap", "declare it as Map"));

    private BuiltInTypes() {}

    public static ScalarType of(Scalar scalar) {
        return new ScalarType(scalar.accessor(), options(scalar), comparison(scalar));
    }

    private static Options options(Scalar scalar) {
        return switch (scalar) {
            case BYTE, SHORT, INT, LONG -> Options.INTEGER;
            case FLOAT -> Options.FLOAT;
            case STRING -> Options.TEXT;
            case BYTES -> Options.BYTES;
            case BIG_DECIMAL -> Options.DECIMAL;
            case BIG_INTEGER -> Options.BIG_INTEGER;
            case TIME, INSTANT, LOCAL_DATE_TIME, DURATION -> Options.TIME;
            // An annotation is refused on any type that is not listed for it.
            default -> Options.NONE;
        };
    }

    private static Comparison comparison(Scalar scalar) {
        return switch (scalar) {
            case BYTE, SHORT, INT, LONG -> Comparison.INTEGER;
            case FLOAT, DOUBLE -> Comparison.FLOATING;
            case BOOLEAN -> Comparison.EQUALITY;
            case BYTES -> Comparison.ORDER;
            default -> Comparable.class.isAssignableFrom(scalar.boxedType()) ? Comparison.ORDER : Comparison.EQUALITY;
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
        String scalars = Stream.of(Scalar.values())
                .filter(scalar -> scalar.replaces(canonicalName))
                .map(Scalar::typeName)
                .collect(Collectors.joining(" or "));
        return scalars.isEmpty()
                ? REPLACEMENTS.getOrDefault(canonicalName, "use a record, store it with @Convert, or mark it @Ignore")
                : "use " + scalars;
    }
}
