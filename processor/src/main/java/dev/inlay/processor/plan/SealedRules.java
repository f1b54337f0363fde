package dev.inlay.processor.plan;

import dev.inlay.annotations.Column;
import dev.inlay.annotations.IfUnknown;
import dev.inlay.annotations.Naming;
import dev.inlay.annotations.Subtype;
import dev.inlay.annotations.TypeColumn;
import dev.inlay.contract.Scalar;
import dev.inlay.processor.diagnostic.Hints;
import dev.inlay.processor.diagnostic.Place;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Construction;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Hierarchy;
import dev.inlay.processor.model.Nullness;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plans a sealed type as a record: a column that names the variant, and an optional field for each variant that has
 * more to store. Sealed types below it are flattened, so that regrouping variants changes no file.
 */
final class SealedRules {
    private record Found(TypeRef type, Declaration declaration, Settings settings, Set<ClassId> families) {
        String name() {
            String given = options().name();
            return given.isEmpty() ? type.name().simpleName() : given;
        }

        Subtype options() {
            return declaration.annotations().getOrDefaults(Subtype.class);
        }
    }

    private final Planner planner;
    private final Declaration sealed;
    private final TypeRef type;
    private final Settings settings;
    private final Place place;
    private final Map<ClassId, Found> found = new LinkedHashMap<>();
    private final Map<String, String> nameOwners = new HashMap<>();
    private final Map<String, String> columnOwners = new HashMap<>();

    SealedRules(Planner planner, Declaration sealed, TypeRef type, Settings settings, Place place) {
        this.planner = planner;
        this.sealed = sealed;
        this.type = type;
        this.settings = settings;
        this.place = place;
    }

    RecordPlan plan(Hierarchy hierarchy) throws Refusal {
        collect(type, hierarchy, settings, List.of());
        if (found.isEmpty()) {
            throw new Refusal(Problem.NO_VARIANTS, type);
        }
        List<ColumnPlan> columns = new ArrayList<>(List.of(typeColumn()));
        Found fallback = fallback();
        List<VariantPlan> variants = new ArrayList<>();
        // By name, because the compilers list subclasses in different orders.
        for (Found variant : found.values().stream()
                .sorted(Comparator.comparing(Found::name))
                .toList()) {
            Place at = place.member(
                    type.name().simpleName(), variant.type.name().simpleName(), variant.declaration.site());
            try {
                VariantPlan plan = variant(variant, variant.equals(fallback), at);
                variants.add(plan);
                Stream.ofNullable(plan.column()).forEach(columns::add);
            } catch (Refusal refusal) {
                planner.report(refusal, at);
            }
        }
        if (variants.size() < found.size()) {
            throw Refusal.alreadyReported();
        }
        return new RecordPlan(sealed, type, columns, variants);
    }

    private void collect(TypeRef parent, Hierarchy hierarchy, Settings outer, List<ClassId> families) throws Refusal {
        if (!hierarchy.isAbstract()) {
            throw new Refusal(Problem.CONCRETE_SEALED, parent);
        }
        for (Hierarchy.Subclass subclass : hierarchy.subclasses()) {
            TypeRef child = subclass.within(parent);
            Declaration declaration = planner.declaration(subclass.id());
            Hierarchy below = planner.hierarchy(subclass.id());
            if (below == null) {
                found.computeIfAbsent(subclass.id(), id -> new Found(child, declaration, outer, new LinkedHashSet<>()))
                        .families
                        .addAll(families);
            } else if (!families.contains(subclass.id())) {
                List<ClassId> longer = Stream.concat(families.stream(), Stream.of(subclass.id()))
                        .toList();
                collect(child, below, planner.settings(declaration, outer, place), longer);
            }
        }
    }

    private ColumnPlan typeColumn() {
        TypeColumn options = sealed.annotations().getOrDefaults(TypeColumn.class);
        List<String> aliases = List.of(options.aliases());
        String name = options.name().isEmpty() ? "type" : options.name();
        Stream.concat(Stream.of(name), aliases.stream())
                .forEach(taken -> columnOwners.put(taken.toLowerCase(Locale.ROOT), "the type column"));
        Value text = new Value(
                TypeRef.declared(ClassId.of(String.class), List.of()), ValueShape.Leaf.of(Scalar.STRING, null));
        return column("type", name, aliases, text, place);
    }

    /** What the component says wins over what the sealed type says. */
    private @Nullable Found fallback() throws Refusal {
        IfUnknown unknown = sealed.annotations().plus(type.annotations()).get(IfUnknown.class);
        if (unknown == null) {
            return null;
        }
        String name = unknown.value();
        List<String> names = found.values().stream().map(Found::name).toList();
        return found.values().stream()
                .filter(variant -> variant.name().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new Refusal(Problem.UNKNOWN_VARIANT, type, name, Hints.nearest(name, names, "add it")));
    }

    private VariantPlan variant(Found variant, boolean isFallback, Place at) throws Refusal {
        String name = variant.name();
        List<String> aliases = List.of(variant.options().aliases());
        List<String> names =
                Stream.concat(Stream.of(name), aliases.stream()).distinct().toList();
        claim(nameOwners, names, variant);
        Value value = value(variant, at);
        if (value.shape() instanceof ValueShape.Group group
                && group.record().columns().isEmpty()) {
            return new VariantPlan(name, aliases, value, null, variant.families, isFallback);
        } else if (isFallback) {
            throw new Refusal(Problem.FALLBACK_WITH_FIELDS, name);
        }
        List<String> columns = names.stream().map(this::columnName).distinct().toList();
        // Most engines take names that differ only in case for one.
        claim(
                columnOwners,
                columns.stream()
                        .map(column -> column.toLowerCase(Locale.ROOT))
                        .distinct()
                        .toList(),
                variant);
        String accessor = Settings.decapitalized(variant.type.name().simpleName());
        ColumnPlan column = column(accessor, columns.get(0), columns.subList(1, columns.size()), value, at);
        return new VariantPlan(name, aliases, value, column, variant.families, false);
    }

    private Value value(Found variant, Place at) throws Refusal {
        TypeRef optional = variant.type.with(Nullness.NULLABLE);
        if (variant.declaration.construction().kind() == Construction.Kind.KOTLIN_OBJECT) {
            planner.requireAccess(optional);
            return new Value(
                    optional, new ValueShape.Group(new RecordPlan(variant.declaration, variant.type, List.of())));
        }
        planner.allowEmpty(variant.type.name());
        return new ValueRules(planner, variant.settings, at).plan(optional);
    }

    private String columnName(String variant) {
        return settings.naming() == Naming.AS_DECLARED ? Settings.decapitalized(variant) : settings.columnName(variant);
    }

    private static void claim(Map<String, String> owners, List<String> names, Found variant) throws Refusal {
        for (String name : names) {
            String owner = owners.putIfAbsent(name, variant.type.name().canonicalName());
            if (owner != null) {
                throw new Refusal(Problem.DUPLICATE_VARIANT, name, owner);
            }
        }
    }

    private static ColumnPlan column(String accessor, String name, List<String> aliases, Value value, Place at) {
        Annotations options = new Annotations(Map.of(Column.class.getName(), Map.of("aliases", aliases)));
        return new ColumnPlan(Property.ofRecord(accessor, value.type().plus(options), null), name, value, false, at);
    }
}
