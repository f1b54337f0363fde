package dev.inlay.schema;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The fields of a Parquet file. Immutable. */
public final class FileSchema {
    private final String name;
    private final List<SchemaNode> fields;

    private FileSchema(String name, List<SchemaNode> fields) {
        this.name = Objects.requireNonNull(name, "name");
        this.fields = List.copyOf(fields);
    }

    /** Returns a schema of these top-level fields. */
    public static FileSchema of(String name, List<SchemaNode> fields) {
        return new FileSchema(name, fields);
    }

    /**
     * Reads a schema in Parquet's message syntax, as {@link #toString()} and other Parquet libraries print it.
     *
     * @throws IllegalArgumentException if the text is not a schema; the message gives the line and column
     */
    public static FileSchema parse(String text) {
        return SchemaParser.parse(text);
    }

    /** Starts a schema with this message name. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Returns the name of the message. */
    public String getName() {
        return name;
    }

    /** Returns the top-level fields. */
    public List<SchemaNode> getFields() {
        return fields;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FileSchema schema && name.equals(schema.name) && fields.equals(schema.fields);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, fields);
    }

    /** Returns the schema in message syntax, which {@link #parse} reads back. Names that are not plain are quoted. */
    @Override
    public String toString() {
        return SchemaPrinter.print(this);
    }

    /** Collects the fields of a schema, or of a struct in it. */
    public static final class Builder {
        private final String name;
        private final Map<String, SchemaNode> fields = new LinkedHashMap<>();

        Builder(String name) {
            this.name = name;
        }

        /** Adds a field of any shape. */
        public Builder add(SchemaNode field) {
            if (fields.putIfAbsent(field.name(), field) != null) {
                throw new IllegalArgumentException(name + " already has a field named " + field.name());
            }
            return this;
        }

        /** Adds a primitive column. */
        public Builder addColumn(String name, PhysicalType type, RepetitionType repetition) {
            return addColumn(name, type, repetition, 0, null);
        }

        /** Adds an annotated column. */
        public Builder addColumn(
                String name, PhysicalType type, RepetitionType repetition, @Nullable LogicalType logicalType) {
            return addColumn(name, type, repetition, 0, logicalType);
        }

        /** Adds a column of fixed length. */
        public Builder addColumn(String name, PhysicalType type, RepetitionType repetition, int length) {
            return addColumn(name, type, repetition, length, null);
        }

        /** Adds an annotated column of fixed length. */
        public Builder addColumn(
                String name,
                PhysicalType type,
                RepetitionType repetition,
                int length,
                @Nullable LogicalType logicalType) {
            return add(SchemaNode.primitive(name, type, repetition, length, logicalType));
        }

        /** Adds a struct. */
        public Builder struct(String name, RepetitionType repetition, Consumer<Builder> fields) {
            Builder struct = new Builder(name);
            fields.accept(struct);
            return add(SchemaNode.group(name, repetition, null, struct.build().fields));
        }

        /** Adds a list. */
        public Builder list(String name, RepetitionType repetition, Consumer<ElementBuilder> element) {
            return add(SchemaNode.list(name, repetition, ElementBuilder.build(name, element)));
        }

        /** Adds a map with unannotated keys. */
        public Builder map(
                String name, RepetitionType repetition, PhysicalType keyType, Consumer<ElementBuilder> value) {
            return map(name, repetition, keyType, null, value);
        }

        /** Adds a map with annotated keys. */
        public Builder map(
                String name,
                RepetitionType repetition,
                PhysicalType keyType,
                @Nullable LogicalType keyLogicalType,
                Consumer<ElementBuilder> value) {
            return map(name, repetition, key -> key.primitive(keyType, RepetitionType.REQUIRED, keyLogicalType), value);
        }

        /** Adds a map with keys of any shape, which must be REQUIRED. */
        public Builder map(
                String name, RepetitionType repetition, Consumer<ElementBuilder> key, Consumer<ElementBuilder> value) {
            return add(SchemaNode.map(
                    name, repetition, ElementBuilder.build(name, key), ElementBuilder.build(name, value)));
        }

        /** Adds a FILE group. */
        public Builder file(String name, RepetitionType repetition) {
            return add(SchemaNode.file(name, repetition));
        }

        /** Adds a VARIANT group. */
        public Builder variant(String name, RepetitionType repetition) {
            return add(SchemaNode.variant(name, repetition));
        }

        /** Returns the schema. */
        public FileSchema build() {
            if (fields.isEmpty()) {
                throw new IllegalArgumentException(name + " has no fields; Parquet cannot store an empty group");
            }
            return new FileSchema(name, List.copyOf(fields.values()));
        }
    }
}
