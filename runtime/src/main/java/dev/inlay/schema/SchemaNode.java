package dev.inlay.schema;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One field of a schema, as the file stores it: a primitive, or a group of other fields.
 *
 * @param name any text, dots included
 * @param repetition how often it occurs in its group
 * @param type its physical type, or null for a group
 * @param length the length of a FIXED_LEN_BYTE_ARRAY, and otherwise 0
 * @param logicalType its annotation
 * @param fieldId the id that table formats know it by
 * @param children the fields of a group
 */
public record SchemaNode(
        String name,
        RepetitionType repetition,
        @Nullable PhysicalType type,
        int length,
        @Nullable LogicalType logicalType,
        @Nullable Integer fieldId,
        List<SchemaNode> children) {

    /** Checks that the parts fit together. */
    public SchemaNode {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(repetition, "repetition");
        children = List.copyOf(children);
        if (type == PhysicalType.FIXED_LEN_BYTE_ARRAY ? length <= 0 : length != 0) {
            throw new IllegalArgumentException("Field " + name + " has length " + length
                    + ", but a FIXED_LEN_BYTE_ARRAY needs a positive length and no other type takes one");
        }
        if (type != null && !children.isEmpty()) {
            throw new IllegalArgumentException("Field " + name + " has both a physical type and children");
        }
        if (logicalType != null && !logicalType.annotates(type, length)) {
            throw new IllegalArgumentException(
                    "Field " + name + " cannot be " + logicalType + ": that does not annotate "
                            + (type == null ? "a group" : type + (length > 0 ? "(" + length + ")" : "")));
        }
    }

    /** Returns a primitive field. A length of 0 is filled in where the logical type implies one, as UUID does. */
    public static SchemaNode primitive(
            String name, PhysicalType type, RepetitionType repetition, int length, @Nullable LogicalType logicalType) {
        int bytes = length == 0 && type == PhysicalType.FIXED_LEN_BYTE_ARRAY ? impliedLength(logicalType) : length;
        return new SchemaNode(name, repetition, Objects.requireNonNull(type), bytes, logicalType, null, List.of());
    }

    /** Returns a primitive field of a logical type, on the smallest physical type that holds it. */
    public static SchemaNode primitive(String name, RepetitionType repetition, LogicalType logicalType) {
        int length = impliedLength(logicalType);
        for (PhysicalType type : List.of(PhysicalType.INT32, PhysicalType.INT64)) {
            if (logicalType.annotates(type, 0)) {
                return primitive(name, type, repetition, 0, logicalType);
            }
        }
        PhysicalType bytes = length > 0 ? PhysicalType.FIXED_LEN_BYTE_ARRAY : PhysicalType.BYTE_ARRAY;
        return primitive(name, bytes, repetition, length, logicalType);
    }

    /** Returns a group. */
    public static SchemaNode group(
            String name, RepetitionType repetition, @Nullable LogicalType logicalType, List<SchemaNode> children) {
        return new SchemaNode(name, repetition, null, 0, logicalType, null, children);
    }

    /** Returns a three-level list. The element's name is not used. */
    public static SchemaNode list(String name, RepetitionType repetition, SchemaNode element) {
        SchemaNode repeated = group("list", RepetitionType.REPEATED, null, List.of(element.withName("element")));
        return group(name, repetition, LogicalType.list(), List.of(repeated));
    }

    /** Returns a map. The names of the key and the value are not used. */
    public static SchemaNode map(String name, RepetitionType repetition, SchemaNode key, SchemaNode value) {
        if (key.repetition != RepetitionType.REQUIRED) {
            throw new IllegalArgumentException("The key of map " + name + " must be REQUIRED");
        }
        List<SchemaNode> entry = List.of(key.withName("key"), value.withName("value"));
        return group(
                name, repetition, LogicalType.map(), List.of(group("key_value", RepetitionType.REPEATED, null, entry)));
    }

    /** Returns a FILE group with all six of its children. */
    public static SchemaNode file(String name, RepetitionType repetition) {
        RepetitionType optional = RepetitionType.OPTIONAL;
        List<SchemaNode> children = List.of(
                primitive("uri", optional, LogicalType.string()),
                primitive("offset", PhysicalType.INT64, optional, 0, null),
                primitive("size", PhysicalType.INT64, optional, 0, null),
                primitive("content_type", optional, LogicalType.string()),
                primitive("checksum", optional, LogicalType.string()),
                primitive("inline", PhysicalType.BYTE_ARRAY, optional, 0, null));
        return group(name, repetition, LogicalType.file(), children);
    }

    /** Returns a VARIANT group that is not shredded. */
    public static SchemaNode variant(String name, RepetitionType repetition) {
        List<SchemaNode> children = List.of(
                primitive("metadata", PhysicalType.BYTE_ARRAY, RepetitionType.REQUIRED, 0, null),
                primitive("value", PhysicalType.BYTE_ARRAY, RepetitionType.REQUIRED, 0, null));
        return group(name, repetition, new LogicalType.VariantType(1), children);
    }

    private static int impliedLength(@Nullable LogicalType type) {
        if (type instanceof LogicalType.DecimalType decimal) {
            return decimal.bytes();
        }
        return type instanceof LogicalType.Simple simple ? simple.bytes() : 0;
    }

    /** Returns whether this is a group, which has no physical type. */
    public boolean isGroup() {
        return type == null;
    }

    /** Returns this field under another name. */
    public SchemaNode withName(String name) {
        return new SchemaNode(name, repetition, type, length, logicalType, fieldId, children);
    }

    /** Returns this field with another field id. */
    public SchemaNode withFieldId(@Nullable Integer fieldId) {
        return new SchemaNode(name, repetition, type, length, logicalType, fieldId, children);
    }
}
