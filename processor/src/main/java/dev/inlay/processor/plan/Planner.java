package dev.inlay.processor.plan;

import dev.inlay.annotations.Column;
import dev.inlay.annotations.Ignore;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.processor.diagnostic.CompileError;
import dev.inlay.processor.diagnostic.Place;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.ConverterDeclaration;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Hierarchy;
import dev.inlay.processor.model.Program;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Plans one annotated record and the records inside it, and collects every error on the way. */
public final class Planner {
    /** How often a generic class may hold a larger type of its own kind before it counts as growing without end. */
    private static final int GROWTH_LIMIT = 4;

    private record Use(TypeRef type, Settings settings, Set<ClassId> unwrapped) {}

    private final Program program;
    /** What bears the annotation, which is the root unless it stands for another class. */
    private final Declaration origin;

    private final Declaration root;
    private final Mixins mixins = new Mixins();
    private final List<CompileError> errors;
    private final Map<ClassId, Declaration> declarations = new HashMap<>();
    private final Map<Use, RecordPlan> plans = new HashMap<>();
    private final Deque<TypeRef> enclosing = new ArrayDeque<>();
    private int refusals;
    private @Nullable ClassId mayBeEmpty;

    private Planner(Program program, Declaration origin, List<CompileError> errors) {
        this.program = program;
        this.origin = origin;
        this.root = standsFor(origin)
                .map(id -> program.declaration(id).plus(origin.annotations()))
                .orElse(origin);
        declarations.put(root.id(), root);
        this.errors = errors;
    }

    /** Returns the plan of a record, or else adds to the errors. */
    public static Optional<RecordPlan> plan(Program program, Declaration root, List<CompileError> errors) {
        Planner planner = new Planner(program, root, errors);
        Place place = new Place(root.id().simpleName(), root.site());
        try {
            return Optional.of(planner.root(place));
        } catch (Refusal refusal) {
            planner.report(refusal, place);
            return Optional.empty();
        }
    }

    /** Returns the class that an annotated type names with {@code of}. */
    public static Optional<ClassId> standsFor(Declaration origin) {
        return origin.annotations().classes(ParquetRecord.class, "of").stream()
                .filter(id -> !id.equals(ClassId.of(Void.class)))
                .findFirst();
    }

    private RecordPlan root(Place place) throws Refusal {
        mixins.addAll(program, origin);
        requireUsable(root);
        if (program.scopes(origin).hasHiddenDefaults()) {
            throw new Refusal(Problem.MODULE_HIDDEN_FROM_KSP);
        }
        if (root.kind() != Declaration.Kind.JAVA_RECORD
                && root.kind() != Declaration.Kind.KOTLIN_CLASS
                && hierarchy(root.id()) == null
                && !ClassRules.appliesTo(this, root)) {
            throw new Refusal(Problem.NOT_A_RECORD);
        }
        if (!root.typeParameters().isEmpty()) {
            throw new Refusal(Problem.GENERIC_ROOT);
        }
        TypeRef type = TypeRef.declared(root.id(), List.of());
        requireAccess(type);
        return record(root, type, Settings.DEFAULTS, place);
    }

    RecordPlan record(Declaration declaration, TypeRef type, Settings outer, Place place) throws Refusal {
        boolean isVariant = type.name().equals(mayBeEmpty);
        mayBeEmpty = null;
        Use use = new Use(type, outer, listed("unwrapped"));
        RecordPlan plan = plans.get(use);
        if (plan == null) {
            enter(type);
            try {
                Settings settings = settings(declaration, outer, place);
                Hierarchy hierarchy = hierarchy(type.name());
                plan = hierarchy == null
                        ? components(withProperties(declaration), type, settings, place)
                        : new SealedRules(this, declaration, type, settings, place).plan(hierarchy);
            } finally {
                leave();
            }
            plans.put(use, plan);
        }
        if (plan.columns().isEmpty() && !isVariant) {
            throw new Refusal(Problem.EMPTY, type);
        }
        return plan;
    }

    private Declaration withProperties(Declaration type) throws Refusal {
        return mixins.applyTo(
                ClassRules.appliesTo(this, type) ? ClassRules.declare(this, type, mixins.of(type.id())) : type);
    }

    /** Lets the next record that is planned have no columns if it is this variant, which its name alone stores. */
    void allowEmpty(ClassId variant) {
        mayBeEmpty = variant;
    }

    /** Returns what a sealed type permits. Those of the platform hide their subclasses, and so count as unsealed. */
    @Nullable
    Hierarchy hierarchy(ClassId id) {
        return id.canonicalName().matches("(java|kotlin)\\..*") ? null : program.hierarchy(id);
    }

    private RecordPlan components(Declaration declaration, TypeRef type, Settings settings, Place outer)
            throws Refusal {
        int refusedBefore = refusals;

        List<ColumnPlan> columns = new ArrayList<>();
        ColumnRules rules = new ColumnRules();
        for (Property property : declaration.properties()) {
            TypeRef actual = property.type().substitute(declaration.variablesOf(type));
            // What is wrong with a type argument is the fault of whoever gave it.
            Object site = actual.equals(property.type()) ? property.site() : null;
            Place place = outer.member(type.name().simpleName(), property.name(), site);

            try {
                if (isStored(declaration, property, actual)) {
                    String name = columnName(property, settings);
                    rules.claim(property, name).forEach(refusal -> report(refusal, place));
                    Value value = new ValueRules(this, settings, place).plan(actual);
                    boolean hasDefault = declaration.construction().hasDefaultFor(property);
                    ColumnPlan column = new ColumnPlan(property, name, value, hasDefault, place);
                    ForeignRules.checkComponent(declaration, column);
                    ColumnRules.check(column).forEach(refusal -> report(refusal, place));
                    if (settings.forSpark()) {
                        SparkRules.check(column, columns);
                    }
                    columns.add(column);
                }
            } catch (Refusal refusal) {
                report(refusal, place);
            }
        }
        if (refusals > refusedBefore) {
            throw Refusal.alreadyReported();
        }
        return new RecordPlan(declaration, type, columns);
    }

    private boolean isStored(Declaration owner, Property property, TypeRef actual) throws Refusal {
        if (!property.type().annotations().has(Ignore.class)) {
            return switch (property.kind()) {
                case COMPONENT -> true;
                case HIDDEN_ANNOTATIONS -> throw new Refusal(Problem.HIDDEN_FROM_KSP);
                case UNREADABLE -> throw new Refusal(Problem.UNREADABLE_PARAMETER);
                case DERIVED -> false;
                case OUTSIDE_CONSTRUCTOR -> {
                    if (ForeignRules.hiding(owner, property).isEmpty()) {
                        throw new Refusal(Problem.STATE_OUTSIDE_CONSTRUCTOR);
                    }
                    yield false;
                }
            };
        }
        boolean hasValue = !owner.construction().takes(property)
                || owner.construction().hasDefaultFor(property)
                || actual.isNullable()
                || actual.isPrimitive()
                || property.type().isOptional();
        if (!hasValue) {
            throw new Refusal(Problem.IGNORED_WITHOUT_VALUE, actual);
        }
        return false;
    }

    private static String columnName(Property property, Settings settings) {
        String name = property.type().annotations().getOrDefaults(Column.class).name();
        return name.isEmpty() ? settings.columnName(property.name()) : name;
    }

    Settings settings(Declaration declaration, Settings outer, Place used) {
        Place place =
                declaration.site() == null ? used : new Place(declaration.id().simpleName(), declaration.site());
        StatedSettings stated = stated(declaration);
        List<ConverterDeclaration> converters = new ArrayList<>();
        stated.layers().forEach(layer -> converters.addAll(converters(layer, place)));
        return outer.overriddenBy(stated.merged().getOrDefaults(ParquetRecord.class), converters);
    }

    /** A package and a module speak to the root alone, from which the records inside take their settings. */
    private StatedSettings stated(Declaration declaration) {
        return StatedSettings.of(
                declaration,
                declaration.id().equals(root.id()) ? program.scopes(origin).annotations() : List.of());
    }

    /** Whether a list in the settings of any enclosing record names a class. */
    boolean isListed(String setting, ClassId id) {
        return listed(setting).contains(id);
    }

    private Set<ClassId> listed(String setting) {
        return enclosing.stream()
                .flatMap(outer ->
                        stated(declaration(outer.name())).merged().classes(ParquetRecord.class, setting).stream())
                .collect(Collectors.toSet());
    }

    Program program() {
        return program;
    }

    /** The package of the generated code. */
    String packageName() {
        return origin.id().packageName();
    }

    private List<ConverterDeclaration> converters(Annotations layer, Place place) {
        Map<TypeRef, ConverterDeclaration> bySource = new HashMap<>();
        List<ConverterDeclaration> converters = new ArrayList<>();
        for (ClassId id : layer.classes(ParquetRecord.class, "converters")) {
            ConverterDeclaration converter = program.converter(id);
            converters.add(converter);
            try {
                requireInstance(converter);
                ConverterDeclaration other =
                        bySource.putIfAbsent(converter.source().bare(), converter);
                if (other != null) {
                    throw new Refusal(
                            Problem.DUPLICATE_CONVERTER, other.id().simpleName(), id.simpleName(), other.source());
                }
            } catch (Refusal refusal) {
                report(refusal, place);
            }
        }
        return converters;
    }

    /** Notes that the components of a type are being planned, until {@link #leave}. */
    void enter(TypeRef type) throws Refusal {
        long smaller = enclosing.stream()
                .filter(outer -> outer.name().equals(type.name()) && outer.size() < type.size())
                .count();
        if (smaller >= GROWTH_LIMIT || enclosing.contains(type.bare())) {
            throw new Refusal(Problem.RECURSIVE, type.name().simpleName());
        }
        enclosing.push(type.bare());
    }

    /** Returns an enum's constants, if it is clear that they are to be stored by these names. */
    List<String> constants(Declaration type) throws Refusal {
        if (!isListed("enumsAsDeclared", type.id())) {
            ForeignRules.checkEnum(type);
        }
        return type.constants();
    }

    void leave() {
        enclosing.pop();
    }

    Declaration declaration(ClassId id) {
        return declarations.computeIfAbsent(id, program::declaration);
    }

    ConverterDeclaration converter(ClassId id) throws Refusal {
        return requireInstance(program.converter(id));
    }

    private ConverterDeclaration requireInstance(ConverterDeclaration converter) throws Refusal {
        if (!converter.access().reaches(converter.id(), packageName())) {
            throw new Refusal(Problem.CONVERTER_NOT_CREATABLE, converter.id().simpleName(), packageName());
        }
        return converter;
    }

    /** Refuses the Kotlin classes that look like records but cannot serve as one. */
    void requireUsable(Declaration declaration) throws Refusal {
        ClassId id = declaration.id();
        if (declaration.kind() == Declaration.Kind.KOTLIN_STUB) {
            throw new Refusal(Problem.KOTLIN_NEEDS_KSP, TypeRef.declared(id, List.of()));
        }
        if (declaration.kind() == Declaration.Kind.PRIVATE_CONSTRUCTOR) {
            throw new Refusal(Problem.INACCESSIBLE, id.canonicalName(), packageName());
        }
    }

    /** Checks that generated code can name a type. */
    void requireAccess(TypeRef type) throws Refusal {
        if (type.kind() == TypeRef.Kind.DECLARED) {
            String name = type.name().canonicalName();
            if (!SourceVersion.isName(name)) {
                throw new Refusal(Problem.BAD_NAME, name);
            }
            if (!declaration(type.name()).access().reaches(type.name(), packageName())) {
                throw new Refusal(Problem.INACCESSIBLE, name, packageName());
            }
        }
        for (TypeRef argument : type.arguments()) {
            requireAccess(argument);
        }
    }

    void report(Refusal refusal, Place place) {
        refusals++;
        refusal.at(place).ifPresent(errors::add);
    }
}
