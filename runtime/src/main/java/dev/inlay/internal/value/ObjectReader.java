package dev.inlay.internal.value;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Vector;
import org.jspecify.annotations.Nullable;

/** Turns the stored values of one column into objects of one type. */
public class ObjectReader {
    protected final ValueType type;

    /** Creates a reader of logical values. */
    public ObjectReader(ValueType type) {
        this.type = type;
    }

    /** Returns a reader of strings, also from bytes that are not marked as text. */
    public static ObjectReader ofText(ValueType type) {
        return new ObjectReader(type) {
            @Override
            public Object read(Vector values, int index) {
                return ValueReader.string((BinaryVector) values, index);
            }

            @Override
            public boolean isShareable() {
                return true;
            }
        };
    }

    /** Returns one value, or throws {@link UnfitValue}. */
    public @Nullable Object read(Vector values, int index) {
        return ValueReader.logical(type, values, index);
    }

    /** Returns whether the objects are immutable, so that equal values can share one. */
    public boolean isShareable() {
        return type.kind != Kind.BINARY;
    }
}
