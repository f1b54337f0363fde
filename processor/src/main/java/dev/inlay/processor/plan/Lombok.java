package dev.inlay.processor.plan;

import dev.inlay.processor.model.Access;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.ClassSource;
import dev.inlay.processor.model.JavaClass;
import dev.inlay.processor.model.JavaClass.Flag;
import dev.inlay.processor.model.JavaClass.Kind;
import dev.inlay.processor.model.JavaClass.Member;
import dev.inlay.processor.model.JavaClass.Parameter;
import dev.inlay.processor.model.Recipe;
import dev.inlay.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Foresees the members that Lombok adds to one class. Lombok may run before or after Inlay, and under KSP only once
 * javac does, so its annotations are all that is sure to be seen.
 */
record Lombok(ClassId id, Annotations annotations) {
    private static final String BUILDER = "Builder";
    private static final String SUPER_BUILDER = "experimental.SuperBuilder";

    boolean makesFinal() {
        return has(annotations, "Value") && !has(annotations, "experimental.NonFinal");
    }

    List<Member> expand(List<Member> declared) {
        List<Member> members = new ArrayList<>();
        boolean constructs = Stream.of(
                        "NoArgsConstructor", "AllArgsConstructor", "RequiredArgsConstructor", BUILDER, SUPER_BUILDER)
                .anyMatch(name -> has(annotations, name));
        boolean implies = !constructs
                && declared.stream()
                        .noneMatch(member -> member.kind() == Kind.CONSTRUCTOR && !member.is(Flag.IMPLICIT));
        for (Member member : declared) {
            if (!member.is(Flag.IMPLICIT) || !(constructs || has(annotations, "Data") || has(annotations, "Value"))) {
                members.add(member.kind() == Kind.FIELD ? withDefaults(member) : member);
            }
        }
        List<Member> fields =
                members.stream().filter(member -> member.kind() == Kind.FIELD).toList();
        fields.forEach(field -> addAccessors(field, members));
        addConstructor("NoArgsConstructor", "staticName", fields, field -> false, members);
        addConstructor("AllArgsConstructor", "staticName", fields, Lombok::isTaken, members);
        addConstructor("RequiredArgsConstructor", "staticName", fields, Lombok::isRequired, members);
        if (implies) {
            addConstructor("Value", "staticConstructor", fields, Lombok::isTaken, members);
            addConstructor("Data", "staticConstructor", fields, Lombok::isRequired, members);
        }
        return members;
    }

    private Member withDefaults(Member field) {
        Map<String, Object> defaults = values(annotations, "experimental.FieldDefaults");
        Set<Flag> flags = new HashSet<>(field.flags());
        boolean isValue = has(annotations, "Value");
        if ((isValue || Objects.equals(defaults.get("makeFinal"), true))
                && !has(field.type().annotations(), "experimental.NonFinal")) {
            flags.add(Flag.FINAL);
        }
        boolean hidden = field.access() == Access.PACKAGE && (isValue || "PRIVATE".equals(defaults.get("level")));
        return new Member(
                id,
                Kind.FIELD,
                field.name(),
                field.type(),
                List.of(),
                hidden ? Access.NONE : field.access(),
                flags,
                field.site());
    }

    private void addAccessors(Member field, List<Member> members) {
        Annotations nearest = annotations.plus(field.type().annotations());
        boolean fluent =
                Objects.equals(values(nearest, "experimental.Accessors").get("fluent"), true);
        boolean isFlag = field.type().bare().equals(TypeRef.primitive("boolean"));
        String word =
                isFlag && field.name().matches("is\\P{Ll}.*") ? field.name().substring(2) : capitalized(field.name());
        if (has(nearest, "Getter") || has(nearest, "Data") || has(nearest, "Value")) {
            String name = fluent ? field.name() : (isFlag ? "is" : "get") + word;
            add(
                    Kind.METHOD,
                    name,
                    field.type(),
                    List.of(),
                    values(nearest, "Getter").get("value"),
                    members);
        }
        if ((has(nearest, "Setter") || has(nearest, "Data")) && !field.is(Flag.FINAL)) {
            add(
                    Kind.METHOD,
                    fluent ? field.name() : "set" + word,
                    JavaClass.VOID,
                    List.of(field),
                    values(nearest, "Setter").get("value"),
                    members);
        }
    }

    private void addConstructor(
            String annotation,
            String factoryOption,
            List<Member> fields,
            Predicate<Member> takes,
            List<Member> members) {
        if (has(annotations, annotation)) {
            Map<String, Object> options = values(annotations, annotation);
            String factory = (String) options.getOrDefault(factoryOption, "");
            add(
                    factory.isEmpty() ? Kind.CONSTRUCTOR : Kind.STATIC_METHOD,
                    factory.isEmpty() ? ClassSource.CONSTRUCTOR : factory,
                    TypeRef.declared(id, List.of()),
                    fields.stream().filter(takes).toList(),
                    options.get("access"),
                    members);
        }
    }

    /** What is written by hand, or is there already, stands. */
    private void add(
            Kind kind, String name, TypeRef result, List<Member> taken, @Nullable Object level, List<Member> members) {
        List<Parameter> parameters = taken.stream()
                .map(field -> new Parameter(field.name(), field.type().bare()))
                .toList();
        if (members.stream()
                .noneMatch(other -> other.kind() == kind
                        && other.name().equalsIgnoreCase(name)
                        && other.parameters().size() == parameters.size())) {
            members.add(new Member(id, kind, name, result, parameters, access(level), Set.of(Flag.PLAIN), null));
        }
    }

    private static Access access(@Nullable Object level) {
        return switch (Objects.toString(level, "PUBLIC")) {
            case "PUBLIC" -> Access.PUBLIC;
            case "PROTECTED", "PACKAGE", "MODULE" -> Access.PACKAGE;
            default -> Access.NONE;
        };
    }

    private static boolean isTaken(Member field) {
        return !field.is(Flag.FINAL)
                || !field.is(Flag.INITIALIZED)
                || has(field.type().annotations(), "Builder.Default");
    }

    private static boolean isRequired(Member field) {
        return !field.is(Flag.INITIALIZED)
                && (field.is(Flag.FINAL) || has(field.type().annotations(), "NonNull"));
    }

    /** Returns the builder that Lombok gives the class, if any, with a step for each of the members that it can set. */
    @Nullable
    Recipe builder(List<Member> members, String fromPackage) {
        Member annotated = members.stream()
                .filter(member -> member.owner().equals(id)
                        && member.kind() != Kind.FIELD
                        && has(member.type().annotations(), BUILDER))
                .findFirst()
                .orElse(null);
        boolean inherits = has(annotations, SUPER_BUILDER);
        if (annotated == null && !inherits && !has(annotations, BUILDER)) {
            return null;
        }
        Map<String, Object> options = values(
                annotated == null ? annotations : annotated.type().annotations(), inherits ? SUPER_BUILDER : BUILDER);
        List<Parameter> settable = annotated != null
                ? annotated.parameters()
                : members.stream()
                        .filter(member -> member.kind() == Kind.FIELD
                                && isTaken(member)
                                && (inherits || member.owner().equals(id)))
                        .map(field -> new Parameter(field.name(), field.type()))
                        .toList();
        String prefix = (String) options.getOrDefault("setterPrefix", "");
        Map<String, Recipe.Step> steps = new HashMap<>();
        for (Parameter each : settable) {
            steps.put(
                    each.name(),
                    new Recipe.Step(
                            prefix.isEmpty() ? each.name() : prefix + capitalized(each.name()),
                            false,
                            has(each.type().annotations(), "Singular")));
        }
        String start = (String) options.getOrDefault("builderMethodName", "builder");
        return start.isEmpty() || !access(options.get("access")).reaches(id, fromPackage)
                ? null
                : new Recipe(id, start, steps, (String) options.getOrDefault("buildMethodName", "build"));
    }

    private static String capitalized(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    private static boolean has(Annotations annotations, String name) {
        return annotations.byName().containsKey("lombok." + name);
    }

    private static Map<String, Object> values(Annotations annotations, String name) {
        return annotations.byName().getOrDefault("lombok." + name, Map.of());
    }
}
