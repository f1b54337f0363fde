package dev.inlay.internal.value;

import dev.inlay.internal.buffer.Vector;
import dev.inlay.schema.SchemaNode;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** BOOLEAN. */
final class BooleanType extends ValueType {
    BooleanType(SchemaNode node) {
        super(node, SortOrder.SIGNED);
    }

    @Override
    public Object read(Vector values, int index) {
        return values.bits(index) != 0;
    }

    @Override
    void store(Object value, ValueSink out) {
        out.values().addNumber((Boolean) value ? 1 : 0);
    }

    @Override
    public String accepted() {
        return "a Boolean";
    }

    @Override
    public Object parse(String text, @Nullable ZoneId zone) {
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException("it is neither true nor false");
        }
        return Boolean.valueOf(text);
    }
}
