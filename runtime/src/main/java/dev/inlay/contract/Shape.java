package dev.inlay.contract;

import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.SchemaNode;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What a {@link Mapping} stores, apart from its nullability and conversions. */
public sealed interface Shape {
    /** One primitive column, whose type is that of {@code column}. {@code unit} is the tick of a duration, and with {@code unitStated} also of a column that states none. */
    record Value(Scalar scalar, SchemaNode column, TimeUnit unit, boolean unitStated) implements Shape {}

    /** Text that names a constant. */
    record Enumeration(
            SchemaNode column,
            Map<String, Object> constants,
            @Nullable Object fallback) implements Shape {}

    /** An annotated group, whose children together hold one value of a class. */
    record Group(Class<?> javaClass, SchemaNode group) implements Shape {}

    /** A LIST. {@code newArray} is set for an array of objects. */
    record Sequence(
            Container container, Mapping element, @Nullable IntFunction<Object[]> newArray) implements Shape {}

    /** A MAP. */
    record Entries(Mapping key, Mapping value) implements Shape {}

    /** A record. */
    record Struct(String typeName, RecordFactory factory, List<Component> components) implements Shape {}

    /** What holds the elements of a LIST. */
    enum Container {
        LIST,
        SET,
        ARRAY,
        PRIMITIVE_ARRAY
    }
}
