package dev.inlay.internal.binding;

import dev.inlay.Validity;
import dev.inlay.contract.Mapping;
import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.Layer;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.value.UnfitValue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the Java values of one mapping from a batch. Subclasses make the stored ones; this applies the rest. */
abstract class FieldReader {
    final Mapping mapping;
    final String path;
    /** The column that shows where the field is null, or -1 if it never is. */
    final int column;

    private final int depth;

    FieldReader(Mapping mapping, @Nullable Field field, int column) {
        this.mapping = mapping;
        this.column = column;
        path = field == null ? "" : field.path();
        depth = field == null ? 0 : field.depth;
    }

    /** Returns the values for this many slots. Those that {@code outer} marks as null belong to no record. */
    final FieldValues read(LeafBatch[] columns, Validity outer, int count) {
        Validity present = column < 0 ? outer : layer(columns).validity;
        FieldValues slots = stored(columns, present, count);
        if (!mapping.isNullable() && present.hasNulls() && Bitmaps.firstLost(outer, present, count) >= 0) {
            UnfitValue isNull = new UnfitValue(
                    "it is null, which the component's type does not allow; declare a type that can be null");
            for (int slot = present.nextNull(0, count); slot < count; slot = present.nextNull(slot + 1, count)) {
                if (outer.isNotNull(slot)) {
                    fail(slots, slot, isNull);
                }
            }
        }
        if (!mapping.conversions().isEmpty() || mapping.nullValue() != null) {
            convert(slots);
        }
        return slots;
    }

    abstract FieldValues stored(LeafBatch[] columns, Validity present, int count);

    final Layer layer(LeafBatch[] columns) {
        return columns[column].layers[depth];
    }

    final void fail(FieldValues slots, int slot, UnfitValue reason) {
        slots.fail(slot, new FieldValues.Fault(path, reason));
    }

    private void convert(FieldValues slots) {
        @Nullable Object[] values = slots.objects();
        for (Function<Object, ?> conversion : mapping.conversions()) {
            for (int slot = 0; slot < values.length; slot++) {
                Object value = values[slot];
                try {
                    values[slot] = value == null || slots.hasFailed(slot) ? null : conversion.apply(value);
                } catch (RuntimeException refused) {
                    fail(slots, slot, new UnfitValue("its conversion threw " + refused, refused));
                }
            }
        }
        Object instead = mapping.nullValue();
        for (int slot = 0; instead != null && slot < values.length; slot++) {
            values[slot] = values[slot] == null ? instead : values[slot];
        }
    }
}
