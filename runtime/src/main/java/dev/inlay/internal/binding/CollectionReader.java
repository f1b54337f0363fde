package dev.inlay.internal.binding;

import dev.inlay.Validity;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Shape;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.LeafBatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds lists, sets, arrays and maps from ranges of their elements' slots. Without a field, all are empty. */
final class CollectionReader extends FieldReader {
    private final FieldReader elements;
    /** Set for a map, whose elements are its keys. */
    private final @Nullable FieldReader values;

    CollectionReader(
            Mapping mapping, @Nullable Field field, int column, FieldReader elements, @Nullable FieldReader values) {
        super(mapping, field, column);
        this.elements = elements;
        this.values = values;
    }

    @Override
    FieldValues stored(LeafBatch[] columns, Validity present, int count) {
        int[] offsets = column < 0 ? new int[count + 1] : layer(columns).offsets;
        FieldValues first = elements.read(columns, Validity.NO_NULLS, offsets[count]);
        FieldValues second = values == null ? first : values.read(columns, Validity.NO_NULLS, offsets[count]);
        Object[] built = new Object[count];
        FieldValues slots = new FieldValues(built, count);
        slots.inherit(first, offsets);
        slots.inherit(second, offsets);
        Shape.Sequence sequence = mapping.shape() instanceof Shape.Sequence shape ? shape : null;
        for (int slot = 0; slot < count; slot++) {
            if (present.isNotNull(slot) && !slots.hasFailed(slot)) {
                built[slot] = sequence != null
                        ? sequence(sequence, first, offsets[slot], offsets[slot + 1])
                        : map(first.objects(), second.objects(), offsets[slot], offsets[slot + 1]);
            }
        }
        return slots;
    }

    private static Object sequence(Shape.Sequence shape, FieldValues elements, int from, int to) {
        if (shape.container() == Shape.Container.LIST) {
            ArrayList<@Nullable Object> list = new ArrayList<>(to - from);
            Object[] pool = elements.pool();
            int[] indexes = elements.indexes();
            for (int i = from; i < to; i++) {
                list.add(pool[indexes[i]]);
            }
            return list;
        } else if (shape.container() == Shape.Container.PRIMITIVE_ARRAY) {
            return Primitives.slice(Scalars.of(shape.element().shape()), elements.array(), from, to);
        } else if (shape.container() == Shape.Container.SET) {
            return new LinkedHashSet<>(Arrays.asList(elements.objects()).subList(from, to));
        }
        Object[] array = Objects.requireNonNull(shape.newArray()).apply(to - from);
        System.arraycopy(elements.array(), from, array, 0, to - from);
        return array;
    }

    private static Object map(@Nullable Object[] keys, @Nullable Object[] values, int from, int to) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>((int) ((to - from) * 4L / 3 + 1));
        for (int i = from; i < to; i++) {
            map.put(keys[i], values[i]);
        }
        return map;
    }
}
