package dev.inlay.benchmarks.shape;

import com.jerolba.carpet.annotation.PrecisionScale;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A part of a shape's record, found by reflection, so that no peer's schema depends on Inlay's processor. */
public record Field(
        String name,
        Kind kind,
        Class<?> type,
        boolean optional,
        List<Field> children,
        int precision,
        int scale,
        @Nullable Method accessor) {

    public static Field of(Class<?> record) {
        return new Field(record.getSimpleName(), Kind.STRUCT, record, false, components(record), 0, 0, null);
    }

    private static Field of(String name, AnnotatedType annotated, @Nullable RecordComponent component) {
        Class<?> type = (Class<?>)
                (annotated.getType() instanceof ParameterizedType generic ? generic.getRawType() : annotated.getType());
        AnnotatedType[] arguments = annotated instanceof AnnotatedParameterizedType generic
                ? generic.getAnnotatedActualTypeArguments()
                : new AnnotatedType[0];
        Kind kind = Kind.of(type);
        List<Field> children = switch (kind) {
            case STRUCT -> components(type);
            case LIST -> List.of(of("element", arguments[0], null));
            case FLOATS -> List.of(new Field("element", Kind.FLOAT, float.class, false, List.of(), 0, 0, null));
            case MAP -> List.of(of("key", arguments[0], null), of("value", arguments[1], null));
            default -> List.of();
        };
        boolean optional = annotated.isAnnotationPresent(Nullable.class);
        if (optional && component == null) {
            throw new IllegalArgumentException("Only a shape's components may be null, not a " + name + " in one");
        }
        if (component == null) {
            return new Field(name, kind, type, false, children, 0, 0, null);
        }
        PrecisionScale digits = component.getAnnotation(PrecisionScale.class);
        Method accessor = component.getAccessor();
        // Skips the access check on each call.
        accessor.setAccessible(true);
        return new Field(
                name,
                kind,
                type,
                optional,
                children,
                digits == null ? 0 : digits.precision(),
                digits == null ? 0 : digits.scale(),
                accessor);
    }

    private static List<Field> components(Class<?> record) {
        List<Field> fields = new ArrayList<>();
        for (RecordComponent component : record.getRecordComponents()) {
            fields.add(of(component.getName(), component.getAnnotatedType(), component));
        }
        return fields;
    }

    public Field child(int index) {
        return children.get(index);
    }

    /** Returns the repeated group between a list or map and its children. */
    public String wrapper() {
        return kind == Kind.MAP ? "key_value" : "list";
    }

    public boolean contains(Kind wanted) {
        return kind == wanted || children.stream().anyMatch(child -> child.contains(wanted));
    }

    /** Returns this component's value in a record. */
    public @Nullable Object in(Object record) {
        try {
            return Objects.requireNonNull(accessor).invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot read " + name, e);
        }
    }

    /** Returns what a value of this field holds for one of its children: a component, elements, keys or values. */
    public List<?> parts(Object value, int child) {
        if (value instanceof float[] floats) {
            return IntStream.range(0, floats.length).mapToObj(i -> floats[i]).toList();
        } else if (value instanceof Map<?, ?> map) {
            return new ArrayList<>(child == 0 ? map.keySet() : map.values());
        }
        return value instanceof List<?> list
                ? list
                : Collections.singletonList(child(child).in(value));
    }
}
