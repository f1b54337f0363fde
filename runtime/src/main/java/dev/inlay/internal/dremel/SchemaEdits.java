package dev.inlay.internal.dremel;

import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Makes a schema that differs from another in a few nodes. */
public final class SchemaEdits {
    private final IdentityHashMap<SchemaNode, SchemaNode> replacements = new IdentityHashMap<>();

    public void replace(Field field, SchemaNode replacement) {
        replacements.put(field.node, replacement);
    }

    /** Returns the edited schema, which is the same object if nothing was replaced. */
    public FileSchema applyTo(FileSchema schema) {
        return replacements.isEmpty() ? schema : FileSchema.of(schema.getName(), edited(schema.getFields()));
    }

    private List<SchemaNode> edited(List<SchemaNode> nodes) {
        List<SchemaNode> result = new ArrayList<>();
        for (SchemaNode node : nodes) {
            result.add(
                    node.isGroup()
                            ? SchemaNode.group(
                                            node.name(), node.repetition(), node.logicalType(), edited(node.children()))
                                    .withFieldId(node.fieldId())
                            : replacements.getOrDefault(node, node));
        }
        return result;
    }
}
