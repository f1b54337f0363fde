package dev.inlay.table;

import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The columns of a table or of its file.
 *
 * @param columns at least one, in order, each with its own name
 */
public record TableDefinition(List<ColumnDefinition> columns) {
    /** Checks that there is a column, and that no name is used twice. */
    public TableDefinition {
        columns = List.copyOf(columns);
        if (columns.isEmpty()) {
            throw new IllegalArgumentException("A table needs at least one column");
        }
        Set<String> names = new HashSet<>();
        for (ColumnDefinition column : columns) {
            if (!names.add(column.name())) {
                throw new IllegalArgumentException("There are two columns named " + column.name());
            }
        }
    }

    /** Returns a definition of these columns, in this order. */
    public static TableDefinition of(ColumnDefinition... columns) {
        return new TableDefinition(List.of(columns));
    }

    /** Returns the definition of a flat schema. */
    public static TableDefinition of(FileSchema schema) {
        List<ColumnDefinition> columns = new ArrayList<>();
        for (SchemaNode field : schema.getFields()) {
            columns.add(new ColumnDefinition(field));
        }
        return new TableDefinition(columns);
    }

    /** Returns the schema of a file with these columns. */
    public FileSchema toSchema() {
        List<SchemaNode> fields = new ArrayList<>();
        for (ColumnDefinition column : columns) {
            fields.add(column.field());
        }
        return FileSchema.of("table", fields);
    }

    @Override
    public String toString() {
        return toSchema().toString();
    }
}
