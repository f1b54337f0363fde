package dev.inlay.internal.value;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.metadata.LogicalType.TimeUnit;
import java.util.UUID;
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
        return type.kind == Kind.STRING
                ? type.logicalReader()
                : new ObjectReader(type) {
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

    /**
     * Returns all the values, in an array of this length, or null if one of them is unfit. The common types have a loop
     * each, which the JIT compiles without a call in it.
     */
    public final @Nullable Object @Nullable [] readAll(Vector values, int length) {
        try {
            return this != type.logicalReader()
                    ? others(values, length)
                    : switch (type.kind) {
                        case STRING -> strings((BinaryVector) values, length);
                        case TIMESTAMP ->
                            type.refusesSome()
                                    ? others(values, length)
                                    : instants((long[]) values.array(), values.size(), length);
                        case DECIMAL -> decimals(values, length);
                        case UUID -> uuids((BinaryVector) values, length);
                        default -> others(values, length);
                    };
        } catch (UnfitValue somewhere) {
            return null;
        }
    }

    private @Nullable Object[] others(Vector values, int length) {
        @Nullable Object[] objects = new Object[length];
        for (int i = 0, count = values.size(); i < count; i++) {
            objects[i] = read(values, i);
        }
        return objects;
    }

    private static Object[] strings(BinaryVector values, int length) {
        Object[] objects = new Object[length];
        for (int i = 0, count = values.size(); i < count; i++) {
            objects[i] = ValueReader.string(values, i);
        }
        return objects;
    }

    private Object[] instants(long[] ticks, int count, int length) {
        Object[] objects = new Object[length];
        TimeUnit unit = type.unit;
        for (int i = 0; i < count; i++) {
            objects[i] = ValueReader.instant(ticks[i], unit);
        }
        return objects;
    }

    private Object[] decimals(Vector values, int length) {
        Object[] objects = new Object[length];
        for (int i = 0, count = values.size(); i < count; i++) {
            objects[i] = ValueReader.decimal(type, values, i);
        }
        return objects;
    }

    private static Object[] uuids(BinaryVector values, int length) {
        Object[] objects = new Object[length];
        for (int i = 0, count = values.size(); i < count; i++) {
            objects[i] = ValueReader.uuid(values, i);
        }
        return objects;
    }
}
