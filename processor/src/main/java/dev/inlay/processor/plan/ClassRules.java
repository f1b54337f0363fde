package dev.inlay.processor.plan;

import dev.inlay.annotations.Ignore;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Declaration.Trait;
import dev.inlay.processor.model.Getter;
import dev.inlay.processor.model.JavaClass.Flag;
import dev.inlay.processor.model.JavaClass.Kind;
import dev.inlay.processor.model.JavaClass.Member;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes of a bean, an immutable class or a class with a builder what a record is: properties, and a way to make it. */
final class ClassRules {
    private ClassRules() {}

    /** The platform's classes keep their state to themselves, also when they are extended. */
    static boolean appliesTo(Planner planner, Declaration type) {
        return type.kind() == Declaration.Kind.OTHER
                && !isPlatform(type.id())
                && planner.program().javaClass(type.id()).isConcrete()
                && ClassMembers.of(planner, type.id()).ancestors().stream().noneMatch(ClassRules::isPlatform);
    }

    private static boolean isPlatform(ClassId id) {
        return id.canonicalName().matches("(java|javax|kotlin)\\..*");
    }

    /** The properties are the fields. What a mixin says of them is given by their names. */
    static Declaration declare(Planner planner, Declaration type, Map<String, Annotations> mixed) throws Refusal {
        ClassMembers members = ClassMembers.of(planner, type.id());
        if (GeneratedClasses.isProtobuf(members)) {
            return GeneratedClasses.protobuf(type, members, mixed);
        }
        List<Property> properties = new ArrayList<>();
        boolean isPlain = true;
        for (Member field : members.of(Kind.FIELD).toList()) {
            Optional<Member> getter = members.getter(field);
            Annotations annotations = Stream.concat(
                            members.setter(field.name(), field.type(), "set").stream(), getter.stream())
                    .map(accessor -> accessor.type().annotations())
                    .reduce(Annotations.NONE, Annotations::plus)
                    .plus(field.type().annotations())
                    .plus(mixed.getOrDefault(field.name(), Annotations.NONE));
            if (field.is(Flag.TRANSIENT)) {
                annotations = annotations.plus(new Annotations(Map.of(Ignore.class.getName(), Map.of())));
            }
            boolean isReadable = getter.isPresent() || members.isUsable(field);
            boolean isShadowed = members.of(Kind.FIELD)
                            .filter(other -> other.name().equals(field.name()))
                            .count()
                    > 1;
            if (!annotations.has(Ignore.class) && (!isReadable || isShadowed)) {
                throw new Refusal(Problem.FIELD_NOT_READABLE, type.id().simpleName(), field.name());
            }
            isPlain &= annotations.has(Ignore.class)
                    || getter.map(method -> method.is(Flag.PLAIN)).orElse(true);
            TypeRef held = GeneratedClasses.marked(field.type().annotatedInJava(annotations), members);
            properties.add(new Property(
                    field.name(),
                    held,
                    isReadable ? Property.Kind.COMPONENT : Property.Kind.UNREADABLE,
                    getter.map(method -> Getter.method(method.name()))
                            .orElse(new Getter(Getter.Kind.FIELD, field.name())),
                    field.site()));
        }
        WaysToMake.Way way = new WaysToMake(planner, type, members, properties).choose();
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        if (!planner.program().javaClass(type.id()).isFinal()
                && !new Lombok(type.id(), type.annotations()).makesFinal()) {
            traits.add(Trait.OPEN);
        }
        if (!isPlain || !way.isPlain()) {
            traits.add(Trait.MAY_CHANGE_VALUES);
        }
        return type.with(properties, way.construction(), traits);
    }
}
