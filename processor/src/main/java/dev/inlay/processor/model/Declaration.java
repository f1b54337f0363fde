package dev.inlay.processor.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A class, with what mapping needs to know of it.
 *
 * @param access of the class and the classes around it together
 * @param properties of a record or a Kotlin class, in the constructor's order
 * @param constants of an enum
 * @param site the compiler's handle for messages, or null if the class is not being compiled
 */
public record Declaration(
        ClassId id,
        Kind kind,
        Access access,
        List<TypeParameter> typeParameters,
        Annotations annotations,
        List<Property> properties,
        List<String> constants,
        @Nullable Object site) {
    public enum Kind {
        JAVA_RECORD,
        KOTLIN_CLASS,
        VALUE_CLASS,
        ENUM,
        /** A Kotlin class whose primary constructor generated code may not call. */
        PRIVATE_CONSTRUCTOR,
        /** A Kotlin class as javac sees it: without its nullability, defaults and value classes. */
        KOTLIN_STUB,
        OTHER
    }

    /** A type parameter, with its bounds in Kotlin's syntax if the class is Kotlin's. */
    public record TypeParameter(String name, List<String> kotlinBounds) {}

    /** Pairs the type parameters with the arguments of one use of this class. */
    public Map<String, TypeRef> variablesOf(TypeRef use) {
        Map<String, TypeRef> variables = new HashMap<>();
        for (int i = 0; i < typeParameters.size(); i++) {
            variables.put(typeParameters.get(i).name(), use.arguments().get(i));
        }
        return variables;
    }
}
