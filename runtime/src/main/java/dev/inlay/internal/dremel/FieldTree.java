package dev.inlay.internal.dremel;

import dev.inlay.internal.encoding.Levels;
import dev.inlay.internal.value.GroupType;
import dev.inlay.internal.value.LegacyCalendar;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.util.List;

/** Builds {@link Field}s from a schema, by the format's compatibility rules for lists and maps. */
final class FieldTree {
    private final LegacyCalendar calendar;

    FieldTree(LegacyCalendar calendar) {
        this.calendar = calendar;
    }

    Field root(FileSchema schema) {
        SchemaNode message = SchemaNode.group(schema.getName(), RepetitionType.REQUIRED, null, schema.getFields());
        return withChildren(new Field(Field.Form.STRUCT, schema.getName(), message, null, false, List.of(), null));
    }

    private Field withChildren(Field struct) {
        for (SchemaNode child : struct.node.children()) {
            add(struct, child.name(), child, struct.storedPath);
        }
        return close(struct);
    }

    /** Adds a field with its own repetition. A repeated one is a required list of required elements. */
    private void add(Field parent, String name, SchemaNode node, List<String> above) {
        List<String> path = append(above, node.name());
        if (node.repetition() == RepetitionType.REPEATED) {
            Field list = new Field(Field.Form.LIST, name, node, parent, false, path, null);
            addValue(list, name, node, false, path);
            close(list);
        } else {
            addValue(parent, name, node, node.repetition() == RepetitionType.OPTIONAL, path);
        }
    }

    private void addValue(Field parent, String name, SchemaNode node, boolean nullable, List<String> path) {
        Field.Form form = formOf(node);
        ValueType type = form == Field.Form.LEAF ? ValueType.of(node, calendar) : null;
        Field field = new Field(form, name, node, parent, nullable, path, type);
        if (field.definition > Levels.MAX) {
            throw new IllegalArgumentException(
                    "Field " + field.path() + " has more than " + Levels.MAX + " optional or repeated levels above it");
        }
        if (!field.isRepeating()) {
            withChildren(field);
            return;
        }
        SchemaNode repeated = node.children().get(0);
        List<String> repeatedPath = append(path, repeated.name());
        if (form == Field.Form.MAP) {
            Field entry = new Field(Field.Form.STRUCT, name, repeated, field, false, repeatedPath, null);
            add(entry, "key", repeated.children().get(0), repeatedPath);
            add(entry, "value", repeated.children().get(1), repeatedPath);
            close(entry);
        } else if (node.logicalType() == LogicalType.list() && isItselfTheElement(repeated, node.name())) {
            field.twoLevel = true;
            addValue(field, name, repeated, false, repeatedPath);
        } else {
            add(field, name, repeated.children().get(0), repeatedPath);
        }
        close(field);
    }

    /** A group whose annotation does not fit its shape is read as the struct that it is. */
    private static Field.Form formOf(SchemaNode node) {
        if (!node.isGroup()) {
            return Field.Form.LEAF;
        }
        LogicalType type = node.logicalType();
        if (node.children().size() == 1 && node.children().get(0).repetition() == RepetitionType.REPEATED) {
            int entryFields = node.children().get(0).children().size();
            boolean map = type == LogicalType.map() || type == LogicalType.Simple.MAP_KEY_VALUE;
            if (map && entryFields == 2) {
                return Field.Form.MAP;
            }
            // A map without values is a list of its keys.
            if (type == LogicalType.list() || (map && entryFields == 1)) {
                return Field.Form.LIST;
            }
        }
        return type != null && GroupType.of(type) != null ? Field.Form.ANNOTATED : Field.Form.STRUCT;
    }

    private static boolean isItselfTheElement(SchemaNode repeated, String listName) {
        return repeated.children().size() != 1
                || repeated.children().get(0).repetition() == RepetitionType.REPEATED
                || repeated.name().equals("array")
                || repeated.name().equals(listName + "_tuple");
    }

    private static Field close(Field field) {
        int children = field.children.size();
        if (children == 0 && !field.isLeaf() && field.parent != null) {
            throw new IllegalArgumentException("Group " + field.path() + " has no fields, which Parquet cannot store");
        }
        field.endColumn = children > 0
                ? field.children.get(children - 1).endColumn
                : field.firstColumn + (field.isLeaf() ? 1 : 0);
        return field;
    }

    private static List<String> append(List<String> path, String name) {
        String[] names = path.toArray(new String[path.size() + 1]);
        names[path.size()] = name;
        return List.of(names);
    }
}
