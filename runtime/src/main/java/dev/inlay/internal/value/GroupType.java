package dev.inlay.internal.value;

import dev.inlay.metadata.LogicalType;
import dev.inlay.schema.SchemaNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An annotated group whose children together hold one Java value. Each is one subclass, which turns the values of its
 * parts, by name and without the nulls, into that value and back. A part that is a group is such a map, or a list.
 */
public abstract class GroupType {
    public final LogicalType annotation;
    public final Class<?> javaClass;
    /** The suffix of its getter and setter. */
    public final String accessor;

    GroupType(LogicalType annotation, Class<?> javaClass, String accessor) {
        this.annotation = annotation;
        this.javaClass = javaClass;
        this.accessor = accessor;
    }

    public static List<GroupType> all() {
        return List.of(FileGroup.TYPE, VariantGroup.TYPE);
    }

    /** Returns the type with this annotation or Java class, if there is one. */
    public static @Nullable GroupType of(@Nullable Object annotationOrClass) {
        for (GroupType type : all()) {
            if (type.annotation.equals(annotationOrClass) || type.javaClass.equals(annotationOrClass)) {
                return type;
            }
        }
        return null;
    }

    /** Returns whether a child of this name and type, which is null for a group, is a part. */
    public abstract boolean isPart(String name, @Nullable ValueType type);

    /** Returns the rule that parts break, or null. */
    public abstract @Nullable String violation(Map<String, Object> parts);

    /** Returns why a leaf at or under a part makes the whole group unusable, or null. */
    public @Nullable String refusal(String name, ValueType leaf) {
        return null;
    }

    /** Returns what a leaf's value is as a part. */
    public Object part(ValueType leaf, Object value) {
        return value;
    }

    /** Returns the parts of a value for a group, as {@code setValue} takes them, or throws {@link UnfitValue}. */
    public abstract Map<String, Object> split(Object value, SchemaNode group);

    abstract Object join(Map<String, Object> validParts);

    /** Returns the value of parts as {@code getValue} gives them, or throws {@link UnfitValue}. */
    public Object read(Map<String, Object> parts) {
        String violation = violation(parts);
        if (violation != null) {
            throw unreadable(violation);
        }
        return join(parts);
    }

    public final UnfitValue unreadable(String violation) {
        return new UnfitValue("not a valid " + annotation + " value: " + violation + "; getRawValue returns its parts");
    }
}
