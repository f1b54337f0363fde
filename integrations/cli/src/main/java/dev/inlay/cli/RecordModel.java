package dev.inlay.cli;

import java.util.List;

/**
 * The classes that read a schema, in no particular language.
 *
 * @param classes the annotated class, and then those that are nested in it
 * @param isSnakeCase whether component names turn into column names by {@code Naming.SNAKE_CASE}
 */
record RecordModel(List<Declaration> classes, boolean isSnakeCase) {
    /** A class. {@code leftOut} says, for each column that has no component, why it has none. */
    record Declaration(String name, List<Component> components, List<String> leftOut) {}

    /** A component. {@code isRenamed} says that the column's name does not follow from its own. */
    record Component(String name, String column, boolean isRenamed, TypeUse type) {}

    /**
     * A type.
     *
     * @param name a Java primitive, {@code byte[]}, the qualified name of a library class, or the name of a declaration
     * @param annotation what describes its stored form, such as {@code Decimal(precision = 9, scale = 2)}, or nothing
     */
    record TypeUse(String name, boolean isNullable, String annotation, List<TypeUse> arguments) {}
}
