package dev.inlay.reader;

import dev.inlay.internal.dremel.Field;
import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.PqStruct;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.util.List;

/** A field as a {@link RowReader} shows it: without the wrappers of lists and maps, whichever legacy shape they have. */
public final class LogicalField {
    private final Field field;

    private LogicalField(Field field) {
        this.field = field;
    }

    /** Returns the struct that is a whole row. */
    public static LogicalField of(FileSchema schema) {
        return new LogicalField(Field.root(schema));
    }

    /** Returns the name. A list's element has that of its list. */
    public String name() {
        return field.name;
    }

    /** Returns the field as the file stores it. */
    public SchemaNode node() {
        return field.node;
    }

    /** Returns whether a value may be null. */
    public boolean isNullable() {
        return field.nullable;
    }

    /** Returns the class of what {@code getValue} gives: {@link PqStruct}, {@link PqList}, {@link PqMap} or a value's. */
    public Class<?> valueClass() {
        return field.valueClass();
    }

    /** Returns the fields of a struct, the element of a list, or the key and the value of a map. */
    public List<LogicalField> children() {
        List<Field> children = field.form == Field.Form.MAP ? field.element().children : field.children;
        return children.stream().map(LogicalField::new).toList();
    }

    /** Returns the columns at or under this field, in the order of a row group's chunks. */
    public List<LogicalField> leaves() {
        return field.leaves().stream().map(LogicalField::new).toList();
    }

    /** Describes the type, as messages do. */
    @Override
    public String toString() {
        return field.toString();
    }
}
