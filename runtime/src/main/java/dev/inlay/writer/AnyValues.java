package dev.inlay.writer;

import dev.inlay.internal.dremel.FieldBuffer;
import dev.inlay.internal.dremel.GroupBuffer;
import dev.inlay.internal.dremel.LeafBuffer;
import dev.inlay.internal.value.GroupType;
import dev.inlay.internal.value.Kind;
import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.PqStruct;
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
        Map<String, Object> parts = type.split(value);
        check(buffer, type, parts);
        for (String part : parts.keySet()) {
            if (buffer.field.indexOf(part) < 0) {
                throw buffer.invalid("has no child " + part + ", which the " + type.annotation + " value sets");
            }
        }
        Builder.run(new StructBuilder((GroupBuffer) buffer), builder -> {
            for (int field = 0; field < builder.getFieldCount(); field++) {
                builder.setValue(field, parts.get(builder.getFieldName(field)));
            }
        });
    }

    static void check(FieldBuffer buffer, GroupType type, Map<String, Object> parts) {
        String violation = type.violation(parts);
        if (violation != null) {
            throw buffer.invalid("is not a valid " + type.annotation + " value: " + violation);
        }
    }
}
