package dev.inlay.processor.plan;

import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.JavaClass;
import dev.inlay.processor.model.JavaClass.Kind;
import dev.inlay.processor.model.JavaClass.Member;
import dev.inlay.processor.model.JavaClass.Parameter;
import dev.inlay.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The members of a Java class, with those that it inherits and those that Lombok adds. A superclass's come first, in
 * terms of the class's own type parameters.
 *
 * @param ancestors the superclasses, nearest first
 */
record ClassMembers(List<Member> all, List<ClassId> ancestors, String fromPackage) {
    static ClassMembers of(Planner planner, ClassId id) {
        List<Member> all = new ArrayList<>();
        List<ClassId> ancestors = new ArrayList<>();
        Declaration owner = planner.declaration(id);
        Map<String, TypeRef> variables = Map.of();
        while (true) {
            JavaClass declared = planner.program().javaClass(owner.id());
            List<Member> own = new ArrayList<>();
            for (Member member : new Lombok(owner.id(), owner.annotations()).expand(declared.members())) {
                if (ancestors.isEmpty() || member.kind() == Kind.FIELD || member.kind() == Kind.METHOD) {
                    own.add(substituted(member, variables));
                }
            }
            all.addAll(0, own);
            TypeRef parent = declared.superclass();
            if (parent == null) {
                return new ClassMembers(all, ancestors, planner.packageName());
            }
            ancestors.add(parent.name());
            owner = planner.declaration(parent.name());
            variables = parent.arguments().isEmpty() ? Map.of() : owner.variablesOf(parent.substitute(variables));
        }
    }

    private static Member substituted(Member member, Map<String, TypeRef> variables) {
        return new Member(
                member.owner(),
                member.kind(),
                member.name(),
                member.type().substitute(variables),
                member.parameters().stream()
                        .map(each -> new Parameter(each.name(), each.type().substitute(variables)))
                        .toList(),
                member.access(),
                member.flags(),
                member.site());
    }

    Stream<Member> of(Kind kind) {
        return all.stream().filter(member -> member.kind() == kind);
    }

    /** Returns those that generated code can use. */
    Stream<Member> usable(Kind kind) {
        return of(kind).filter(this::isUsable);
    }

    boolean isUsable(Member member) {
        return member.access().reaches(member.owner(), fromPackage);
    }

    /** Finds the method without parameters that gives a field. */
    Optional<Member> getter(Member field) {
        return last(named(field.name(), 0, "get", "is", "").filter(method -> sameType(method.type(), field.type())));
    }

    /** Finds the method that takes a property, by the first of these verbs that has one. */
    Optional<Member> setter(String property, TypeRef type, String... verbs) {
        return Stream.of(verbs)
                .flatMap(verb ->
                        last(named(property, 1, verb)
                                        .filter(method -> sameType(
                                                method.parameters().get(0).type(), type)))
                                .stream())
                .findFirst();
    }

    /** Returns the usable methods that are named after a property, whatever the style of the name. */
    Stream<Member> named(String property, int parameters, String... verbs) {
        List<String> names = Stream.of(property, property.replaceFirst("^is(?=\\p{Lu})", ""))
                .map(FieldNames::loose)
                .toList();
        return usable(Kind.METHOD)
                .filter(method -> method.parameters().size() == parameters
                        && Stream.of(verbs)
                                .anyMatch(verb -> names.stream()
                                        .anyMatch(name ->
                                                FieldNames.loose(method.name()).equals(verb + name))));
    }

    /** An override comes after what it overrides. */
    private static Optional<Member> last(Stream<Member> methods) {
        return methods.reduce((inherited, override) -> override);
    }

    static boolean sameType(TypeRef a, TypeRef b) {
        return a.boxed().bare().equals(b.boxed().bare());
    }
}
