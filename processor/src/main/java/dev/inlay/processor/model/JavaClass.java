package dev.inlay.processor.model;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a class declares itself, in order, for the rules that find the properties of a plain Java class.
 *
 * @param isConcrete whether it is a Java class that can have instances of its own, and is no record or enum
 * @param superclass null for {@code Object}
 */
public record JavaClass(
        boolean isConcrete, boolean isFinal, @Nullable TypeRef superclass, List<Member> members) {
    public static final TypeRef VOID = TypeRef.primitive("void");

    public enum Kind {
        FIELD,
        STATIC_FIELD,
        METHOD,
        STATIC_METHOD,
        CONSTRUCTOR
    }

    public enum Flag {
        FINAL,
        TRANSIENT,
        /** A field that is given a value where it is declared. */
        INITIALIZED,
        /** A method or constructor that is seen to do nothing but pass values to and from their own fields. */
        PLAIN,
        /** The constructor that a class has if it declares none. */
        IMPLICIT
    }

    public record Parameter(String name, TypeRef type) {}

    /**
     * A field, method or constructor.
     *
     * @param type what it holds or returns, with the member's own annotations
     * @param access none if it throws a checked exception
     */
    public record Member(
            ClassId owner,
            Kind kind,
            String name,
            TypeRef type,
            List<Parameter> parameters,
            Access access,
            Set<Flag> flags,
            @Nullable Object site) {
        public boolean is(Flag flag) {
            return flags.contains(flag);
        }
    }
}
