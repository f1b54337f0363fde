package dev.inlay.processor.model;

import dev.inlay.annotations.ParquetRecord;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The annotations at one place, by canonical name. A value is a string, a box, an enum constant's name, a {@link
 * ClassId}, or a list of those. Values that are left out take the annotation's default.
 */
public record Annotations(Map<String, Map<String, Object>> byName) {
    public static final Annotations NONE = new Annotations(Map.of());

    /** By name, because a runtime that does not fit may lack the class. */
    public static final String CONTRACT_VERSION = "dev.inlay.contract.Contract.Version";

    /** No real annotation: its value is the source of a Kotlin default argument. */
    public static final String DEFAULT_SOURCE = "kotlin.DefaultSource";

    /** Whether an annotation is Inlay's. Of others, only {@link ForeignAnnotations} have values. */
    public static boolean isOurs(String canonicalName) {
        return canonicalName.startsWith(ParquetRecord.class.getPackageName() + ".")
                || canonicalName.equals(CONTRACT_VERSION);
    }

    public boolean has(Class<? extends Annotation> type) {
        return byName.containsKey(type.getName());
    }

    /** Whether an annotation of any package has one of these simple names. */
    public boolean hasAnyNamed(Set<String> simpleNames) {
        return simpleNames().anyMatch(simpleNames::contains);
    }

    public Stream<String> simpleNames() {
        return byName.keySet().stream().map(name -> name.substring(name.lastIndexOf('.') + 1));
    }

    /** Returns these annotations with the others, which win where both have one. */
    public Annotations plus(Annotations others) {
        Map<String, Map<String, Object>> merged = new HashMap<>(byName);
        merged.putAll(others.byName);
        return new Annotations(merged);
    }

    public Annotations only(Class<? extends Annotation> type) {
        Map<String, Object> values = byName.get(type.getName());
        return values == null ? NONE : new Annotations(Map.of(type.getName(), values));
    }

    /** Returns these annotations with what they leave unsaid taken from others. Lists of classes add up. */
    public Annotations completedBy(Annotations others) {
        Map<String, Map<String, Object>> merged = new HashMap<>(byName);
        others.byName.forEach((name, values) -> merged.merge(name, values, Annotations::completed));
        return new Annotations(merged);
    }

    private static Map<String, Object> completed(Map<String, Object> own, Map<String, Object> others) {
        Map<String, Object> values = new HashMap<>(own);
        others.forEach((member, value) -> values.merge(
                member,
                value,
                (first, second) ->
                        Set.of("converters", "unwrapped", "enumsAsDeclared").contains(member)
                                ? Stream.concat(asList(first).stream(), asList(second).stream())
                                        .distinct()
                                        .toList()
                                : first));
        return values;
    }

    /** Whether an annotation may be a user's own, which stands for those of Inlay's that it bears. */
    public static boolean mayStandForOurs(String canonicalName) {
        return !isOurs(canonicalName)
                && Stream.of("java.", "kotlin.", "org.jspecify.").noneMatch(canonicalName::startsWith);
    }

    /** Returns those of Inlay's annotations that pass from an annotation to whatever bears it. */
    public Annotations passedOn() {
        Map<String, Map<String, Object>> ours = new HashMap<>(without(ParquetRecord.class).byName);
        ours.keySet().removeIf(name -> !isOurs(name));
        return new Annotations(ours);
    }

    public Annotations without(Class<? extends Annotation> type) {
        Map<String, Map<String, Object>> rest = new HashMap<>(byName);
        rest.remove(type.getName());
        return new Annotations(rest);
    }

    /** Returns a typed view of an annotation. Its class values are read through {@link #classes}. */
    public <A extends Annotation> @Nullable A get(Class<A> type) {
        return has(type) ? getOrDefaults(type) : null;
    }

    /** As {@link #get}, with every value at its default if the annotation is absent. */
    public <A extends Annotation> A getOrDefaults(Class<A> type) {
        Map<String, Object> values = byName.getOrDefault(type.getName(), Map.of());
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, member, arguments) -> value(values, member)));
    }

    public List<ClassId> classes(Class<? extends Annotation> type, String member) {
        Object value = byName.getOrDefault(type.getName(), Map.of()).getOrDefault(member, List.of());
        return asList(value).stream().map(ClassId.class::cast).toList();
    }

    private static Object value(Map<String, Object> values, Method member) {
        Object value = values.get(member.getName());
        Class<?> type = member.getReturnType();
        if (value == null) {
            return member.getDefaultValue();
        }
        if (type == String[].class) {
            return asList(value).stream().map(String.class::cast).toArray(String[]::new);
        }
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .filter(constant -> constant.toString().equals(value))
                    .findFirst()
                    .orElseThrow();
        }
        return value;
    }

    private static List<?> asList(Object value) {
        return value instanceof List<?> list ? list : List.of(value);
    }
}
