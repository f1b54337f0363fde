package dev.inlay.cli;

import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Makes the names of one scope from column names: valid in both Java and Kotlin, and different in more than case. */
final class Identifiers {
    private static final int LONGEST = 60;

    private static final Set<String> KOTLIN_KEYWORDS =
            Set.of("as", "fun", "in", "is", "object", "typealias", "typeof", "val", "var", "when");
    private static final Set<String> OBJECT_METHODS = Set.of(
            "clone", "equals", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait", "yield");

    private final Set<String> taken = new HashSet<>();

    Identifiers(Collection<String> reserved) {
        reserved.forEach(this::take);
    }

    static boolean isKotlinKeyword(String name) {
        return KOTLIN_KEYWORDS.contains(name);
    }

    /** Returns a name such as {@code unitPrice}. */
    String component(String column) {
        String name = camelCase(column);
        boolean isReserved = SourceVersion.isKeyword(name) || isKotlinKeyword(name) || OBJECT_METHODS.contains(name);
        return unique(isReserved ? name + "Value" : name, "");
    }

    /** Returns a name such as {@code PickupZone}. */
    String type(String column) {
        return unique(capitalized(camelCase(column)), "Group");
    }

    static String camelCase(String column) {
        StringBuilder name = new StringBuilder();
        // Letters beyond the basic plane are not names to every compiler.
        for (String word : column.split("(?:[^\\p{L}0-9]|[^\\x00-\\uFFFF])", -1)) {
            if (!word.isEmpty()) {
                String cased = word.equals(word.toUpperCase(Locale.ROOT)) ? lowerCase(word) : word;
                name.append(
                        name.isEmpty()
                                ? Character.toLowerCase(cased.charAt(0)) + cased.substring(1)
                                : capitalized(cased));
            }
        }
        name.setLength(Math.min(name.length(), LONGEST));
        return name.isEmpty() || Character.isDigit(name.charAt(0)) ? "column" + name : name.toString();
    }

    /** Goes letter by letter, because {@link String#toLowerCase} turns some letters into a letter and a mark. */
    private static String lowerCase(String word) {
        StringBuilder lower = new StringBuilder();
        word.chars().forEach(letter -> lower.append((char) Character.toLowerCase(letter)));
        return lower.toString();
    }

    private static String capitalized(String word) {
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    private String unique(String wanted, String suffix) {
        String name = wanted;
        for (int attempt = suffix.isEmpty() ? 2 : 1; !take(name); attempt++) {
            name = wanted + suffix + (attempt == 1 ? "" : attempt);
        }
        return name;
    }

    private boolean take(String name) {
        return taken.add(name.toUpperCase(Locale.ROOT));
    }
}
