package dev.inlay.schema;

import java.io.Serializable;
import java.util.List;

/**
 * Names a field. An exact path lists the name at each level. A dotted one is a single text such as
 * {@code "address.zip"}, which also matches a field whose own name holds the dot.
 *
 * @param names the names from the root down, or the one dotted text
 * @param isDotted which of the two it is
 */
public record FieldPath(List<String> names, boolean isDotted) implements Serializable {
    /** Checks that there is a name. */
    public FieldPath {
        names = List.copyOf(names);
        if (names.isEmpty()) {
            throw new IllegalArgumentException("A path needs at least one name");
        }
    }

    /** Returns an exact path. */
    public static FieldPath of(List<String> names) {
        return new FieldPath(names, false);
    }

    /** Returns a dotted path. */
    public static FieldPath dotted(String path) {
        return new FieldPath(List.of(path), true);
    }

    /** Returns whether this names the field that has these names from the root down. */
    public boolean matches(List<String> path) {
        return (isDotted && path.size() > 1) ? toString().equals(String.join(".", path)) : names.equals(path);
    }

    @Override
    public String toString() {
        return names.size() == 1 ? names.get(0) : String.join(".", names);
    }
}
