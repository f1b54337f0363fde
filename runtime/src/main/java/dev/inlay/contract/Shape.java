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
            @Nullable Object fallback) implements Shape {
        /** Returns whether this is the type column of a sealed type. */
        public boolean namesVariants() {
            return !constants.isEmpty() && constants.values().iterator().next() instanceof Variant.Tag;
        }
    }

    /** An annotated group, whose children together hold one value of a class. */
    record Group(Class<?> javaClass, SchemaNode group) implements Shape {}

    /** A LIST. {@code newArray} is set for an array of objects. */
    record Sequence(
            Container container, Mapping element, @Nullable IntFunction<Object[]> newArray) implements Shape {}

    /** A MAP. */
    record Entries(Mapping key, Mapping value) implements Shape {}

    /** A group of named fields. */
    sealed interface Struct extends Shape {
        /** Returns the name of the Java type. */
        String typeName();

        /** Returns the fields. */
        List<Component> components();
    }

    /** A record. */
    record Instance(String typeName, RecordFactory factory, List<Component> components) implements Struct {}

    /** A sealed type. Its components are the type column, and then the field of each variant that has one. */
    record Choice(String typeName, List<Component> components, List<Variant> variants) implements Struct {}

    /** What holds the elements of a LIST. */
    enum Container {
        LIST,
        SET,
        ARRAY,
        PRIMITIVE_ARRAY
    }
}
