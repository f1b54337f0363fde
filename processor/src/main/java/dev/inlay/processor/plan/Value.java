package dev.inlay.processor.plan;

import dev.inlay.contract.Mapping;
import dev.inlay.processor.model.TypeRef;
import java.util.stream.Stream;

/**
 * How one use of a type is stored.
 *
 * @param mapping what the generated code will tell the runtime, less the parts that need the user's classes
 */
public record Value(TypeRef type, ValueShape shape, Mapping mapping) {
    /** Returns the value that reaches the column, once converters, value classes and optionals are taken off. */
    public Value stored() {
        return shape instanceof ValueShape.Wrapper wrapper ? wrapper.inner().stored() : this;
    }

    /** The records that this value is or holds, through any lists and maps. */
    Stream<RecordPlan> records() {
        ValueShape stored = stored().shape();
        if (stored instanceof ValueShape.Sequence sequence) {
            return sequence.element().records();
        }
        if (stored instanceof ValueShape.Entries map) {
            return Stream.concat(map.value().records(), map.key().records());
        }
        return stored instanceof ValueShape.Group group ? Stream.of(group.record()) : Stream.empty();
    }
}
