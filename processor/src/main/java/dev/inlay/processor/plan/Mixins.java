package dev.inlay.processor.plan;

import dev.inlay.annotations.Mixin;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.processor.diagnostic.Hints;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Construction;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.JavaClass;
import dev.inlay.processor.model.Program;
import dev.inlay.processor.model.Property;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The annotations that interfaces lend to the properties of classes that cannot be annotated. */
final class Mixins {
    private final Map<ClassId, Map<String, Annotations>> byClass = new HashMap<>();

    /** Takes in the mixins of an annotated type, of which it is one itself if it stands for another. */
    void addAll(Program program, Declaration origin) throws Refusal {
        for (ClassId mixin : origin.annotations().classes(ParquetRecord.class, "mixins")) {
            List<ClassId> target = program.declaration(mixin).annotations().classes(Mixin.class, "value");
            if (target.isEmpty()) {
                throw new Refusal(Problem.NOT_A_MIXIN, mixin.simpleName());
            }
            add(program, mixin, target.get(0));
        }
        Planner.standsFor(origin).ifPresent(target -> add(program, origin.id(), target));
    }

    private void add(Program program, ClassId mixin, ClassId target) {
        for (JavaClass.Member member : program.javaClass(mixin).members()) {
            if (member.kind() == JavaClass.Kind.METHOD || member.kind() == JavaClass.Kind.FIELD) {
                byClass.computeIfAbsent(target, id -> new LinkedHashMap<>())
                        .merge(member.name(), member.type().annotations(), Annotations::plus);
            }
        }
    }

    Map<String, Annotations> of(ClassId target) {
        return byClass.getOrDefault(target, Map.of());
    }

    /** Returns a class with these annotations on its properties, and refuses a name that is none of them. */
    Declaration applyTo(Declaration type) throws Refusal {
        Map<String, Annotations> lent = of(type.id());
        List<String> names = type.properties().stream().map(Property::name).toList();
        for (String name : lent.keySet()) {
            if (!names.contains(name)) {
                throw new Refusal(
                        Problem.UNKNOWN_PROPERTY,
                        type.id().simpleName(),
                        name,
                        Hints.nearest(name, names, "remove it"));
            }
        }
        UnaryOperator<Property> mix = property -> !lent.containsKey(property.name())
                ? property
                : new Property(
                        property.name(),
                        property.type().annotatedInJava(lent.getOrDefault(property.name(), Annotations.NONE)),
                        property.kind(),
                        property.getter(),
                        property.site());
        Construction made = type.construction();
        List<Input> inputs = made.inputs().stream()
                .map(input -> new Input(
                        mix.apply(input.property()), input.hasDefault(), input.isValueClass(), input.descriptor()))
                .toList();
        return type.with(
                type.properties().stream().map(mix).toList(),
                new Construction(made.kind(), inputs, made.recipe()),
                type.traits());
    }
}
