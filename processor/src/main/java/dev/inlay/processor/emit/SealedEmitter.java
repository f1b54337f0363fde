package dev.inlay.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.inlay.InvalidValueException;
import dev.inlay.contract.Mapping;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.plan.ColumnPlan;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.processor.plan.VariantPlan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Emits what a sealed type has in place of a record's factory and setters, and the filters that test its variant. */
record SealedEmitter(Unit unit, RecordPlan sealed) {
    /** The runtime picks among the variants' factories, so this class holds only the mapping. */
    TypeSpec mappingHolder() {
        return TypeSpec.classBuilder(unit.factory(sealed))
                .addModifiers(PRIVATE, STATIC, FINAL)
                .addField(FieldSpec.builder(Mapping.class, "MAPPING", STATIC, FINAL)
                        .initializer(new MappingEmitter(unit).record(sealed))
                        .build())
                .build();
    }

    /** Returns the statements that write {@code record} to {@code row}. The fields that they leave unset are null. */
    CodeBlock setters(List<String> indexes, NameAllocator members) {
        // Java refuses to test for a subclass whose type arguments it can tell from those of the sealed type.
        boolean isGeneric = !sealed.type().arguments().isEmpty();
        CodeBlock record = isGeneric ? CodeBlock.of("($T) record", Object.class) : CodeBlock.of("record");
        CodeBlock.Builder code = CodeBlock.builder();
        for (VariantPlan variant : sealed.variants()) {
            NameAllocator locals = members.clone();
            String local = locals.newName("variant");
            CodeBlock test = CodeBlock.of(
                    "$L instanceof $T $N", record, Code.erased(variant.value().type()), local);
            if (code.isEmpty()) {
                code.beginControlFlow("if ($L)", test);
            } else {
                code.nextControlFlow("else if ($L)", test);
            }
            code.addStatement("row.setString($N, $S)", indexes.get(0), variant.name())
                    .add(fields(variant, local, indexes, locals));
        }
        return code.nextControlFlow("else")
                .addStatement(
                        "throw new $T($S, $S + record.getClass().getName() + $S)",
                        InvalidValueException.class,
                        sealed.type().name().simpleName(),
                        "holds ",
                        ", which is newer than the generated code; rebuild from clean")
                .endControlFlow()
                .build();
    }

    private CodeBlock fields(VariantPlan variant, String local, List<String> indexes, NameAllocator locals) {
        CodeBlock value = variant.value().type().arguments().isEmpty()
                ? CodeBlock.of("$N", local)
                : CodeBlock.of("(($T) $N)", Code.type(variant.value().type()), local);
        ColumnPlan column = variant.column();
        if (column == null) {
            return FillEmitter.hasMethod(unit, variant.emptyRecord())
                    ? CodeBlock.of("$N(row, $L);\n", FillEmitter.methodName(unit, variant.emptyRecord()), value)
                    : CodeBlock.of("");
        }
        SetterEmitter setters = new SetterEmitter(unit, locals);
        Slot slot = new Slot("row", indexes.get(sealed.columns().indexOf(column)));
        setters.writeNeverNull(slot, variant.value(), value, column.property().name());
        return setters.code();
    }

    /** Returns a filter such as {@code isClick()} for each variant, and for each sealed type among them. */
    List<MethodSpec> filters(NameAllocator names, boolean isRoot) {
        Map<ClassId, List<String>> members = new LinkedHashMap<>();
        for (VariantPlan variant : sealed.variants()) {
            members.put(variant.value().type().name(), List.of(variant.name()));
            for (ClassId family : variant.families()) {
                members.computeIfAbsent(family, id -> new ArrayList<>()).add(variant.name());
            }
        }
        List<MethodSpec> filters = new ArrayList<>();
        members.forEach((id, variants) ->
                filters.add(MethodSpec.methodBuilder(names.newName("is" + Code.capitalized(id.simpleName())))
                        .addJavadoc("Matches rows in which the value is of this class.\n")
                        .addModifiers(isRoot ? List.of(PUBLIC, STATIC) : List.of(PUBLIC))
                        .returns(FilterPredicate.class)
                        .addStatement("return type().in($L)", Code.strings(variants))
                        .build()));
        return filters;
    }
}
