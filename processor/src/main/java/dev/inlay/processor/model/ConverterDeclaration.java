package dev.inlay.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A class that implements {@code Converter}.
 *
 * @param stored the second type argument of {@code Converter}, with the annotations of {@code toColumn} on it
 * @param bounds the classes that each of its type variables must extend
 * @param access of the class and its constructor together; none if it has no instance to be had
 */
public record ConverterDeclaration(
        ClassId id,
        TypeRef source,
        TypeRef stored,
        Map<String, List<ClassId>> bounds,
        Access access,
        Instance instance) {
    /** How the one instance is had. */
    public enum Instance {
        /** It is a Kotlin {@code object}. */
        SINGLETON,
        CONSTRUCTOR,
        /** By a constructor that takes the class of what is converted. */
        CONSTRUCTOR_OF_CLASS
    }

    public boolean isGeneric() {
        return !bounds.isEmpty();
    }

    /** Returns the converter as it serves for some type arguments. */
    public ConverterDeclaration substitute(Map<String, TypeRef> variables) {
        return new ConverterDeclaration(
                id, source.substitute(variables).bare(), stored.substitute(variables), bounds, access, instance);
    }

    /** Adds the annotations of another spelling of a type, as deep as the two agree. */
    public static TypeRef annotatedAlsoBy(TypeRef type, TypeRef other) {
        List<TypeRef> arguments = new ArrayList<>(type.arguments());
        for (int i = 0;
                i < arguments.size() && arguments.size() == other.arguments().size();
                i++) {
            arguments.set(i, annotatedAlsoBy(arguments.get(i), other.arguments().get(i)));
        }
        return new TypeRef(
                type.kind(),
                type.name(),
                List.copyOf(arguments),
                type.nullness(),
                other.annotations().plus(type.annotations()));
    }

    /** Returns what a Java converter stores. Its method states the nullness, unless it returns a narrower type. */
    public static TypeRef storedInJava(TypeRef declared, TypeRef returned) {
        return declared.bare().equals(returned.bare())
                ? annotatedAlsoBy(returned, declared)
                : annotatedAlsoBy(declared, returned);
    }
}
