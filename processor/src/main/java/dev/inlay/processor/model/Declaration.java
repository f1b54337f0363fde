package dev.inlay.processor.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A class, with what mapping needs to know of it.
 *
 * @param access of the class and the classes around it together
 * @param properties of a record or a Kotlin class, in the constructor's order
 * @param constants of an enum
 * @param enumMembers the annotations of an enum's constants, fields and methods, by name
 * @param site the compiler's handle for messages, or null if the class is not being compiled
 */
public record Declaration(
        ClassId id,
        Kind kind,
        Access access,
        List<TypeParameter> typeParameters,
        Annotations annotations,
        List<Property> properties,
        Construction construction,
        List<String> constants,
        Map<String, Annotations> enumMembers,
        Set<Trait> traits,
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

    /** What bears on whether an instance is read back as it was written. */
    public enum Trait {
        /** It may have subclasses. */
        OPEN,
        /** A property may give something other than what the constructor was passed. */
        MAY_CHANGE_VALUES,
        /** Instances with equal components are equal. */
        EQUAL_BY_VALUE,
        /** A protobuf message, which may hold fields and constants that its class does not know. */
        KEEPS_UNKNOWN_FIELDS
    }

    public Declaration with(List<Property> found, Construction made, Set<Trait> known) {
        return new Declaration(
                id, kind, access, typeParameters, annotations, found, made, constants, enumMembers, known, site);
    }

    public Declaration plus(Annotations more) {
        return new Declaration(
                id,
                kind,
                access,
                typeParameters,
                annotations.plus(more),
                properties,
                construction,
                constants,
                enumMembers,
                traits,
                site);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** A type parameter, with its bounds if the class is Kotlin's. */
    public record TypeParameter(String name, List<KotlinType> kotlinBounds) {}

    /** Pairs the type parameters with the arguments of one use of this class. */
    public Map<String, TypeRef> variablesOf(TypeRef use) {
        Map<String, TypeRef> variables = new HashMap<>();
        for (int i = 0; i < typeParameters.size(); i++) {
            variables.put(typeParameters.get(i).name(), use.arguments().get(i));
        }
        return variables;
    }
}
