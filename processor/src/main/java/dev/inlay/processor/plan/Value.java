package dev.inlay.processor.plan;

import dev.inlay.processor.model.TypeRef;
import dev.inlay.record.mapping.Mapping;

/**
 * How one use of a type is stored.
 *
 * @param mapping what the generated code will tell the runtime, less the parts that need the user's classes
 */
public record Value(TypeRef type, Shape shape, Mapping mapping) {
    /** Returns the value that reaches the column, once converters, value classes and optionals are taken off. */
    public Value stored() {
        return shape instanceof Shape.Wrapper wrapper ? wrapper.inner().stored() : this;
    }
}
