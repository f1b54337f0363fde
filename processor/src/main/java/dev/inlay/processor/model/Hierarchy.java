package dev.inlay.processor.model;

import java.util.List;

/**
 * What a sealed class or interface permits.
 *
 * @param isAbstract whether it has no instances but those of its subclasses
 */
public record Hierarchy(boolean isAbstract, List<Subclass> subclasses) {
    /**
     * A direct subclass.
     *
     * @param passedAs for each of its type parameters, the index of the sealed type's parameter that it is, or -1
     */
    public record Subclass(ClassId id, List<Integer> passedAs) {
        /** Returns the type that this subclass has within one use of the sealed type. */
        public TypeRef within(TypeRef sealed) {
            return TypeRef.declared(
                    id,
                    passedAs.stream()
                            .map(index -> index < 0
                                    ? TypeRef.WILDCARD
                                    : sealed.arguments().get(index))
                            .toList());
        }
    }
}
