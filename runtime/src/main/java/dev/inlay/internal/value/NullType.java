package dev.inlay.internal.value;

import dev.inlay.contract.Scalar;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.schema.SchemaNode;
import org.jspecify.annotations.Nullable;

/** The type of a column that is always null, which any other can stand in for. */
final class NullType extends ValueType {
    NullType(SchemaNode node) {
        super(
                node,
                node.type() == PhysicalType.BYTE_ARRAY || node.type() == PhysicalType.INT96 || node.length() > 0
                        ? SortOrder.UNSIGNED_BYTES
                        : SortOrder.SIGNED);
    }

    @Override
    public @Nullable Object read(Vector values, int index) {
        return null;
    }

    @Override
    public boolean readsAs(Scalar scalar) {
        return true;
    }

    @Override
    public boolean accepts(Object value) {
        return false;
    }

    @Override
    void store(Object value, ValueSink out) {
        throw outOfRange(value, out);
    }

    @Override
    public boolean hasBounds() {
        return false;
    }

    @Override
    public String toString() {
        return "the null type";
    }
}
