package dev.inlay.processor.plan;

import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.Declaration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the value of a Kotlin default that is a literal, so that a filter can test a column that a file lacks. */
final class ConstantDefault {
    private ConstantDefault() {}

    /** Returns one literal, or none for null or empty, as {@code @IfMissing} has them; or null if it is not known. */
    static @Nullable List<String> of(ColumnPlan column) {
        Object source = column.property()
                .type()
                .annotations()
                .byName()
                .getOrDefault(Annotations.DEFAULT_SOURCE, Map.of())
                .get("value");
        return source == null ? null : of(column.value(), source.toString());
    }

    private static @Nullable List<String> of(Value value, String source) {
        ValueShape shape = value.shape();
        String typeName = Pattern.quote(value.type().name().simpleName());
        if (source.equals("null")) {
            return List.of();
        } else if (shape instanceof ValueShape.Leaf leaf) {
            return leaf(leaf, source);
        } else if (shape instanceof ValueShape.Enumeration enumeration) {
            List<String> constant = match("(?:\\w+\\.)*" + typeName + "\\.(\\w+)", source);
            return constant != null && enumeration.constants().containsAll(constant) ? constant : null;
        } else if (shape instanceof ValueShape.Inline inline
                && inline.valueClass().kind() == Declaration.Kind.VALUE_CLASS) {
            boolean isUnsigned = value.type().name().packageName().equals("kotlin");
            List<String> wrapped = match(isUnsigned ? "(.*)" : typeName + "\\((.*)\\)", source);
            return wrapped == null ? null : of(inline.inner(), wrapped.get(0));
        }
        boolean isCollection = shape instanceof ValueShape.Sequence || shape instanceof ValueShape.Entries;
        boolean isEmpty = source.matches("(empty(List|Set|Map)|(list|set|map)Of)\\(\\)");
        return isCollection && isEmpty && !value.type().isNullable() ? List.of() : null;
    }

    private static @Nullable List<String> leaf(ValueShape.Leaf leaf, String source) {
        String number = source.replace("_", "");
        return switch (leaf.scalar()) {
            case STRING -> match("\"([^\"]*)\"", source);
            case BOOLEAN -> match("(true|false)", source);
            case BYTE, SHORT, INT, LONG, UNSIGNED_LONG -> match("(-?\\d+)[uU]?L?", number);
            case FLOAT, DOUBLE -> match("(-?\\d+(?:\\.\\d+)?(?:[eE]-?\\d+)?)[fF]?", number);
            default -> null;
        };
    }

    private static @Nullable List<String> match(String regex, String source) {
        Matcher matcher = Pattern.compile(regex).matcher(source);
        return matcher.matches() ? List.of(matcher.group(1)) : null;
    }
}
