package dev.inlay.processor.plan;

import dev.inlay.annotations.Column;
import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.contract.Variant;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.LogicalType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The calls of the runtime's contract that describe a record. One {@link Target} makes them, for the checks at compile
 * time, and another writes them as source, so what is checked is what will run.
 */
public record MappingDescription<T>(Target<T> target) {
    private static final Map<LogicalType, String> TYPES_WITHOUT_PARAMETERS = Map.of(
            LogicalType.string(), "string",
            LogicalType.enumType(), "enumType",
            LogicalType.json(), "json",
            LogicalType.bson(), "bson",
            LogicalType.float16(), "float16");

    /** Gives each call a meaning. All but the first three methods stand for code that needs the user's classes. */
    public interface Target<T> {
        /** A string, a number, a boolean, one of the runtime's enum constants, or strings as variable arguments. */
        T literal(Object value);

        T callStatic(Class<?> owner, String method, List<T> arguments);

        T call(T receiver, String method, List<T> arguments);

        /** The mapping of a record, with its factory. */
        T define(RecordPlan record, List<T> components);

        /** The mapping of a sealed type. */
        T defineSealed(RecordPlan sealed, T typeColumn, List<T> variants);

        /** The mapping that was defined for a record. */
        T reference(RecordPlan record);

        T enumeration(Value value, ValueShape.Enumeration shape, T logicalType);

        /** The function that allocates an array. */
        T newArray(Value array);

        /** The function that makes a wrapper from what it holds. */
        T wrap(Value wrapper);

        /** What a value that {@linkplain Value#givesNullAMeaning gives null a meaning} is read as in its place. */
        T inPlaceOfNull(Value wrapper);
    }

    public T of(RecordPlan record) {
        if (record.isSealed()) {
            return target.defineSealed(
                    record,
                    component(record.columns().get(0)),
                    record.variants().stream().map(this::variant).toList());
        }
        return target.define(
                record, record.columns().stream().map(this::component).toList());
    }

    T of(Value value) {
        ValueShape shape = value.shape();
        T mapping = switch (shape.kind()) {
            case LEAF -> leaf((ValueShape.Leaf) shape);
            case ENUMERATION -> enumeration(value, (ValueShape.Enumeration) shape);
            case ANNOTATED_GROUP -> mapping(((ValueShape.AnnotatedGroup) shape).mappingFactory(), List.of());
            case SEQUENCE -> sequence(value, (ValueShape.Sequence) shape);
            case ENTRIES -> mapping("map", value.parts().stream().map(this::of).toList());
            case GROUP -> target.reference(((ValueShape.Group) shape).record());
            case CONVERTED, INLINE, MAYBE ->
                target.call(of(value.parts().get(0)), "convert", List.of(target.wrap(value)));
        };
        if (value.givesNullAMeaning()) {
            return target.call(mapping, "whenNull", List.of(target.inPlaceOfNull(value)));
        }
        // What a wrapper holds says for both whether the column may be null.
        return value.type().isNullable() && !(shape instanceof ValueShape.Wrapper)
                ? with(mapping, "nullable")
                : mapping;
    }

    private T variant(VariantPlan plan) {
        ColumnPlan column = plan.column();
        T name = target.literal(plan.name());
        T variant = column == null
                ? target.callStatic(Variant.class, "empty", List.of(name, target.reference(plan.emptyRecord())))
                : target.callStatic(Variant.class, "of", List.of(name, component(column)));
        if (!plan.aliases().isEmpty()) {
            variant = with(variant, "aliases", (Object) plan.aliases().toArray(String[]::new));
        }
        return plan.isFallback() ? with(variant, "fallback") : variant;
    }

    private T component(ColumnPlan column) {
        T component = target.callStatic(
                Component.class,
                "of",
                List.of(target.literal(column.property().name()), target.literal(column.name()), of(column.value())));
        Column options = column.options();
        if (options.aliases().length > 0) {
            component = with(component, "aliases", (Object) options.aliases());
        }
        if (options.fieldId() != Column.NO_FIELD_ID) {
            component = with(component, "fieldId", options.fieldId());
        }
        Encoding encoding = column.encoding();
        if (encoding != null) {
            component = with(component, "encoding", encoding);
        }
        if (options.bloomFilter()) {
            component = with(component, "bloomFilter");
        }
        List<String> literals = column.ifMissing();
        if (literals != null) {
            return with(component, "ifMissing", literals.toArray());
        }
        if (!column.isDefaulted()) {
            return component;
        }
        List<String> constant = ConstantDefault.of(column);
        return constant == null ? with(component, "defaulted") : with(component, "defaultedTo", constant.toArray());
    }

    private T leaf(ValueShape.Leaf leaf) {
        LogicalType type = leaf.logicalType();
        if (leaf.length() > 0) {
            return mapping("fixedBytes", literals(leaf.length()));
        }
        if (leaf.scalar() == Scalar.DURATION) {
            return mapping(type == null ? "durationByDefault" : "duration", literals(leaf.unit()));
        }
        T scalar = target.literal(leaf.scalar());
        return mapping("scalar", type == null ? List.of(scalar) : List.of(scalar, logicalType(type)));
    }

    private T enumeration(Value value, ValueShape.Enumeration shape) {
        return target.enumeration(value, shape, logicalType(shape.logicalType()));
    }

    private T sequence(Value value, ValueShape.Sequence shape) {
        T element = of(shape.element());
        return switch (shape.container()) {
            case LIST -> mapping("list", List.of(element));
            case SET -> mapping("set", List.of(element));
            case ARRAY -> mapping("array", List.of(element, target.newArray(value)));
            case PRIMITIVE_ARRAY -> mapping("primitiveArray", List.of(element));
        };
    }

    private T logicalType(LogicalType type) {
        if (type instanceof LogicalType.DecimalType decimal) {
            return logicalType("decimal", decimal.precision(), decimal.scale());
        }
        if (type instanceof LogicalType.IntType integer) {
            return logicalType("intType", integer.bitWidth(), integer.isSigned());
        }
        if (type instanceof LogicalType.TimeType time) {
            return logicalType("time", time.isAdjustedToUTC(), time.unit());
        }
        if (type instanceof LogicalType.TimestampType timestamp) {
            return logicalType("timestamp", timestamp.isAdjustedToUTC(), timestamp.unit());
        }
        return logicalType(Objects.requireNonNull(TYPES_WITHOUT_PARAMETERS.get(type), () -> "No factory for " + type));
    }

    private T logicalType(String factory, Object... arguments) {
        return target.callStatic(LogicalType.class, factory, literals(arguments));
    }

    private T mapping(String factory, List<T> arguments) {
        return target.callStatic(Mapping.class, factory, arguments);
    }

    private T with(T receiver, String method, Object... arguments) {
        return target.call(receiver, method, literals(arguments));
    }

    private List<T> literals(Object... values) {
        return Stream.of(values).map(target::literal).toList();
    }
}
