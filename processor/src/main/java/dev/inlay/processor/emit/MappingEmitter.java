package dev.inlay.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.inlay.contract.EnumCodes;
import dev.inlay.contract.Mapping;
import dev.inlay.processor.plan.Adapter;
import dev.inlay.processor.plan.MappingDescription;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.processor.plan.Value;
import dev.inlay.processor.plan.ValueShape;
import java.util.List;
import java.util.Optional;

/** Writes the calls of a {@link MappingDescription} as the expression that describes a record to the runtime. */
record MappingEmitter(Unit unit) implements MappingDescription.Target<CodeBlock> {
    CodeBlock record(RecordPlan record) {
        return new MappingDescription<>(this).of(record);
    }

    @Override
    public CodeBlock literal(Object value) {
        if (value instanceof String[] texts) {
            return Code.strings(List.of(texts));
        }
        return value instanceof Enum<?> constant
                ? Code.constant(constant)
                : CodeBlock.of(value instanceof String ? "$S" : "$L", value);
    }

    @Override
    public CodeBlock callStatic(Class<?> owner, String method, List<CodeBlock> arguments) {
        return call(CodeBlock.of("$T", owner), method, arguments);
    }

    @Override
    public CodeBlock call(CodeBlock receiver, String method, List<CodeBlock> arguments) {
        return CodeBlock.of("$L.$N($L)", receiver, method, CodeBlock.join(arguments, ", "));
    }

    @Override
    public CodeBlock define(RecordPlan record, List<CodeBlock> components) {
        return CodeBlock.of(
                "$T.record(\n$>$>$S,\nnew $T()$L$L)$<$<",
                Mapping.class,
                record.type().name().simpleName(),
                unit.factory(record),
                components.isEmpty() ? "" : ",\n",
                CodeBlock.join(components, ",\n"));
    }

    @Override
    public CodeBlock defineSealed(RecordPlan sealed, CodeBlock typeColumn, List<CodeBlock> variants) {
        return CodeBlock.of(
                "$T.sealed(\n$>$>$S,\n$L,\n$L)$<$<",
                Mapping.class,
                sealed.type().name().simpleName(),
                typeColumn,
                CodeBlock.join(variants, ",\n"));
    }

    @Override
    public CodeBlock reference(RecordPlan record) {
        return CodeBlock.of("$T.MAPPING", unit.factory(record));
    }

    @Override
    public CodeBlock enumeration(Value value, ValueShape.Enumeration shape, CodeBlock logicalType) {
        TypeName type = Code.type(value.type());
        String fallback = shape.fallback();
        return CodeBlock.of(
                "$T.enumeration($L, $T.values(), $L)",
                Mapping.class,
                logicalType,
                type,
                fallback == null ? "null" : CodeBlock.of("$T.valueOf($S)", type, fallback));
    }

    @Override
    public CodeBlock newArray(Value array) {
        return unit.functions().newArray("New" + Code.word(array.type()), Code.erased(array.type()));
    }

    @Override
    public CodeBlock wrap(Value wrapper) {
        ValueShape shape = wrapper.shape();
        TypeName stored = Code.type(wrapper.parts().get(0).type().boxed());
        if (shape instanceof ValueShape.Coded coded) {
            TypeName type = Code.type(wrapper.type());
            return CodeBlock.of(
                    "new $T($T.values(), $L, $L)",
                    Code.generic(EnumCodes.class, type),
                    type,
                    unit.functions().of("From" + Code.word(wrapper.type()), type, value -> unit.unwrap(wrapper, value)),
                    coded.fallback() == null ? "null" : CodeBlock.of("$T.valueOf($S)", type, coded.fallback()));
        }
        if (shape instanceof ValueShape.Adapted adapted) {
            Adapter.Call call = adapted.adapter().fromStored();
            return unit.functions().of("To" + Code.word(wrapper.type()), stored, value -> Code.call(call, value));
        }
        return switch (shape.kind()) {
            case CONVERTED ->
                function(
                        wrapper,
                        stored,
                        CodeBlock.of("$L.fromColumn", unit.converter(((ValueShape.Converted) shape).converter())));
            case INLINE -> function(wrapper, ClassName.OBJECT, unit.bridge().wrapper((ValueShape.Inline) shape));
            case MAYBE ->
                wrapper.type().arguments().isEmpty()
                        ? function(wrapper, stored, CodeBlock.of("$T.of", Code.erased(wrapper.type())))
                        : function(wrapper, ClassName.OBJECT, CodeBlock.of("$T.ofNullable", Optional.class));
            case LEAF, ENUMERATION, ANNOTATED_GROUP, SEQUENCE, ENTRIES, GROUP ->
                throw new IllegalArgumentException(wrapper.type() + " wraps nothing");
        };
    }

    @Override
    public CodeBlock inPlaceOfNull(Value wrapper) {
        ValueShape shape = wrapper.shape();
        return switch (shape.kind()) {
            case MAYBE -> CodeBlock.of("$T.empty()", Code.erased(wrapper.type()));
            case INLINE -> {
                ValueShape.Inline inline = (ValueShape.Inline) shape;
                Object held = inline.inner().givesNullAMeaning() ? inPlaceOfNull(inline.inner()) : "null";
                yield CodeBlock.of("$L($L)", unit.bridge().wrapper(inline), held);
            }
            case LEAF, ENUMERATION, ANNOTATED_GROUP, SEQUENCE, ENTRIES, GROUP, CONVERTED ->
                throw new IllegalArgumentException(wrapper.type() + " gives null no meaning");
        };
    }

    private CodeBlock function(Value result, TypeName argument, CodeBlock method) {
        String hint = "To" + Code.word(result.type());
        return unit.functions().of(hint, argument, stored -> CodeBlock.of("$L($L)", method, stored));
    }
}
