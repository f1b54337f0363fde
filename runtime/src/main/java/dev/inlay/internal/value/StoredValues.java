package dev.inlay.internal.value;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.encoding.DenseValues;

/** Collects Java values in the stored form of one type, each exactly or not at all. */
public final class StoredValues implements ValueSink {
    private final ValueType type;
    private final DenseValues values;
    private final WriteState state = new WriteState(false);

    public StoredValues(ValueType type) {
        this.type = type;
        values = new DenseValues(type.isNumber(), type.width);
    }

    static Key keyOf(ValueType type, Object value) {
        StoredValues one = new StoredValues(type);
        one.add(value);
        return type.isNumber()
                ? Key.of(type.order.key(one.values.numbers()[0]))
                : Key.of(one.values.bytes(), one.values.start(0), one.values.ends()[0] - one.values.start(0));
    }

    /** Adds a logical value, any number, or a {@code Duration} where there is a unit. Throws {@link UnfitValue}. */
    public void add(Object value) {
        type.addObject(value, this);
    }

    public int count() {
        return values.count();
    }

    public Vector toVector() {
        ByteSink plain = new ByteSink();
        values.writePlain(plain);
        Vector vector = type.newVector();
        vector.readPlain(plain.source(), count());
        return vector;
    }

    @Override
    public DenseValues values() {
        return values;
    }

    @Override
    public WriteState state() {
        return state;
    }

    @Override
    public RuntimeException invalid(String reason) {
        return new UnfitValue("the column " + reason);
    }
}
