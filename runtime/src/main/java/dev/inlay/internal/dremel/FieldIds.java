package dev.inlay.internal.dremel;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches fields by their ids where both sides have one, and by their names otherwise. */
public final class FieldIds {
    private FieldIds() {}

    /** Returns a field's id. Some writers store -1 for none. */
    public static @Nullable Integer of(Field field) {
        Integer id = field.node.fieldId();
        return id == null || id < 0 ? null : id;
    }

    /** Returns the children of a struct in another file that stand for a field. */
    public static List<Field> counterparts(Field field, Field struct) {
        Integer id = of(field);
        int exact = struct.indexOf(field.name);
        if (exact >= 0 && Objects.equals(id, of(struct.children.get(exact)))) {
            return struct.childrenNamed(exact);
        }
        Field owner = Objects.requireNonNull(field.parent);
        Set<Integer> ids = new HashSet<>();
        for (Field sibling : owner.children) {
            Integer taken = of(sibling);
            if (taken != null) {
                ids.add(taken);
            }
        }
        return match(struct, id, List.of(field.name), ids, owner.childNames());
    }

    /**
     * Returns the children of a struct that a reader's field finds, as {@link FieldNames#match} does.
     *
     * @param takenIds the ids of the reader's fields, whose columns go to no other
     */
    public static List<Field> match(
            Field struct,
            @Nullable Integer id,
            List<String> names,
            Collection<Integer> takenIds,
            Collection<String> takenNames) {
        List<Field> same = new ArrayList<>();
        List<Field> free = new ArrayList<>();
        for (Field child : struct.children) {
            Integer stored = of(child);
            if (stored == null || (id == null && !takenIds.contains(stored))) {
                free.add(child);
            } else if (stored.equals(id)) {
                same.add(child);
            }
        }
        if (same.size() == 1) {
            return same;
        }
        for (String name : names) {
            List<Field> exact = (same.isEmpty() ? free : same)
                    .stream().filter(child -> child.name.equals(name)).toList();
            if (!exact.isEmpty()) {
                return exact;
            }
        }
        return same.isEmpty() ? FieldNames.matchLoosely(free, names, takenNames) : same;
    }
}
