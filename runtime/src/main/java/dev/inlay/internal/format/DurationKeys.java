package dev.inlay.internal.format;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The units of durations, which the format's schema cannot state, as footer entries such as
 * {@code inlay.duration.laps.list.element = MICROS}. Other tools copy entries to files of other schemas, so each names
 * its column, and counts only if that is still a plain INT64.
 */
final class DurationKeys {
    static final String PREFIX = "inlay.duration.";

    private DurationKeys() {}

    /** Returns the entries that state the units of a schema. */
    static Map<String, @Nullable String> of(FileSchema schema) {
        Map<String, @Nullable String> units = new LinkedHashMap<>();
        for (SchemaNode field : schema.getFields()) {
            collect(field, null, PREFIX + escaped(field.name()), units);
        }
        return units;
    }

    /** Returns a caller's entries without any units, which would be those of another file. */
    static Map<String, @Nullable String> without(Map<String, @Nullable String> entries) {
        Map<String, @Nullable String> others = new LinkedHashMap<>();
        for (Map.Entry<String, @Nullable String> entry : entries.entrySet()) {
            if (!entry.getKey().startsWith(PREFIX)) {
                others.put(entry.getKey(), entry.getValue());
            }
        }
        return others;
    }

    private static void collect(
            SchemaNode node, @Nullable SchemaNode parent, String key, Map<String, @Nullable String> entries) {
        if (node.logicalType() instanceof LogicalType.DurationType duration) {
            entries.put(key, duration.unit().name());
        }
        for (int i = 0; i < node.children().size(); i++) {
            collect(node.children().get(i), node, childKey(node, parent, key, i), entries);
        }
    }

    /** Returns the schema with the units that these entries state. */
    static FileSchema annotate(FileSchema schema, Map<String, @Nullable String> entries) {
        List<SchemaNode> fields = new ArrayList<>();
        for (SchemaNode field : schema.getFields()) {
            fields.add(annotate(field, null, PREFIX + escaped(field.name()), entries));
        }
        return FileSchema.of(schema.getName(), fields);
    }

    private static SchemaNode annotate(
            SchemaNode node, @Nullable SchemaNode parent, String key, Map<String, @Nullable String> entries) {
        LogicalType type = node.logicalType();
        if (node.type() == PhysicalType.INT64
                && (type == null || (type instanceof LogicalType.IntType integer && integer.isSigned()))) {
            for (TimeUnit unit : TimeUnit.values()) {
                type = unit.name().equals(entries.get(key)) ? LogicalType.duration(unit) : type;
            }
        }
        List<SchemaNode> children = new ArrayList<>();
        for (SchemaNode child : node.children()) {
            children.add(annotate(child, node, childKey(node, parent, key, children.size()), entries));
        }
        return new SchemaNode(
                node.name(), node.repetition(), node.type(), node.length(), type, node.fieldId(), children);
    }

    /** The wrappers of lists and maps go by their standard names, because tools rename them. */
    private static String childKey(SchemaNode node, @Nullable SchemaNode parent, String key, int index) {
        int count = node.children().size();
        LogicalType outer =
                parent != null && node.repetition() == RepetitionType.REPEATED ? parent.logicalType() : null;
        if (count == 1 && node.logicalType() == LogicalType.list()) {
            return key + ".list";
        } else if (count == 1 && node.logicalType() == LogicalType.map()) {
            return key + ".key_value";
        } else if (count == 1 && outer == LogicalType.list()) {
            return key + ".element";
        } else if (count == 2 && outer == LogicalType.map()) {
            return key + (index == 0 ? ".key" : ".value");
        }
        return key + "." + escaped(node.children().get(index).name());
    }

    private static String escaped(String name) {
        return name.replace("\\", "\\\\").replace(".", "\\.");
    }
}
