package dev.inlay.processor.model;

/**
 * A class that implements {@code Converter}.
 *
 * @param stored the return type of {@code toColumn}, with that method's annotations on it
 * @param access of the class and its constructor together; none if it has no instance to be had
 * @param singleton whether it is a Kotlin {@code object}
 */
public record ConverterDeclaration(ClassId id, TypeRef source, TypeRef stored, Access access, boolean singleton) {}
