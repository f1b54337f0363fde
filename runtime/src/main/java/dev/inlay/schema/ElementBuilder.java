package dev.inlay.schema;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Declares the element of a list, or the key or value of a map. Call exactly one method. */
public final class ElementBuilder {
    private final String owner;
    private final FileSchema.Builder declared;

    private ElementBuilder(String owner) {
        this.owner = owner;
        this.declared = new FileSchema.Builder("The element of " + owner);
    }

    static SchemaNode build(String owner, Consumer<ElementBuilder> declaration) {
        ElementBuilder element = new ElementBuilder(owner);
        declaration.accept(element);
        return element.declared.build().getFields().get(0);
    }

    /** Declares a primitive. */
    public void primitive(PhysicalType type, RepetitionType repetition) {
        declared.addColumn(owner, type, repetition);
    }

    /** Declares an annotated primitive. */
    public void primitive(PhysicalType type, RepetitionType repetition, @Nullable LogicalType logicalType) {
        declared.addColumn(owner, type, repetition, logicalType);
    }

    /** Declares a primitive of fixed length. */
    public void primitive(PhysicalType type, RepetitionType repetition, int length) {
        declared.addColumn(owner, type, repetition, length);
    }

    /** Declares an annotated primitive of fixed length. */
    public void primitive(PhysicalType type, RepetitionType repetition, int length, @Nullable LogicalType logicalType) {
        declared.addColumn(owner, type, repetition, length, logicalType);
    }

    /** Declares a struct. */
    public void struct(RepetitionType repetition, Consumer<FileSchema.Builder> fields) {
        declared.struct(owner, repetition, fields);
    }

    /** Declares a list. */
    public void list(RepetitionType repetition, Consumer<ElementBuilder> element) {
        declared.list(owner, repetition, element);
    }

    /** Declares a map with unannotated keys. */
    public void map(RepetitionType repetition, PhysicalType keyType, Consumer<ElementBuilder> value) {
        declared.map(owner, repetition, keyType, value);
    }

    /** Declares a map with annotated keys. */
    public void map(
            RepetitionType repetition,
            PhysicalType keyType,
            @Nullable LogicalType keyLogicalType,
            Consumer<ElementBuilder> value) {
        declared.map(owner, repetition, keyType, keyLogicalType, value);
    }

    /** Declares a map with keys of any shape, which must be REQUIRED. */
    public void map(RepetitionType repetition, Consumer<ElementBuilder> key, Consumer<ElementBuilder> value) {
        declared.map(owner, repetition, key, value);
    }

    /** Declares a FILE group. */
    public void file(RepetitionType repetition) {
        declared.file(owner, repetition);
    }

    /** Declares a VARIANT group. */
    public void variant(RepetitionType repetition) {
        declared.variant(owner, repetition);
    }
}
