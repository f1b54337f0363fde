package dev.inlay.internal.value;

import dev.inlay.InvalidValueException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Vector;

/** Collects Java values in the stored form of one type, each exactly or not at all. */
public final class StoredValues {
    private final ValueBuffer buffer;

    public StoredValues(ValueType type) {
        buffer = new ValueBuffer(type, new WriteState(false)) {
            @Override
            public void addNull() {
                throw invalid("holds no nulls");
            }

            @Override
            public InvalidValueException invalid(String reason) {
                throw new UnfitValue("the column " + reason);
            }

            @Override
            public RuntimeException wrongType(String accessor) {
                return invalid("is " + type);
            }
        };
    }

    /** Adds a logical value, any number, or a {@code Duration} where there is a unit. Throws {@link UnfitValue}. */
    public void add(Object value) {
        LogicalValues.add(buffer, value);
    }

    public int count() {
        return buffer.count();
    }

    public Vector toVector() {
        ByteSink plain = new ByteSink();
        buffer.writePlain(plain);
        Vector vector = buffer.type().newVector();
        vector.readPlain(plain.source(), count());
        return vector;
    }
}
