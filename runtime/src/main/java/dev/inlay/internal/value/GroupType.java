package dev.inlay.internal.value;

import dev.inlay.metadata.LogicalType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An annotated group whose children together hold one Java value. Each is one subclass, which turns the values of its
 * parts, by name and without the nulls, into that value and back.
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
        return List.of(FileGroup.TYPE);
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

    /** Returns the parts of a value, as {@code setValue} takes them. */
    public abstract Map<String, Object> split(Object value);

    abstract Object join(Map<String, Object> validParts);

    /** Returns the value of parts as {@code getValue} gives them, or throws {@link UnfitValue}. */
    public final Object read(Map<String, Object> parts) {
        String violation = violation(parts);
        if (violation != null) {
            throw new UnfitValue(
                    "not a valid " + annotation + " value: " + violation + "; getRawValue returns its parts");
        }
        return join(parts);
    }
}
