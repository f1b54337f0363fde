package dev.inlay.processor.plan;

import dev.inlay.annotations.Creator;
import dev.inlay.annotations.Ignore;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Construction;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.JavaClass.Flag;
import dev.inlay.processor.model.JavaClass.Kind;
import dev.inlay.processor.model.JavaClass.Member;
import dev.inlay.processor.model.JavaClass.Parameter;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.Recipe;
import dev.inlay.processor.model.Recipe.Step;
import dev.inlay.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the one way to make a Java class that brings every stored field back. */
record WaysToMake(Planner planner, Declaration type, ClassMembers members, List<Property> properties) {
    /** The JVM's limit on the arguments of a method, of which a long or a double takes two. */
    private static final int MOST_ARGUMENTS = 255;

    /** The best first. Setters go by name, so a class that changes cannot have its values swapped. */
    private enum Rank {
        CHOSEN,
        SETTERS,
        CONSTRUCTOR,
        FACTORY,
        BUILDER,
        PARTIAL_CONSTRUCTOR
    }

    /**
     * A way to make the class.
     *
     * @param missed the stored properties that it does not set
     * @param isPlain whether it is seen to change no value
     */
    record Way(Rank rank, String label, Construction construction, List<String> missed, boolean isPlain) {}

    Way choose() throws Refusal {
        List<Way> ways = new ArrayList<>();
        for (Member start : Stream.concat(members.usable(Kind.CONSTRUCTOR), members.usable(Kind.STATIC_METHOD))
                .toList()) {
            if (start.kind() == Kind.CONSTRUCTOR || start.type().name().equals(type.id())) {
                direct(start).ifPresent(ways::add);
            } else if (start.parameters().isEmpty() && start.type().kind() == TypeRef.Kind.DECLARED) {
                builder(start, start.type().name()).ifPresent(ways::add);
            }
        }
        Recipe lombok = new Lombok(type.id(), type.annotations()).builder(members.all(), members.fromPackage());
        if (lombok != null) {
            ways.removeIf(way -> way.rank == Rank.BUILDER);
            boolean isPlain = members.of(Kind.CONSTRUCTOR).allMatch(constructor -> constructor.is(Flag.PLAIN));
            ways.add(way(Rank.BUILDER, lombok.factory() + "()", lombok, List.of(), isPlain));
        } else if (ways.stream().noneMatch(way -> way.rank == Rank.BUILDER)) {
            nestedBuilder().ifPresent(ways::add);
        }
        if (ways.stream().anyMatch(way -> way.rank == Rank.CHOSEN)) {
            ways.removeIf(way -> way.rank != Rank.CHOSEN);
        }
        return best(ways);
    }

    private Way best(List<Way> ways) throws Refusal {
        String name = type.id().simpleName();
        Comparator<Way> order = Comparator.<Way>comparingInt(way -> way.missed.size())
                .thenComparing(Way::rank)
                .thenComparingInt(way -> way.rank == Rank.PARTIAL_CONSTRUCTOR ? way.construction.steps() : 0);
        Way best = ways.stream().min(order).orElseThrow(() -> new Refusal(Problem.NO_WAY_TO_MAKE, name));
        if (!best.missed.isEmpty()) {
            throw new Refusal(Problem.FIELD_NOT_SETTABLE, name, String.join(", ", best.missed));
        }
        List<String> equals = ways.stream()
                .filter(way -> order.compare(way, best) == 0)
                .map(Way::label)
                .sorted()
                .toList();
        if (equals.size() > 1) {
            throw new Refusal(Problem.SEVERAL_WAYS_TO_MAKE, name, String.join(" and ", equals));
        } else if (best.construction.inputs().stream()
                        .mapToInt(input ->
                                List.of("long", "double").contains(input.type().toString()) ? 2 : 1)
                        .sum()
                > MOST_ARGUMENTS) {
            throw new Refusal(Problem.TOO_MANY_FIELDS, name, MOST_ARGUMENTS);
        }
        return best;
    }

    /** A constructor or factory whose parameters are all properties, and then setters or fields for the rest. */
    private Optional<Way> direct(Member start) {
        List<Property> taken = new ArrayList<>();
        for (Parameter parameter : start.parameters()) {
            // A class file need not keep the names, and then only a type that one property has says which is meant.
            List<Property> meant = properties.stream()
                    .filter(property -> ClassMembers.sameType(property.type(), parameter.type())
                            && (parameter.name().matches("(arg|p)\\d+")
                                    || FieldNames.loose(property.name()).equals(FieldNames.loose(parameter.name()))))
                    .toList();
            if (meant.size() != 1 || taken.contains(meant.get(0))) {
                return Optional.empty();
            }
            taken.add(meant.get(0));
        }
        boolean isConstructor = start.kind() == Kind.CONSTRUCTOR;
        boolean isChosen = start.type().annotations().has(Creator.class);
        boolean isPlain = taken.isEmpty() || start.is(Flag.PLAIN);
        Map<String, Step> steps = new HashMap<>();
        // A factory may hand out an instance that is shared, so nothing is set on it unless it was chosen.
        for (Member field : members.of(Kind.FIELD)
                .filter(field -> (isConstructor || isChosen) && !field.is(Flag.FINAL))
                .toList()) {
            Optional<Member> setter = members.setter(field.name(), field.type(), "set", "");
            if (stored().anyMatch(property -> property.name().equals(field.name()) && !taken.contains(property))
                    && (setter.isPresent() || members.isUsable(field))) {
                steps.put(
                        field.name(),
                        setter.map(method -> Step.method(method.name())).orElse(new Step(field.name(), true, false)));
                isPlain &= setter.map(method -> method.is(Flag.PLAIN)).orElse(true);
            }
        }
        Rank rank = isChosen
                ? Rank.CHOSEN
                : !isConstructor
                        ? Rank.FACTORY
                        : taken.isEmpty()
                                ? Rank.SETTERS
                                : steps.isEmpty() ? Rank.CONSTRUCTOR : Rank.PARTIAL_CONSTRUCTOR;
        String label = (isConstructor ? type.id().simpleName() : start.name())
                + taken.stream().map(Property::name).collect(Collectors.joining(", ", "(", ")"));
        return Optional.of(
                way(rank, label, new Recipe(type.id(), isConstructor ? "" : start.name(), steps, ""), taken, isPlain));
    }

    private Optional<Way> nestedBuilder() {
        ClassId id = new ClassId(
                type.id().packageName(),
                Stream.concat(type.id().simpleNames().stream(), Stream.of("Builder"))
                        .toList());
        return !planner.program().exists(id) || !planner.program().javaClass(id).isConcrete()
                ? Optional.empty()
                : ClassMembers.of(planner, id)
                        .usable(Kind.CONSTRUCTOR)
                        .filter(start -> start.parameters().isEmpty())
                        .findFirst()
                        .flatMap(start -> builder(start, id));
    }

    private Optional<Way> builder(Member start, ClassId builderId) {
        // The other static methods of a class may give anything, with members that do not even resolve.
        boolean soundsLikeOne =
                (start.name() + builderId.simpleName()).toLowerCase(Locale.ROOT).contains("builder")
                        || start.type().annotations().has(Creator.class);
        if (!soundsLikeOne
                || builderId.canonicalName().startsWith("java.")
                || !planner.declaration(builderId).access().reaches(builderId, members.fromPackage())) {
            return Optional.empty();
        }
        ClassMembers builder = ClassMembers.of(planner, builderId);
        Map<String, Step> steps = new HashMap<>();
        stored().forEach(property -> builder.setter(property.name(), property.type(), "", "set", "with")
                .ifPresent(method -> steps.put(property.name(), Step.method(method.name()))));
        String factory = start.kind() == Kind.CONSTRUCTOR ? "" : start.name();
        Rank rank = start.type().annotations().has(Creator.class) ? Rank.CHOSEN : Rank.BUILDER;
        return builder.named("", 0, "build", "create")
                .filter(method -> method.type().name().equals(type.id()))
                .findFirst()
                .map(build -> way(
                        rank,
                        start.name() + "()",
                        new Recipe(start.owner(), factory, steps, build.name()),
                        List.of(),
                        false));
    }

    private Way way(Rank rank, String label, Recipe recipe, List<Property> arguments, boolean isPlain) {
        List<Property> inputs = Stream.concat(
                        arguments.stream(),
                        stored().filter(property -> recipe.steps().containsKey(property.name())))
                .toList();
        List<String> missed = stored().filter(property -> !inputs.contains(property))
                .map(Property::name)
                .toList();
        return new Way(rank, label, Construction.of(recipe, inputs), missed, isPlain);
    }

    private Stream<Property> stored() {
        return properties.stream()
                .filter(property -> !property.type().annotations().has(Ignore.class));
    }
}
