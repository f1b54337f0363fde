package dev.inlay.writer;

import dev.inlay.internal.dremel.FieldBuffer;
import dev.inlay.internal.dremel.GroupBuffer;
import dev.inlay.internal.dremel.LeafBuffer;
import dev.inlay.internal.value.GroupType;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.PqStruct;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the values that {@code getValue} returns into a field of any form. */
final class AnyValues {
    private AnyValues() {}

    static void add(FieldBuffer buffer, @Nullable Object value) {
        if (value == null) {
            buffer.addNull();
        } else if (buffer instanceof LeafBuffer leaf) {
            leaf.field.type().addObject(value, leaf);
        } else if (buffer.field.holds(value.getClass())) {
            addGroup(buffer, value.getClass(), value);
        } else if (value instanceof PqStruct struct) {
            StructBuilder.fill(buffer, builder -> {
                for (int field = 0; field < struct.getFieldCount(); field++) {
                    builder.setValue(struct.getFieldName(field), struct.getValue(field));
                }
            });
        } else if (value instanceof PqList list) {
            ListBuilder.fill(buffer, builder -> list.values().forEach(builder::addValue));
        } else if (value instanceof PqMap map) {
            MapBuilder.fill(buffer, builder -> {
                for (PqMap.Entry entry : map.getEntries()) {
                    builder.addEntry(pair -> pair.setValue(0, entry.getKey()).setValue(1, entry.getValue()));
                }
            });
        } else {
            throw buffer.invalid("is " + buffer.field + ", which cannot hold a "
                    + value.getClass().getTypeName());
        }
    }

    /** Adds the value of an annotated group. */
    static void addGroup(FieldBuffer buffer, Class<?> javaClass, @Nullable Object value) {
        GroupType type = buffer.field.groupType();
        if (type == null || type.javaClass != javaClass) {
            throw buffer.wrongType(Kind.accessorOf(javaClass));
        } else if (value == null) {
            buffer.addNull();
            return;
        }
        check(buffer, type, buffer.field.refusalAs(type));
        try {
            addPart(buffer, type, type.split(value, buffer.field.node));
        } catch (UnfitValue unfit) {
            check(buffer, type, unfit.getMessage());
        }
    }

    private static void addPart(FieldBuffer buffer, GroupType type, @Nullable Object part) {
        if (part instanceof Map<?, ?> parts && buffer instanceof GroupBuffer group && !buffer.field.isRepeating()) {
            for (Object name : parts.keySet()) {
                if (buffer.field.indexOf((String) name) < 0) {
                    throw buffer.invalid("has no child " + name + ", which the " + type.annotation + " value sets");
                }
            }
            Builder.run(new StructBuilder(group), builder -> {
                for (FieldBuffer child : group.children) {
                    addPart(child, type, parts.get(child.field.name));
                }
            });
        } else if (part instanceof List<?> elements && buffer instanceof GroupBuffer group) {
            ListBuilder.fill(buffer, builder -> elements.forEach(each -> addPart(group.children[0], type, each)));
        } else {
            add(buffer, part);
        }
    }

    static void check(FieldBuffer buffer, GroupType type, @Nullable String violation) {
        if (violation != null) {
            throw buffer.invalid("is not a valid " + type.annotation + " value: " + violation);
        }
    }
}
