package dev.inlay.processor.plan;

import dev.inlay.annotations.Convert;
import dev.inlay.annotations.EnumColumn;
import dev.inlay.annotations.IfUnknown;
import dev.inlay.contract.Scalar;
import dev.inlay.metadata.LogicalType;
import dev.inlay.processor.diagnostic.Hints;
import dev.inlay.processor.diagnostic.Place;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.ConverterDeclaration;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Nullness;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.ValueShape.Container;
import dev.inlay.processor.plan.ValueShape.Leaf;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plans the type of one component. Annotations travel inwards with the type, to elements, map values and what a
 * converter stores, until they reach a column; one that stands further in wins.
 */
record ValueRules(Planner planner, Settings settings, Place place) {
    private static final Map<String, Container> COLLECTIONS = Map.of(
            "java.util.List", Container.LIST, "java.util.Collection", Container.LIST, "java.util.Set", Container.SET);

    private static final Map<String, String> PRIMITIVE_OPTIONALS = Map.of(
            "java.util.OptionalInt", "int", "java.util.OptionalLong", "long", "java.util.OptionalDouble", "double");

    private static final Map<String, Integer> KOTLIN_UNSIGNED =
            Map.of("kotlin.UByte", 8, "kotlin.UShort", 16, "kotlin.UInt", 32, "kotlin.ULong", 64);

    Value plan(TypeRef declared) throws Refusal {
        TypeRef type = withElementAnnotations(declared);
        ConverterMatch converter = converterOf(type);
        if (converter != null) {
            return converted(type, converter);
        }
        if (type.arguments().stream().anyMatch(argument -> argument.kind() == TypeRef.Kind.WILDCARD)) {
            throw new Refusal(Problem.WILDCARD, type);
        }
        Value container = container(type);
        if (container != null) {
            return container;
        }
        Value everyday = EverydayTypes.plan(this, type);
        if (everyday != null) {
            return everyday;
        }
        refuseConverter(type);
        Scalar scalar = BuiltInTypes.scalarOf(type);
        if (scalar != null) {
            return new Value(type, new LeafRules(type).leaf(scalar, settings));
        }
        return declared(type);
    }

    /** Java gives an annotation written before {@code Foo[]} to {@code Foo}, though it may be meant for the array. */
    private static TypeRef withElementAnnotations(TypeRef type) {
        return type.kind() == TypeRef.Kind.ARRAY
                ? type.plus(withElementAnnotations(type.arguments().get(0)).annotations())
                : type;
    }

    private @Nullable ConverterMatch converterOf(TypeRef type) throws Refusal {
        List<ClassId> asked = type.annotations().classes(Convert.class, "value");
        List<ConverterDeclaration> candidates =
                asked.isEmpty() ? settings.converters() : List.of(planner.converter(asked.get(0)));
        return ConverterMatch.find(planner.program(), candidates, type);
    }

    void refuseConverter(TypeRef type) throws Refusal {
        List<ClassId> asked = type.annotations().classes(Convert.class, "value");
        if (!asked.isEmpty()) {
            ClassId id = asked.get(0);
            throw new Refusal(
                    Problem.CONVERTER_MISMATCH,
                    id.simpleName(),
                    planner.converter(id).source(),
                    type);
        }
    }

    private Value converted(TypeRef type, ConverterMatch match) throws Refusal {
        planner.requireAccess(type);
        ConverterDeclaration converter = match.applied();
        TypeRef stored = converter
                .stored()
                .plus(type.annotations().without(Convert.class))
                .with(type.nullness());
        Value inner;
        if (match.appliesInside()) {
            planner.enter(type);
            try {
                inner = plan(stored);
            } finally {
                planner.leave();
            }
        } else {
            inner = new ValueRules(planner, settings.without(match.declared()), place).plan(stored);
        }
        refuseSecondNull(converter.stored(), inner);
        return new Value(type, new ValueShape.Converted(converter, inner));
    }

    /** Returns a stored type that may be null just if the type for which it stands may. */
    static TypeRef inPlaceOf(TypeRef type, TypeRef stored) {
        return type.isNullable() ? stored.boxed().with(Nullness.NULLABLE) : stored.with(Nullness.NON_NULL);
    }

    /** The name by which generated code reports a value that it refuses. */
    String field() {
        return place.label();
    }

    /** Plans an array, a collection, a map or an optional, and returns null for any other type. */
    @Nullable
    Value container(TypeRef type) throws Refusal {
        String name = type.name().canonicalName();
        if (type.kind() == TypeRef.Kind.ARRAY) {
            return BuiltInTypes.scalarOf(type) == null ? array(type) : null;
        }
        Container collection = COLLECTIONS.get(name);
        if (collection != null) {
            return sequence(type, collection, plan(argument(type, 0)));
        }
        String primitive = PRIMITIVE_OPTIONALS.get(name);
        if (primitive != null) {
            return maybe(type, TypeRef.primitive(primitive).boxed().plus(type.annotations()));
        }
        return switch (name) {
            case "java.util.Optional" -> maybe(type, argument(type, 0));
            case "java.util.Map" -> map(type);
            default -> null;
        };
    }

    static TypeRef argument(TypeRef container, int index) throws Refusal {
        if (container.arguments().isEmpty()) {
            throw new Refusal(Problem.RAW, container);
        }
        TypeRef argument = container.arguments().get(index);
        return argument.plus(container.annotations()).plus(argument.annotations());
    }

    private Value array(TypeRef type) throws Refusal {
        TypeRef element = argument(type, 0);
        if (!element.isPrimitive()) {
            return sequence(type, Container.ARRAY, plan(element));
        }
        refuseConverter(type);
        Value number = new ValueRules(planner, Settings.DEFAULTS, place).plan(element);
        return sequence(type, Container.PRIMITIVE_ARRAY, number);
    }

    private static Value sequence(TypeRef type, Container container, Value element) {
        return new Value(type, new ValueShape.Sequence(container, element));
    }

    private Value map(TypeRef type) throws Refusal {
        TypeRef valueType = argument(type, 1);
        TypeRef keyType = type.arguments().get(0);
        Value key = plan(keyType.with(Nullness.NON_NULL));
        boolean saysNullable = Nullness.statedBy(keyType.annotations(), Nullness.NON_NULL) == Nullness.NULLABLE;
        if (saysNullable || key.stored().type().isNullable()) {
            throw new Refusal(Problem.NULLABLE_KEY, type);
        }
        Value value = plan(valueType);
        return new Value(type, new ValueShape.Entries(key, value));
    }

    private Value maybe(TypeRef type, TypeRef content) throws Refusal {
        Value inner = plan(content.with(Nullness.NULLABLE));
        refuseSecondNull(type, inner);
        return new Value(type, new ValueShape.Maybe(inner));
    }

    static void refuseSecondNull(TypeRef type, Value inner) throws Refusal {
        if (inner.givesNullAMeaning()) {
            throw new Refusal(Problem.TWO_KINDS_OF_NULL, type);
        }
    }

    private Value declared(TypeRef type) throws Refusal {
        String name = type.name().canonicalName();
        ValueShape.AnnotatedGroup builtIn = BuiltInTypes.groupOf(type);
        if (builtIn != null) {
            new LeafRules(type).allow(List.of());
            return new Value(type, builtIn);
        }
        Declaration declaration = planner.declaration(type.name());
        Integer bits = KOTLIN_UNSIGNED.get(name);
        if (bits != null && declaration.kind() == Declaration.Kind.VALUE_CLASS) {
            return unsigned(type, declaration, bits);
        }
        KotlinTypes.Counterpart counterpart = KotlinTypes.counterpartOf(type.name());
        if (counterpart != null && declaration.kind() != Declaration.Kind.KOTLIN_STUB) {
            TypeRef java =
                    new TypeRef(type.kind(), counterpart.java(), type.arguments(), type.nullness(), type.annotations());
            return new Value(type, new ValueShape.Inline(declaration, plan(java)));
        }
        Value member = new WrapperRules(this, type, declaration).plan();
        if (member != null) {
            return member;
        }
        planner.requireUsable(declaration);
        boolean isSealed = planner.hierarchy(type.name()) != null;
        boolean isClass = !isSealed && ClassRules.appliesTo(planner, declaration);
        if (declaration.kind() == Declaration.Kind.OTHER && !isSealed && !isClass) {
            throw new Refusal(Problem.UNSUPPORTED, type, BuiltInTypes.insteadOf(name));
        }
        planner.requireAccess(type);
        if (type.arguments().size() != declaration.typeParameters().size()) {
            throw new Refusal(Problem.RAW, type);
        }
        if (isSealed) {
            return sealed(type, declaration);
        } else if (isClass) {
            return group(type, declaration);
        }
        return switch (declaration.kind()) {
            case ENUM -> enumeration(type, planner.constants(declaration));
            case VALUE_CLASS -> inline(type, declaration);
            case JAVA_RECORD, KOTLIN_CLASS -> group(type, declaration);
            case PRIVATE_CONSTRUCTOR, KOTLIN_STUB, OTHER -> throw new IllegalStateException(type + " was not refused");
        };
    }

    private Value sealed(TypeRef type, Declaration declaration) throws Refusal {
        new LeafRules(type).allow(List.of(IfUnknown.class));
        TypeRef plain = TypeRef.declared(type.name(), type.arguments())
                .plus(type.annotations().only(IfUnknown.class));
        return new Value(type, new ValueShape.Group(planner.record(declaration, plain, settings, place)));
    }

    private Value group(TypeRef type, Declaration declaration) throws Refusal {
        new LeafRules(type).allow(List.of());
        TypeRef plain = new TypeRef(type.kind(), type.name(), type.arguments(), Nullness.NON_NULL, Annotations.NONE);
        RecordPlan record = planner.record(declaration, plain, settings, place);
        return new Value(type, new ValueShape.Group(record));
    }

    private static Value enumeration(TypeRef type, List<String> constants) throws Refusal {
        new LeafRules(type).allow(List.of(EnumColumn.class, IfUnknown.class));
        String fallback = fallback(type, constants);
        LogicalType column = type.annotations().has(EnumColumn.class) ? LogicalType.enumType() : LogicalType.string();
        return new Value(type, new ValueShape.Enumeration(column, constants, fallback));
    }

    static @Nullable String fallback(TypeRef type, List<String> constants) throws Refusal {
        IfUnknown unknown = type.annotations().get(IfUnknown.class);
        String fallback = unknown == null ? null : unknown.value();
        if (fallback != null && !constants.contains(fallback)) {
            String hint = Hints.nearest(fallback, constants, "add it");
            throw new Refusal(Problem.UNKNOWN_CONSTANT, type, fallback, hint);
        }
        return fallback;
    }

    private Value inline(TypeRef type, Declaration valueClass) throws Refusal {
        Property property = valueClass.properties().get(0);
        if (property.kind() != Property.Kind.COMPONENT) {
            throw new Refusal(Problem.UNSUPPORTED, type, "make its property public, or store it with @Convert");
        }
        TypeRef wrapped =
                property.type().substitute(valueClass.variablesOf(type)).plus(type.annotations());
        if (type.isNullable() && wrapped.isNullable()) {
            throw new Refusal(Problem.TWO_KINDS_OF_NULL, type);
        }
        planner.enter(type);
        try {
            Value inner = plan(type.isNullable() ? wrapped.boxed().with(Nullness.NULLABLE) : wrapped);
            if (type.isNullable() || wrapped.isNullable()) {
                refuseSecondNull(type, inner);
            }
            return new Value(type, new ValueShape.Inline(valueClass, inner));
        } finally {
            planner.leave();
        }
    }

    private static Value unsigned(TypeRef type, Declaration valueClass, int bits) throws Refusal {
        new LeafRules(type).allow(List.of());
        Scalar scalar = bits == Long.SIZE ? Scalar.UNSIGNED_LONG : bits == Integer.SIZE ? Scalar.LONG : Scalar.INT;
        TypeRef number = TypeRef.primitive(scalar == Scalar.INT ? "int" : "long");
        Value inner = new Value(
                type.isNullable() ? number.boxed().with(Nullness.NULLABLE) : number,
                Leaf.of(scalar, LogicalType.intType(bits, false)));
        return new Value(type, new ValueShape.Inline(valueClass, inner));
    }
}
