package dev.inlay.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * A component of a record, or a property of a Kotlin class.
 *
 * @param type with the annotations of the parameter, the field and the getter on it
 * @param site the compiler's handle for messages, or null if its class is not being compiled
 */
public record Property(
        String name,
        TypeRef type,
        Kind kind,
        Getter getter,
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

    public static Property ofRecord(String name, TypeRef type, @Nullable Object site) {
        return new Property(name, type, Kind.COMPONENT, Getter.method(name), site);
    }
}
