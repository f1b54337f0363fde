package dev.inlay.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.inlay.annotations.Column;
import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.LogicalType;
import dev.inlay.processor.plan.ColumnPlan;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.processor.plan.Value;
import dev.inlay.processor.plan.ValueShape;
import java.util.List;
import java.util.Locale;

/** Emits the expression that describes a record to the runtime. */
record MappingEmitter(Unit unit) {
    CodeBlock record(RecordPlan record) {
        CodeBlock.Builder code = CodeBlock.builder()
                .add(
                        "$T.record(\n$>$>$S,\nnew $T()",
                        Mapping.class,
                        record.type().name().simpleName(),
                        unit.factory(record));
        record.columns().forEach(column -> code.add(",\n$L", component(column)));
        return code.add(")$<$<").build();
    }

    private CodeBlock component(ColumnPlan column) {
        CodeBlock.Builder code = CodeBlock.builder()
                .add(
                        "$T.of($S, $S, $L)",
                        Component.class,
                        column.property().name(),
                        column.name(),
                        mapping(column.value()));
        Column options = column.options();
        if (options.aliases().length > 0) {
            code.add(".aliases($L)", Code.strings(List.of(options.aliases())));
        }
        if (options.fieldId() != Column.NO_FIELD_ID) {
            code.add(".fieldId($L)", options.fieldId());
        }
        Encoding encoding = column.encoding();
        if (encoding != null) {
            code.add(".encoding($L)", Code.constant(encoding));
        }
        if (options.bloomFilter()) {
            code.add(".bloomFilter()");
        }
        List<String> literals = column.ifMissing();
        if (literals != null) {
            code.add(".ifMissing($L)", Code.strings(literals));
        } else if (column.isDefaulted()) {
            code.add(".defaulted()");
        }
        return code.build();
    }

    private CodeBlock mapping(Value value) {
        if (value.shape() instanceof ValueShape.Wrapper wrapper) {
            return CodeBlock.of("$L$L", mapping(wrapper.inner()), conversion(value, wrapper));
        }
        return CodeBlock.of(value.type().isNullable() ? "$L.nullable()" : "$L", required(value));
    }

    private CodeBlock conversion(Value value, ValueShape.Wrapper wrapper) {
        TypeName stored = Code.type(wrapper.inner().type().boxed());
        if (wrapper instanceof ValueShape.Inline inline) {
            String wrap = unit.bridge().wrapper(inline);
            CodeBlock convert = convert(
                    value, ClassName.OBJECT, CodeBlock.of("$T.$N", unit.bridge().name(), wrap));
            return value.givesNullAMeaning()
                    ? CodeBlock.of(
                            "$L.whenNull($T.$N(null))", convert, unit.bridge().name(), wrap)
                    : convert;
        }
        if (wrapper instanceof ValueShape.Converted converted) {
            return convert(value, stored, CodeBlock.of("$L.fromColumn", unit.converter(converted.converter())));
        }
        TypeName optional = Code.erased(value.type());
        CodeBlock convert = value.type().arguments().isEmpty()
                ? convert(value, stored, CodeBlock.of("$T.of", optional))
                : convert(value, ClassName.OBJECT, CodeBlock.of("$T.ofNullable", optional));
        return CodeBlock.of("$L.whenNull($T.empty())", convert, optional);
    }

    private CodeBlock convert(Value result, TypeName argument, CodeBlock method) {
        String hint = "To" + Code.word(result.type());
        return CodeBlock.of(
                ".convert($L)", unit.functions().of(hint, argument, stored -> CodeBlock.of("$L($L)", method, stored)));
    }

    private CodeBlock required(Value value) {
        ValueShape shape = value.shape();
        if (shape instanceof ValueShape.Leaf leaf) {
            return leaf(leaf);
        }
        if (shape instanceof ValueShape.Enumeration enumeration) {
            String fallback = enumeration.fallback();
            return CodeBlock.of(
                    "$T.enumeration($L, $T.values(), $L)",
                    Mapping.class,
                    logicalType(enumeration.logicalType()),
                    Code.type(value.type()),
                    fallback == null ? "null" : CodeBlock.of("$T.valueOf($S)", Code.type(value.type()), fallback));
        }
        if (shape instanceof ValueShape.Sequence sequence) {
            CodeBlock element = mapping(sequence.element());
            return switch (sequence.container()) {
                case LIST -> call("list", element);
                case SET -> call("set", element);
                case ARRAY ->
                    call(
                            "array",
                            CodeBlock.of(
                                    "$L, $L",
                                    element,
                                    unit.functions()
                                            .newArray("New" + Code.word(value.type()), Code.erased(value.type()))));
                case PRIMITIVE_ARRAY -> call("primitiveArray", element);
            };
        }
        if (shape instanceof ValueShape.Entries map) {
            return call("map", CodeBlock.of("$L, $L", mapping(map.key()), mapping(map.value())));
        }
        return shape instanceof ValueShape.Group group
                ? CodeBlock.of("$T.MAPPING", unit.factory(group.record()))
                : call(((ValueShape.AnnotatedGroup) shape).mappingFactory(), "");
    }

    private static CodeBlock leaf(ValueShape.Leaf leaf) {
        if (leaf.length() > 0) {
            return call("fixedBytes", leaf.length());
        }
        if (leaf.scalar() == Scalar.DURATION) {
            return call(leaf.logicalType() == null ? "durationByDefault" : "duration", Code.constant(leaf.unit()));
        }
        CodeBlock scalar = Code.constant(leaf.scalar());
        LogicalType type = leaf.logicalType();
        return call("scalar", type == null ? scalar : CodeBlock.of("$L, $L", scalar, logicalType(type)));
    }

    private static CodeBlock call(String factory, Object arguments) {
        return CodeBlock.of("$T.$L($L)", Mapping.class, factory, arguments);
    }

    private static CodeBlock logicalType(LogicalType type) {
        if (type instanceof LogicalType.DecimalType decimal) {
            return logicalType("decimal", decimal.precision(), decimal.scale());
        }
        if (type instanceof LogicalType.IntType integer) {
            return logicalType("intType", integer.bitWidth(), integer.isSigned());
        }
        if (type instanceof LogicalType.TimeType time) {
            return logicalType("time", time.isAdjustedToUTC(), Code.constant(time.unit()));
        }
        if (type instanceof LogicalType.TimestampType timestamp) {
            return logicalType("timestamp", timestamp.isAdjustedToUTC(), Code.constant(timestamp.unit()));
        }
        String factory = type.equals(LogicalType.enumType())
                ? "enumType"
                : type.toString().toLowerCase(Locale.ROOT);
        return CodeBlock.of("$T.$L()", LogicalType.class, factory);
    }

    private static CodeBlock logicalType(String factory, Object first, Object second) {
        return CodeBlock.of("$T.$L($L, $L)", LogicalType.class, factory, first, second);
    }
}
