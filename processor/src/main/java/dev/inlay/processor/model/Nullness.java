package dev.inlay.processor.model;

import java.util.Set;

/** Whether a use of a type admits null. */
public enum Nullness {
    NULLABLE,
    NON_NULL,
    /** A type variable that admits null exactly when its argument does. */
    OF_ARGUMENT;

    private static final Set<String> NON_NULL_NAMES = Set.of("NonNull", "Nonnull", "NotNull");
    private static final Set<String> NULLABLE_NAMES = Set.of("Nullable", "CheckForNull");

    /** Whether an annotation of this simple name speaks of nullness. */
    public static boolean isStatedBy(String simpleName) {
        return NULLABLE_NAMES.contains(simpleName) || NON_NULL_NAMES.contains(simpleName);
    }

    /** The nullness that a Java type's annotations state, or else the given one. */
    public static Nullness statedBy(Annotations annotations, Nullness otherwise) {
        if (annotations.hasAnyNamed(NULLABLE_NAMES)) {
            return NULLABLE;
        }
        return annotations.hasAnyNamed(NON_NULL_NAMES) ? NON_NULL : otherwise;
    }
}
