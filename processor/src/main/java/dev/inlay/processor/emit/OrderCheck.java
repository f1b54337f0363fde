package dev.inlay.processor.emit;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.inlay.contract.ComponentOrder;
import dev.inlay.contract.Components;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Getter;
import dev.inlay.processor.plan.ColumnPlan;
import dev.inlay.processor.plan.RecordPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Emits the methods that keep stale code from filling a record of another module in the wrong order. They compare
 * what is read, since made-up values might not pass the constructor. {@link ComponentOrder} judges a difference.
 */
final class OrderCheck {
    private final Unit unit;
    private final RecordPlan record;
    private final FactoryEmitter factory;
    private final TypeName type;
    /** The parameters that could change places with another, and leave the constructor's signature as it is. */
    private final List<Input> swappable;

    OrderCheck(Unit unit, RecordPlan record, FactoryEmitter factory) {
        this.unit = unit;
        this.record = record;
        this.factory = factory;
        this.type = Code.type(record.type());
        Declaration declaration = record.declaration();
        boolean mayChangeAlone =
                declaration.site() == null && !declaration.id().canonicalName().matches("(java|kotlin)\\..*");
        List<String> erasures = record.inputs().stream().map(this::erasure).toList();
        // The descriptor of such a parameter need not be the one that the primary constructor has.
        boolean isUnsure = record.inputs().stream().anyMatch(p -> p.isValueClass() && p.hasDefault());
        this.swappable = IntStream.range(0, erasures.size())
                .filter(p -> mayChangeAlone && (isUnsure || Collections.frequency(erasures, erasures.get(p)) > 1))
                .mapToObj(record.inputs()::get)
                .filter(input -> !declaration.construction().setsByName(input))
                .toList();
    }

    boolean isNeeded() {
        return swappable.stream().anyMatch(this::isStored);
    }

    /** The statement that checks a batch of records. */
    CodeBlock call() {
        return CodeBlock.of(isNeeded() ? "checkOrder(columns, records);\n" : "");
    }

    List<MethodSpec> methods() {
        return isNeeded() ? List.of(checkOrder(), checkCopy(), swappableOf()) : List.of();
    }

    private MethodSpec checkOrder() {
        MethodSpec.Builder method =
                method("checkOrder").addParameter(Components.class, "columns").addParameter(Object[].class, "records");
        List<CodeBlock> differences = new ArrayList<>();
        for (Input parameter : stored()) {
            method.addCode(factory.arraysOf(record.columnOf(parameter)));
            differences.add(
                    factory.isDefaulted(parameter)
                            ? CodeBlock.of("(!$L && $L)", factory.isOmitted(parameter), differs(parameter))
                            : differs(parameter));
        }
        return method.beginControlFlow("for (int i = 0; i < records.length; i++)")
                .beginControlFlow("if (columns.isPresent(i))")
                .addStatement("$1T record = ($1T) records[i]", type)
                .beginControlFlow("if ($L)", CodeBlock.join(differences, "\n        || "))
                .addStatement("checkCopy(record)")
                .endControlFlow()
                .endControlFlow()
                .endControlFlow()
                .build();
    }

    private CodeBlock differs(Input parameter) {
        CodeBlock given = factory.argument(parameter);
        TypeName declared = Code.type(parameter.type());
        if (declared.equals(TypeName.DOUBLE) || declared.equals(TypeName.FLOAT)) {
            return CodeBlock.of("$T.compare($L, $L) != 0", declared.box(), given, get(parameter));
        }
        return declared.isPrimitive()
                ? CodeBlock.of("$L != $L", given, get(parameter))
                : CodeBlock.of("$T.differs($L, $L)", ComponentOrder.class, given, get(parameter));
    }

    private MethodSpec checkCopy() {
        List<Input> passed = record.inputs().stream()
                .filter(parameter -> isCompared(parameter) || !record.isLeftToDefault(parameter))
                .toList();
        return method("checkCopy")
                .addParameter(type, "record")
                .addStatement("$1T copy = ($1T) $2L", type, factory.construction(passed, this::copied))
                .addStatement(
                        "$T.check($S, swappableOf(record), swappableOf(copy), $L)",
                        ComponentOrder.class,
                        record.declaration().id().canonicalName(),
                        Code.strings(stored().stream().map(Input::name).toList()))
                .build();
    }

    private CodeBlock copied(Input parameter) {
        if (isStored(parameter)) {
            return factory.asArgument(column(parameter).value(), get(parameter));
        }
        return isCompared(parameter) ? get(parameter) : factory.argument(parameter);
    }

    private MethodSpec swappableOf() {
        List<Input> compared = new ArrayList<>(stored());
        swappable.stream().filter(p -> isCompared(p) && !isStored(p)).forEach(compared::add);
        CodeBlock values = compared.stream().map(this::get).collect(CodeBlock.joining(",$W"));
        return method("swappableOf")
                .returns(Object[].class)
                .addParameter(type, "record")
                .addStatement("return new $T[] {$L}", Object.class, values)
                .build();
    }

    private CodeBlock get(Input parameter) {
        Instances instances = new Instances(unit, record);
        return isStored(parameter) ? instances.get(column(parameter)) : instances.get(parameter.property());
    }

    private List<Input> stored() {
        return swappable.stream().filter(this::isStored).toList();
    }

    private boolean isCompared(Input parameter) {
        return swappable.contains(parameter)
                && (isStored(parameter) || parameter.property().getter().kind() == Getter.Kind.METHOD);
    }

    private boolean isStored(Input parameter) {
        return record.columnOf(parameter) >= 0;
    }

    private ColumnPlan column(Input parameter) {
        return record.columns().get(record.columnOf(parameter));
    }

    /** As declared, where all type variables are alike, whatever this use puts in their place. */
    private String erasure(Input parameter) {
        return parameter.descriptor().isEmpty() ? Code.erased(parameter.type()).toString() : parameter.descriptor();
    }

    private static MethodSpec.Builder method(String name) {
        return MethodSpec.methodBuilder(name).addModifiers(PRIVATE, STATIC);
    }
}
