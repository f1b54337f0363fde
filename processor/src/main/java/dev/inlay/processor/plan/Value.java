package dev.inlay.processor.plan;

import dev.inlay.contract.Mapping;
import dev.inlay.processor.model.TypeRef;
import java.util.List;
import java.util.stream.Stream;

/** How one use of a type is stored. */
public record Value(TypeRef type, ValueShape shape) {
    Mapping mapping() {
        return LiveMapping.of(this);
    }

    /** Returns the value that reaches the column, once converters, value classes and optionals are taken off. */
    public Value stored() {
        return shape instanceof ValueShape.Wrapper wrapper ? wrapper.inner().stored() : this;
    }

    /** Whether the column sorts as the values do, as far as is known. */
    public boolean keepsOrder() {
        if (shape instanceof ValueShape.Coded) {
            return false;
        }
        if (shape instanceof ValueShape.Adapted adapted && !adapted.adapter().keepsOrder()) {
            return false;
        }
        if (shape instanceof ValueShape.Inline && KotlinTypes.isStoredAsText(type.name())) {
            return false;
        }
        return !(shape instanceof ValueShape.Wrapper wrapper) || wrapper.inner().keepsOrder();
    }

    /** The values directly inside this one. */
    public List<Value> parts() {
        return switch (shape.kind()) {
            case LEAF, ENUMERATION, ANNOTATED_GROUP -> List.of();
            case SEQUENCE -> List.of(((ValueShape.Sequence) shape).element());
            case ENTRIES -> List.of(((ValueShape.Entries) shape).key(), ((ValueShape.Entries) shape).value());
            case GROUP ->
                ((ValueShape.Group) shape)
                        .record().columns().stream().map(ColumnPlan::value).toList();
            case CONVERTED, INLINE, MAYBE -> List.of(((ValueShape.Wrapper) shape).inner());
        };
    }

    /** Whether null in the column is read as an object: an empty optional, or a value class around null. */
    public boolean givesNullAMeaning() {
        return switch (shape.kind()) {
            case MAYBE -> true;
            case INLINE -> {
                Value inner = ((ValueShape.Inline) shape).inner();
                yield !type.isNullable() && (inner.type().isNullable() || inner.givesNullAMeaning());
            }
            case LEAF, ENUMERATION, ANNOTATED_GROUP, SEQUENCE, ENTRIES, GROUP, CONVERTED -> false;
        };
    }

    /** The records that this value is or holds, through any lists and maps. */
    Stream<RecordPlan> records() {
        return shape instanceof ValueShape.Group group
                ? Stream.of(group.record())
                : parts().stream().flatMap(Value::records);
    }
}
