package dev.inlay.processor.diagnostic;

import static java.util.stream.Collectors.joining;

import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.TypeRef;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words a message in the language of the source that it is about. */
public enum Wording {
    JAVA,
    KOTLIN;

    /** A compiler's handle that knows its language. Any other is Java's. */
    public interface Site {
        Wording wording();
    }

    /** Outside the JDK, a class of one of these names would be taken for the one that Inlay stores. */
    private static final Set<String> NAMESAKES = Set.of(
            "BigDecimal BigInteger Currency Duration Instant List LocalDate LocalDateTime LocalTime Map Optional Period Set String UUID YearMonth"
                    .split(" "));

    private static final Map<String, String> KOTLIN_NAMES =
            Map.of("Object", "Any", "Integer", "Int", "Character", "Char", "Void", "Nothing");

    private static final Map<String, String> KOTLIN_PHRASES = Map.of(
            "use a record,", "use a data class,",
            "annotate a record", "annotate a class",
            "change the record", "change the class",
            "has a wildcard", "has a star or a projection",
            "no component to store", "no property to store",
            "add a component", "add a property",
            "AsInstant)", "AsInstant::class)",
            "byte[]", "ByteArray",
            "byte, short, int", "Byte, Short, Int");

    static Wording at(@Nullable Object site) {
        return site instanceof Site known ? known.wording() : JAVA;
    }

    String describe(Problem problem, Object... arguments) {
        // The text arguments of other problems may be the user's own.
        boolean hasHints = problem == Problem.UNSUPPORTED || problem == Problem.WRONG_TYPE;
        Object[] worded = Stream.of(arguments)
                .map(argument -> argument instanceof TypeRef type
                        ? spell(type)
                        : hasHints && argument instanceof String hint ? phrase(hint) : argument)
                .toArray();
        return String.format(Locale.ROOT, phrase(problem.format()), worded);
    }

    private String phrase(String text) {
        String worded = text;
        if (this == KOTLIN) {
            for (Map.Entry<String, String> phrase : KOTLIN_PHRASES.entrySet()) {
                worded = worded.replace(phrase.getKey(), phrase.getValue());
            }
        }
        return worded;
    }

    private String spell(TypeRef type) {
        String arguments = type.arguments().isEmpty()
                ? ""
                : type.arguments().stream().map(this::argument).collect(joining(", ", "<", ">"));
        return switch (type.kind()) {
            case ARRAY -> {
                TypeRef element = type.arguments().get(0);
                yield this == JAVA
                        ? spell(element) + "[]"
                        : element.isPrimitive() ? spell(element) + "Array" : "Array" + arguments;
            }
            case WILDCARD -> this == JAVA ? "?" : "*";
            case PRIMITIVE -> name((this == JAVA ? type : type.boxed()).name());
            case DECLARED, VARIABLE -> name(type.name()) + arguments;
        };
    }

    private String argument(TypeRef type) {
        return spell(type) + (this == KOTLIN && type.isNullable() && type.kind() != TypeRef.Kind.WILDCARD ? "?" : "");
    }

    private String name(ClassId id) {
        String simple = id.simpleName();
        if (this == KOTLIN && id.packageName().equals("java.lang")) {
            return KOTLIN_NAMES.getOrDefault(simple, simple);
        }
        return NAMESAKES.contains(simple) && !id.packageName().matches("java\\.(lang|math|time|util)")
                ? id.canonicalName()
                : simple;
    }
}
