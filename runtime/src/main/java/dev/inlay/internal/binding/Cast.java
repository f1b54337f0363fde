package dev.inlay.internal.binding;

import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.scan.Batch;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.StoredValues;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.internal.value.ValueType;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a vector of one type into a vector of another, refusing any value that would change. */
final class Cast {
    private Cast() {}

    /** Returns a vector of one value, or of none for null. Throws {@link UnfitValue}. */
    static Vector constant(ValueType type, @Nullable Object value) {
        StoredValues stored = new StoredValues(type);
        if (value != null) {
            stored.add(value);
        }
        return stored.toVector();
    }

    /** Converts each value that a slot refers to, once. The first that does not fit ends the batch before its row. */
    static LeafBatch column(LeafBatch values, Field target, Batch<?> batch) {
        StoredValues converted = new StoredValues(target.type());
        // For each source value, one more than its new index. A large dictionary is not worth the room.
        int[] known = new int[values.source.size() <= values.slots ? values.source.size() : 0];
        int[] ids = new int[values.slots];
        for (int slot = values.validity.nextNotNull(0, ids.length);
                slot < ids.length;
                slot = values.validity.nextNotNull(slot + 1, ids.length)) {
            int index = values.index(slot);
            try {
                ids[slot] = index < known.length && known[index] > 0
                        ? known[index]
                        : add(converted, values, index, target.type());
            } catch (UnfitValue unfit) {
                batch.endBefore(target.path(), values.rowOf(target.depth, slot), unfit);
                break;
            }
            if (index < known.length) {
                known[index] = ids[slot];
            }
        }
        for (int slot = 0; slot < ids.length; slot++) {
            ids[slot] = ids[slot] == 0 ? converted.count() : ids[slot] - 1;
        }
        return LeafBatch.of(target, values.layers, converted.toVector(), ids);
    }

    /** Returns the number of converted values, of which this is the last. */
    private static int add(StoredValues converted, LeafBatch values, int index, ValueType target) {
        ValueType type = values.leaf.type();
        Object value = Objects.requireNonNull(
                type.countsOtherUnitThan(target)
                        ? type.readWithUnit(values.source, index)
                        : type.read(values.source, index));
        try {
            converted.add(
                    value instanceof Instant instant && target.kind == Kind.LOCAL_TIMESTAMP
                            ? LocalDateTime.ofInstant(instant, ZoneOffset.UTC)
                            : value);
        } catch (UnfitValue refused) {
            throw new UnfitValue((value instanceof byte[] ? "the value" : value) + " does not fit " + target
                    + " without loss; give openAll a schema with a type that holds it");
        }
        return converted.count();
    }
}
