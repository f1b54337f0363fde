package dev.inlay.processor.emit;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import dev.inlay.InvalidValueException;
import dev.inlay.contract.RebuiltValues;
import dev.inlay.contract.Scalar;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Declaration.Trait;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.ColumnPlan;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.processor.plan.Value;
import dev.inlay.processor.plan.ValueShape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Emits the method that rejects an instance which would be read back as another: one of a subclass, or one that its own
 * constructor does not give again from the stored values. A plain record needs none.
 */
final class StateCheckEmitter {
    private static final AnnotationSpec UNCHECKED = AnnotationSpec.builder(SuppressWarnings.class)
            .addMember("value", "$S", "unchecked")
            .build();

    private final Unit unit;
    private final RecordPlan record;
    private final Declaration declaration;
    private final Instances instances;
    private final NameAllocator locals;
    private final CodeBlock.Builder code = CodeBlock.builder();

    StateCheckEmitter(Unit unit, RecordPlan record, NameAllocator locals) {
        this.unit = unit;
        this.record = record;
        this.declaration = record.declaration();
        this.instances = new Instances(unit, record);
        this.locals = locals;
    }

    Optional<MethodSpec> method() {
        if (declaration.has(Trait.OPEN)) {
            code.beginControlFlow("if (record.getClass() != $T.class)", Code.erased(record.type()))
                    .addStatement(
                            "throw new $T($S, $S + record.getClass().getName() + $S)",
                            InvalidValueException.class,
                            declaration.id().simpleName(),
                            "holds the subclass ",
                            ", which would be read back as its base class; copy it into one, or use @Convert")
                    .endControlFlow();
        }
        if (declaration.has(Trait.KEEPS_UNKNOWN_FIELDS)) {
            refuseUnknownFields();
        }
        if (declaration.has(Trait.MAY_CHANGE_VALUES) || !record.derived().isEmpty()) {
            rebuildAndCompare();
        }
        return code.isEmpty()
                ? Optional.empty()
                : Optional.of(MethodSpec.methodBuilder("check" + unit.records().get(record))
                        .addAnnotations(record.type().arguments().isEmpty() ? List.of() : List.of(UNCHECKED))
                        .addModifiers(PRIVATE, STATIC)
                        .addParameter(Code.type(record.type()), "record")
                        .addCode(code.build())
                        .build());
    }

    /** Setting a constant that the class does not know throws, so making the message again shows those too. */
    private void refuseUnknownFields() {
        CodeBlock values = record.columns().stream().map(instances::get).collect(CodeBlock.joining(",$W"));
        String rebuilt = locals.newName("rebuilt");
        boolean ignoresNone =
                record.columns().size() == declaration.properties().size();
        code.addStatement("var $N = $L", rebuilt, instances.remake(record.inputs(), values))
                .beginControlFlow(
                        ignoresNone
                                ? "if (!record.equals($N))"
                                : "if (!record.getUnknownFields().equals($N.getUnknownFields()))",
                        rebuilt)
                .addStatement(
                        "throw new $T($S, $S)",
                        InvalidValueException.class,
                        declaration.id().simpleName(),
                        "holds fields that its class does not know, which would be lost; generate the class again, or discard them")
                .endControlFlow();
    }

    private void rebuildAndCompare() {
        Map<String, String> variables = new LinkedHashMap<>();
        for (ColumnPlan column : record.columns()) {
            remember(variables, column.property(), instances.get(column));
        }
        record.derived().forEach(property -> remember(variables, property, instances.get(property)));
        List<Input> passed = new ArrayList<>();
        List<CodeBlock> arguments = new ArrayList<>();
        for (Input parameter : record.inputs()) {
            String variable = variables.get(parameter.name());
            if (variable != null || !parameter.hasDefault()) {
                passed.add(parameter);
                arguments.add(
                        variable == null ? FactoryEmitter.ignored(parameter.type()) : CodeBlock.of("$N", variable));
            }
        }
        code.addStatement("record = $L", instances.remake(passed, CodeBlock.join(arguments, ", ")));
        for (ColumnPlan column : record.columns()) {
            if (declaration.has(Trait.MAY_CHANGE_VALUES) && isComparable(column.value(), true)) {
                compare(
                        variables,
                        column.property(),
                        instances.get(column),
                        "would be read back as another value, as its constructor or accessor changes it each time;"
                                + " move that step to a factory method");
            }
        }
        for (Property property : record.derived()) {
            compare(
                    variables,
                    property,
                    instances.get(property),
                    "is not stored, and would be read back as another value; move it into the constructor, or mark it"
                            + " @Ignore");
        }
    }

    private void remember(Map<String, String> variables, Property property, CodeBlock value) {
        String variable = locals.newName(property.name());
        variables.put(property.name(), variable);
        code.addStatement("var $N = $L", variable, value);
    }

    private void compare(Map<String, String> variables, Property property, CodeBlock rebuilt, String reason) {
        String before = variables.get(property.name());
        boolean isExact = property.type().isPrimitive()
                && !List.of("float", "double").contains(property.type().toString());
        code.beginControlFlow(
                        "if ($L)",
                        isExact
                                ? CodeBlock.of("$N != $L", before, rebuilt)
                                : CodeBlock.of("!$T.isSame($N, $L)", RebuiltValues.class, before, rebuilt))
                .addStatement(
                        "throw new $T($S, $S)",
                        InvalidValueException.class,
                        declaration.id().simpleName() + "." + property.name(),
                        reason)
                .endControlFlow();
    }

    /** Whether a copy of a value equals it. An array's does only where {@link RebuiltValues} reaches it. */
    private static boolean isComparable(Value value, boolean reachesArrays) {
        ValueShape shape = value.shape();
        return switch (shape.kind()) {
            case LEAF -> reachesArrays || ((ValueShape.Leaf) shape).scalar() != Scalar.BYTES;
            case ENUMERATION -> true;
            case ANNOTATED_GROUP, CONVERTED -> false;
            case SEQUENCE ->
                value.type().kind() == TypeRef.Kind.ARRAY
                        ? reachesArrays && hasComparableParts(value, true)
                        : List.of("List", "Set").contains(value.type().name().simpleName())
                                && hasComparableParts(value, false);
            case GROUP ->
                ((ValueShape.Group) shape).record().declaration().has(Trait.EQUAL_BY_VALUE)
                        && hasComparableParts(value, false);
            case ENTRIES, INLINE, MAYBE -> hasComparableParts(value, false);
        };
    }

    private static boolean hasComparableParts(Value value, boolean reachesArrays) {
        return value.parts().stream().allMatch(part -> isComparable(part, reachesArrays));
    }
}
