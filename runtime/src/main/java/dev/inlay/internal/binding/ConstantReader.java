package dev.inlay.internal.binding;

import dev.inlay.Validity;
import dev.inlay.contract.Mapping;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.LeafBatch;
import org.jspecify.annotations.Nullable;

/** Gives every slot the same value, for a column that the file lacks or that has the null type. */
final class ConstantReader extends FieldReader {
    private final @Nullable Object value;
    private final boolean primitive;

    ConstantReader(Mapping mapping, @Nullable Object value, boolean primitive, @Nullable Field field, int column) {
        super(mapping, field, column);
        this.value = value;
        this.primitive = primitive;
    }

    @Override
    FieldValues stored(LeafBatch[] columns, Validity present, int count) {
        @Nullable Object[] values = new Object[count];
        for (int slot = 0; value != null && slot < count; slot++) {
            values[slot] = value instanceof byte[] mutable ? mutable.clone() : value;
        }
        return new FieldValues(primitive ? Primitives.unbox(Scalars.of(mapping.shape()), values) : values, count);
    }
}
