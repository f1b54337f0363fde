package dev.inlay.internal.value;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.schema.SchemaNode;
import java.time.ZoneId;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** UUID: 16 bytes, the most significant first. */
public final class UuidType extends ValueType {
    UuidType(SchemaNode node) {
        super(node, SortOrder.UNSIGNED_BYTES);
    }

    @Override
    public Object read(Vector values, int index) {
        byte[] bytes = (byte[]) values.array();
        int start = ((BinaryVector) values).start(index);
        return new UUID(Bytes.getBigEndianLong(bytes, start), Bytes.getBigEndianLong(bytes, start + 8));
    }

    @Override
    protected @Nullable Object[] readInto(@Nullable Object[] objects, Vector values) {
        for (int i = 0, count = values.size(); i < count; i++) {
            objects[i] = read(values, i);
        }
        return objects;
    }

    public void add(UUID value, ValueSink out) {
        long first = Long.reverseBytes(value.getMostSignificantBits());
        storeWords(first, Long.reverseBytes(value.getLeastSignificantBits()), out);
    }

    @Override
    void store(Object value, ValueSink out) {
        add((UUID) value, out);
    }

    @Override
    public int addRun(@Nullable Object[] values, int from, int to, ValueSink out) {
        int next = from;
        for (; next < to && values[next] instanceof UUID value; next++) {
            add(value, out);
        }
        return next;
    }

    @Override
    public Object parse(String text, @Nullable ZoneId zone) {
        return UUID.fromString(text);
    }
}
