package dev.inlay.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.ColumnPlan;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.processor.plan.Shape;
import dev.inlay.processor.plan.Value;
import dev.inlay.record.mapping.Components;
import dev.inlay.record.mapping.DefaultArguments;
import dev.inlay.record.mapping.Mapping;
import dev.inlay.record.mapping.RecordFactory;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Emits the class that holds a record's mapping, and calls its constructor in a loop over column arrays. */
final class FactoryEmitter {
    /** In a wider record, a second array for each component would make the loop too long for HotSpot to compile. */
    private static final int MOST_POOLED_COLUMNS = 64;

    private final Unit unit;
    private final RecordPlan record;
    private final List<String> arrays;
    /** By column, the variable that holds the indexes into its pool of objects. */
    private final Map<Integer, String> indexes = new HashMap<>();

    FactoryEmitter(Unit unit, RecordPlan record) {
        this.unit = unit;
        this.record = record;
        NameAllocator locals = unit.newScope();
        List.of("columns", "records", "i", "omitted", "DEFAULTS").forEach(locals::newName);
        this.arrays = record.columns().stream()
                .map(column -> locals.newName(column.property().name()))
                .toList();
        for (int c = 0; c < arrays.size() && arrays.size() <= MOST_POOLED_COLUMNS; c++) {
            Value value = record.columns().get(c).value();
            if (!slotType(value).isPrimitive()
                    && (value.shape() instanceof Shape.Leaf || value.shape() instanceof Shape.Enumeration)) {
                indexes.put(c, locals.newName(arrays.get(c) + "At"));
            }
        }
    }

    TypeSpec emit() {
        TypeSpec.Builder factory = TypeSpec.classBuilder(unit.factory(record))
                .addModifiers(PRIVATE, STATIC, FINAL)
                .addSuperinterface(RecordFactory.class)
                .addField(FieldSpec.builder(Mapping.class, "MAPPING", STATIC, FINAL)
                        .initializer(new MappingEmitter(unit).record(record))
                        .build());
        MethodSpec.Builder create = MethodSpec.methodBuilder("create")
                .addAnnotation(Override.class)
                .addModifiers(PUBLIC)
                .addParameter(Components.class, "columns")
                .addParameter(Object[].class, "records");
        for (int c = 0; c < arrays.size(); c++) {
            TypeName slot = slotType(record.columns().get(c).value());
            if (indexes.containsKey(c)) {
                create.addStatement("$T[] $N = columns.pool($L)", slot, arrays.get(c), c)
                        .addStatement("int[] $N = columns.indexes($L)", indexes.get(c), c);
            } else {
                create.addStatement(
                        "$T[] $N = columns.$Ls($L)", slot, arrays.get(c), slot.isPrimitive() ? slot : "object", c);
            }
        }
        if (record.columns().stream().anyMatch(ColumnPlan::isDefaulted)) {
            factory.addField(defaultArguments());
            create.addCode(withDefaults());
        }
        return factory.addMethod(create.addCode(loop(construction())).build()).build();
    }

    /** The element type of the array in which the runtime delivers a component. */
    private static TypeName slotType(Value value) {
        TypeRef type = value.type().unboxed();
        if (!(value.shape() instanceof Shape.Leaf) || value.type().isNullable() || !type.isPrimitive()) {
            return ClassName.OBJECT;
        }
        TypeName primitive = Code.type(type);
        return List.of(TypeName.BYTE, TypeName.SHORT, TypeName.CHAR).contains(primitive) ? TypeName.INT : primitive;
    }

    private static CodeBlock loop(CodeBlock construction) {
        return CodeBlock.builder()
                .beginControlFlow("for (int i = 0; i < records.length; i++)")
                .beginControlFlow("if (columns.isPresent(i))")
                .addStatement("records[i] = $L", construction)
                .endControlFlow()
                .endControlFlow()
                .build();
    }

    private CodeBlock construction() {
        if (!Bridge.mustConstruct(record)) {
            return CodeBlock.of("new $T($L)", Code.type(record.type()), arguments(record.parameters()));
        }
        List<Property> passed = record.parameters().stream()
                .filter(p -> !Bridge.isLeftToDefault(record, p))
                .toList();
        return CodeBlock.of(
                "$T.$N($L)", unit.bridge().name(), unit.bridge().constructor(record, passed), arguments(passed));
    }

    private CodeBlock arguments(List<Property> parameters) {
        CodeBlock joined = parameters.stream().map(this::argument).collect(CodeBlock.joining(",\n"));
        return parameters.size() == 1 ? joined : CodeBlock.of("\n$L", joined);
    }

    private CodeBlock argument(Property parameter) {
        int index = record.columnOf(parameter);
        if (index < 0) {
            return ignored(parameter.type());
        }
        Value value = record.columns().get(index).value();
        TypeName slot = slotType(value);
        CodeBlock code = indexes.containsKey(index)
                ? CodeBlock.of("$N[$N[i]]", arrays.get(index), indexes.get(index))
                : CodeBlock.of("$N[i]", arrays.get(index));
        TypeName primitive = Code.type(value.type().unboxed());
        if (slot.isPrimitive() && !slot.equals(primitive)) {
            code = CodeBlock.of("($T) $L", primitive, code);
        }
        if (slot.isPrimitive() && value.type().isPrimitive()) {
            return code;
        }
        // Kotlin adds wildcards to parameter types, which a raw type passes over.
        boolean isKotlin = record.declaration().kind() == Declaration.Kind.KOTLIN_CLASS;
        return CodeBlock.of("($T) $L", isKotlin ? Code.erased(value.type()) : Code.type(value.type()), code);
    }

    private static CodeBlock ignored(TypeRef type) {
        if (type.isPrimitive()) {
            return Code.type(type).equals(TypeName.BOOLEAN)
                    ? CodeBlock.of("false")
                    : CodeBlock.of("($T) 0", Code.type(type));
        }
        // The type is not named: it need not be accessible.
        return type.isOptional() ? CodeBlock.of("$T.empty()", Code.erased(type)) : CodeBlock.of("null");
    }

    private FieldSpec defaultArguments() {
        List<Property> parameters = record.parameters();
        String descriptor = parameters.stream().map(Property::descriptor).collect(Collectors.joining());
        String unboxed = IntStream.range(0, parameters.size())
                .filter(index -> parameters.get(index).isUnboxedValueClass())
                .mapToObj(index -> ", " + index)
                .collect(Collectors.joining());
        return FieldSpec.builder(DefaultArguments.class, "DEFAULTS", PRIVATE, STATIC, FINAL)
                .initializer(
                        "new $T($T.lookup(), $T.class, $S$L)",
                        DefaultArguments.class,
                        MethodHandles.class,
                        Code.erased(record.type()),
                        descriptor,
                        unboxed)
                .build();
    }

    /** The slower loop for a file that lacks a column with a Kotlin default. */
    private CodeBlock withDefaults() {
        CodeBlock anyMissing = record.parameters().stream()
                .filter(this::isDefaulted)
                .map(this::isOmitted)
                .collect(CodeBlock.joining("\n        || "));
        CodeBlock omitted = record.parameters().stream().map(this::isOmitted).collect(CodeBlock.joining(",\n"));
        return CodeBlock.builder()
                .beginControlFlow("if ($L)", anyMissing)
                .addStatement("boolean[] omitted = {\n$L}", omitted)
                .add(loop(CodeBlock.of(
                        "DEFAULTS.construct(omitted, new $T[] {$L})", Object.class, arguments(record.parameters()))))
                .addStatement("return")
                .endControlFlow()
                .build();
    }

    private boolean isDefaulted(Property parameter) {
        int index = record.columnOf(parameter);
        return index >= 0 && record.columns().get(index).isDefaulted();
    }

    private CodeBlock isOmitted(Property parameter) {
        return isDefaulted(parameter)
                ? CodeBlock.of("columns.isMissing($L)", record.columnOf(parameter))
                : CodeBlock.of("$L", Bridge.isLeftToDefault(record, parameter));
    }
}
