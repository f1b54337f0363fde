package dev.inlay.processor.model;

import java.util.List;

/**
 * A type as Kotlin declares it, for the bounds that generated Kotlin must repeat.
 *
 * @param variance how it is projected, if it is a type argument
 */
public record KotlinType(Kind kind, ClassId name, List<KotlinType> arguments, boolean isNullable, Variance variance) {
    public static final KotlinType STAR =
            new KotlinType(Kind.STAR, ClassId.of("", "*"), List.of(), false, Variance.INVARIANT);

    public enum Kind {
        CLASS,
        VARIABLE,
        STAR
    }

    public enum Variance {
        INVARIANT,
        IN,
        OUT
    }
}
