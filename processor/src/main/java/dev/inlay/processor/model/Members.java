package dev.inlay.processor.model;

import java.util.List;

/**
 * The members by which a class may be stored as one value, without those that it inherits from the platform.
 *
 * @param isOpen whether there may be subclasses
 */
public record Members(List<Member> all, boolean isOpen) {
    public enum Kind {
        /** State of an instance. */
        FIELD,
        /** A method without parameters. */
        GETTER,
        /** A constructor with one parameter. */
        CONSTRUCTOR,
        /** A static or companion function with one parameter, which returns the class. */
        FACTORY
    }

    /**
     * One member.
     *
     * @param name as Java spells it after the class or an instance, such as {@code Companion.of}
     * @param type what it holds, returns or takes
     * @param access none if it throws a checked exception
     */
    public record Member(Kind kind, String name, TypeRef type, Access access) {}

    public List<Member> of(Kind kind) {
        return all.stream().filter(member -> member.kind() == kind).toList();
    }
}
