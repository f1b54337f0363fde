package dev.inlay.processor.plan;

import static dev.inlay.processor.plan.Adapter.Call.OPERAND;

import dev.inlay.annotations.Ignore;
import dev.inlay.contract.CollectionForms;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Construction;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Declaration.Trait;
import dev.inlay.processor.model.Getter;
import dev.inlay.processor.model.JavaClass.Kind;
import dev.inlay.processor.model.JavaClass.Member;
import dev.inlay.processor.model.Nullness;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.Recipe;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.Adapter.Call;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is particular to the classes that Avro and protobuf generate. */
final class GeneratedClasses {
    /** No real annotation: it marks a type that Avro chose, and for which it takes any implementation back. */
    private static final String BY_AVRO = "avro.Chosen";

    private static final String FIELD_NUMBER = "_FIELD_NUMBER";

    private GeneratedClasses() {}

    static boolean isProtobuf(ClassMembers members) {
        return members.ancestors().stream()
                .anyMatch(id -> id.canonicalName().startsWith("com.google.protobuf.GeneratedMessage"));
    }

    static TypeRef marked(TypeRef type, ClassMembers owner) {
        if (owner.ancestors().stream().noneMatch(id -> id.packageName().equals("org.apache.avro.specific"))) {
            return type;
        }
        return new TypeRef(
                type.kind(),
                type.name(),
                type.arguments().stream()
                        .map(argument -> marked(argument, owner))
                        .toList(),
                type.nullness(),
                type.annotations().plus(new Annotations(Map.of(BY_AVRO, Map.of()))));
    }

    /** Plans these libraries' text and bytes, and returns null for any other type. */
    static @Nullable Value plan(ValueRules rules, TypeRef type) throws Refusal {
        String name = type.name().canonicalName();
        boolean byAvro = type.annotations().byName().containsKey(BY_AVRO);
        TypeRef stored = TypeRef.array(TypeRef.primitive("byte"));
        Adapter adapter;
        if (name.equals("com.google.protobuf.ByteString")) {
            adapter = new Adapter(
                    Call.of("$L.toByteArray()", OPERAND), Call.of("$T.copyFrom($L)", type.name(), OPERAND), false);
        } else if (byAvro && name.equals("java.nio.ByteBuffer")) {
            adapter = new Adapter(
                    Call.of("$T.remaining($L)", ClassId.of(CollectionForms.class), OPERAND),
                    Call.of("$T.wrap($L)", type.name(), OPERAND),
                    false);
        } else if (byAvro && name.equals("java.lang.CharSequence")) {
            adapter = new Adapter(Call.of("$L.toString()", OPERAND), OPERAND, true);
            stored = TypeRef.declared(ClassId.of(String.class), List.of());
        } else {
            return null;
        }
        return new Value(
                type,
                new ValueShape.Adapted(
                        adapter, rules.plan(ValueRules.inPlaceOf(type, stored.plus(type.annotations())))));
    }

    /** A message's fields are in its own encoding, so its properties are found by their numbers' constants. */
    static Declaration protobuf(Declaration type, ClassMembers members, Map<String, Annotations> mixed) throws Refusal {
        List<Property> properties = new ArrayList<>();
        Map<String, Recipe.Step> steps = new HashMap<>();
        for (Member number : members.of(Kind.STATIC_FIELD)
                .filter(field -> field.name().endsWith(FIELD_NUMBER))
                .toList()) {
            String field = number.name().substring(0, number.name().length() - FIELD_NUMBER.length());
            Optional<Member> single = members.named(field, 0, "get").findFirst();
            Optional<Member> element = members.named(field, 1, "get").findFirst();
            boolean isMap = members.named(field, 1, "contains").findAny().isPresent();
            String suffix = isMap ? "Map" : single.isEmpty() && element.isPresent() ? "List" : "";
            Member getter = members.named(field + suffix, 0, "get")
                    .findFirst()
                    .orElseThrow(() ->
                            new Refusal(Problem.FIELD_NOT_READABLE, type.id().simpleName(), field));
            String word = getter.name().substring("get".length(), getter.name().length() - suffix.length());
            boolean mayBeAbsent = members.named(field, 0, "has").findAny().isPresent();
            TypeRef held = (suffix.equals("List")
                            ? TypeRef.declared(
                                    ClassId.of(List.class),
                                    List.of(element.orElseThrow().type().boxed()))
                            : getter.type())
                    .bare();
            String name = Settings.decapitalized(word);
            properties.add(new Property(
                    name,
                    (mayBeAbsent ? held.boxed().with(Nullness.NULLABLE) : held)
                            .plus(mixed.getOrDefault(name, Annotations.NONE)),
                    Property.Kind.COMPONENT,
                    mayBeAbsent ? new Getter(Getter.Kind.IF_PRESENT, word) : Getter.method(getter.name()),
                    null));
            steps.put(
                    name,
                    new Recipe.Step(
                            (isMap ? "putAll" : suffix.isEmpty() ? "set" : "addAll") + word, false, mayBeAbsent));
        }
        List<Property> stored = properties.stream()
                .filter(property -> !property.type().annotations().has(Ignore.class))
                .toList();
        return type.with(
                properties,
                Construction.of(new Recipe(type.id(), "newBuilder", steps, "build"), stored),
                Set.of(Trait.KEEPS_UNKNOWN_FIELDS));
    }
}
