package dev.inlay.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * A component of a record, or a property of a Kotlin class.
 *
 * @param type with the annotations of the parameter, the field and the getter on it
 * @param getter the method that returns it, or null if only Kotlin code can call that
 * @param isValueClass whether it is declared as a Kotlin value class, which hides its constructor from Java
 * @param descriptor its JVM type in the constructor that applies a Kotlin class's defaults, and otherwise empty
 * @param site the compiler's handle for messages, or null if its class is not being compiled
 */
public record Property(
        String name,
        TypeRef type,
        Kind kind,
        @Nullable String getter,
        boolean hasDefault,
        boolean isValueClass,
        String descriptor,
        @Nullable Object site) {
    public enum Kind {
        COMPONENT,
        /** A constructor parameter whose value cannot be had back: it is private, or no property. */
        UNREADABLE,
        /** A Java component whose annotations KSP does not show. */
        HIDDEN_ANNOTATIONS,
        /** State that the constructor does not set. */
        OUTSIDE_CONSTRUCTOR,
        /** A fixed value outside the constructor, which a writer can compare with that of a rebuilt instance. */
        DERIVED
    }

    public boolean isParameter() {
        return kind != Kind.OUTSIDE_CONSTRUCTOR && kind != Kind.DERIVED;
    }

    public static Property ofRecord(String name, TypeRef type, @Nullable Object site) {
        return new Property(name, type, Kind.COMPONENT, name, false, false, "", site);
    }

    /** Whether the constructor takes what this value class wraps, and not its box. */
    public boolean isUnboxedValueClass() {
        return isValueClass
                && !descriptor.replace('$', '/').equals(boxDescriptor().replace('$', '/'));
    }

    private String boxDescriptor() {
        return "L" + type.name().canonicalName().replace('.', '/') + ";";
    }
}
