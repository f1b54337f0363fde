package dev.inlay.internal.value;

import dev.inlay.internal.buffer.Vector;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.SchemaNode;
import org.jspecify.annotations.Nullable;

/** Turns the stored values of one column into objects of one type. */
public abstract class ObjectReader {
    /** Returns a reader of strings, also from bytes that are not marked as text. */
    public static ObjectReader ofText(ValueType type) {
        return type.kind == Kind.BINARY
                ? ValueType.of(SchemaNode.primitive("", RepetitionType.REQUIRED, LogicalType.string()))
                : type;
    }

    /** Returns one value, or throws {@link UnfitValue} for one that would be garbled. */
    public abstract @Nullable Object read(Vector values, int index);

    /** Returns whether the objects are immutable, so that equal values can share one. */
    public boolean isShareable() {
        return true;
    }

    /** Returns all the values, in an array of this length, or null if one of them is unfit. */
    public final @Nullable Object @Nullable [] readAll(Vector values, int length) {
        try {
            return readInto(new Object[length], values);
        } catch (UnfitValue somewhere) {
            return null;
        }
    }

    /** The common types repeat this loop, so that the JIT compiles each without a call in it. */
    protected @Nullable Object[] readInto(@Nullable Object[] objects, Vector values) {
        for (int i = 0, count = values.size(); i < count; i++) {
            objects[i] = read(values, i);
        }
        return objects;
    }
}
