package dev.inlay.table;

import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.SchemaNode;

/**
 * A column's name, and how it is stored. The factories define columns that allow null.
 *
 * @param field any primitive field that does not repeat
 */
public record ColumnDefinition(SchemaNode field) {
    /** Checks that the field is flat. */
    public ColumnDefinition {
        if (field.isGroup() || field.repetition() == RepetitionType.REPEATED) {
            throw new IllegalArgumentException("Column " + field.name()
                    + " is nested, but a table is flat; leave it out, or use documents, rows or records");
        }
    }

    /** Defines a BOOLEAN column. */
    public static ColumnDefinition ofBoolean(String name) {
        return of(name, PhysicalType.BOOLEAN);
    }

    /** Defines an INT32 column. */
    public static ColumnDefinition ofInt(String name) {
        return of(name, PhysicalType.INT32);
    }

    /** Defines an INT64 column. */
    public static ColumnDefinition ofLong(String name) {
        return of(name, PhysicalType.INT64);
    }

    /** Defines a FLOAT column. */
    public static ColumnDefinition ofFloat(String name) {
        return of(name, PhysicalType.FLOAT);
    }

    /** Defines a DOUBLE column. */
    public static ColumnDefinition ofDouble(String name) {
        return of(name, PhysicalType.DOUBLE);
    }

    /** Defines a BYTE_ARRAY column. */
    public static ColumnDefinition ofBinary(String name) {
        return of(name, PhysicalType.BYTE_ARRAY);
    }

    /** Defines an 8-bit integer column. */
    public static ColumnDefinition ofByte(String name) {
        return of(name, LogicalType.intType(8, true));
    }

    /** Defines a 16-bit integer column. */
    public static ColumnDefinition ofShort(String name) {
        return of(name, LogicalType.intType(16, true));
    }

    /** Defines a STRING column. */
    public static ColumnDefinition ofString(String name) {
        return of(name, LogicalType.string());
    }

    /** Defines a UUID column. */
    public static ColumnDefinition ofUuid(String name) {
        return of(name, LogicalType.uuid());
    }

    /** Defines a DECIMAL column. */
    public static ColumnDefinition ofDecimal(String name, int precision, int scale) {
        return of(name, LogicalType.decimal(precision, scale));
    }

    /** Defines a DATE column. */
    public static ColumnDefinition ofDate(String name) {
        return of(name, LogicalType.date());
    }

    /** Defines a TIME column. */
    public static ColumnDefinition ofTime(String name, TimeUnit unit) {
        return of(name, LogicalType.time(false, unit));
    }

    /** Defines a TIMESTAMP column in UTC. */
    public static ColumnDefinition ofInstant(String name, TimeUnit unit) {
        return of(name, LogicalType.timestamp(true, unit));
    }

    /** Defines a local TIMESTAMP column. */
    public static ColumnDefinition ofLocalDateTime(String name, TimeUnit unit) {
        return of(name, LogicalType.timestamp(false, unit));
    }

    private static ColumnDefinition of(String name, PhysicalType type) {
        return new ColumnDefinition(SchemaNode.primitive(name, type, RepetitionType.OPTIONAL, 0, null));
    }

    private static ColumnDefinition of(String name, LogicalType type) {
        return new ColumnDefinition(SchemaNode.primitive(name, RepetitionType.OPTIONAL, type));
    }

    /** Returns this definition as REQUIRED, so that a null is an error. */
    public ColumnDefinition required() {
        return with(RepetitionType.REQUIRED);
    }

    ColumnDefinition with(RepetitionType repetition) {
        return new ColumnDefinition(new SchemaNode(
                field.name(),
                repetition,
                field.type(),
                field.length(),
                field.logicalType(),
                field.fieldId(),
                field.children()));
    }

    /** Returns the column's name. */
    public String name() {
        return field.name();
    }

    /** Returns the Java type of the column's values. */
    public ColumnType type() {
        return ColumnType.of(field);
    }

    /** Returns whether a column's array differs from what the file stores, so that each value must be converted. */
    boolean needsConversion() {
        return switch (ValueType.of(field).kind) {
            case BOOLEAN, INT32, INT64, FLOAT, DOUBLE, STRING, BINARY -> false;
            default -> true;
        };
    }
}
