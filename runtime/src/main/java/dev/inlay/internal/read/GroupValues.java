package dev.inlay.internal.read;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.Layer;
import dev.inlay.internal.value.GroupType;
import dev.inlay.internal.value.UnfitValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Builds the values of an annotated group from the columns under it. */
public final class GroupValues {
    private final Field group;
    private final GroupType type;
    private final List<Field> parts;
    private final @Nullable String refusal;
    /** For each leaf of the parts, counted from the group's first, its place in a batch. */
    private final int[] places;

    public GroupValues(Field group, ToIntFunction<Field> placeOfLeaf) {
        this.group = group;
        type = Objects.requireNonNull(group.groupType());
        parts = group.partsOf(type);
        refusal = group.refusalAs(type);
        places = new int[group.leaves().size()];
        for (Field part : parts) {
            for (Field leaf : part.leaves()) {
                places[leaf.firstColumn - group.firstColumn] = placeOfLeaf.applyAsInt(leaf);
            }
        }
    }

    /** Returns the value of a slot that is not null, or throws {@link UnfitValue}. */
    public Object read(LeafBatch[] columns, int slot) {
        if (refusal != null) {
            throw type.unreadable(refusal);
        }
        return type.read(struct(parts, columns, slot));
    }

    private Map<String, Object> struct(List<Field> fields, LeafBatch[] columns, int slot) {
        Map<String, Object> found = new HashMap<>();
        for (Field field : fields) {
            Object value = value(field, columns, slot);
            if (value != null) {
                found.put(field.name, value);
            }
        }
        return found;
    }

    private @Nullable Object value(Field field, LeafBatch[] columns, int slot) {
        LeafBatch column = columns[places[field.firstColumn - group.firstColumn]];
        Layer layer = column.layers[field.depth];
        if (layer.validity.isNull(slot)) {
            return null;
        } else if (field.isLeaf()) {
            Object value = field.type().read(column.source, column.index(slot));
            return value == null ? null : type.part(field.type(), value);
        } else if (!field.isRepeating()) {
            return struct(field.children, columns, slot);
        }
        List<@Nullable Object> elements = new ArrayList<>();
        for (int at = layer.offsets[slot]; at < layer.offsets[slot + 1]; at++) {
            elements.add(value(field.element(), columns, at));
        }
        return elements;
    }
}
