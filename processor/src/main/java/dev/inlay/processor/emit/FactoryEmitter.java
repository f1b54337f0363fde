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
import dev.inlay.contract.Components;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.RecordFactory;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.model.Recipe;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.ColumnPlan;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.processor.plan.Value;
import dev.inlay.processor.plan.ValueShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Emits the class that holds a record's mapping, and calls its constructor in a loop over column arrays. */
final class FactoryEmitter {
    /** In a wider record, a second array for each component would make the loop too long for HotSpot to compile. */
    private static final int MOST_POOLED_COLUMNS = 64;

    private final Unit unit;
    private final RecordPlan record;
    private final NameAllocator locals;
    private final List<String> arrays;
    /** By column, the variable that holds the indexes into its pool of objects. */
    private final Map<Integer, String> indexes = new HashMap<>();

    FactoryEmitter(Unit unit, RecordPlan record) {
        this.unit = unit;
        this.record = record;
        this.locals = unit.newScope();
        List.of("columns", "records", "record", "i").forEach(locals::newName);
        this.arrays = record.columns().stream()
                .map(column -> locals.newName(column.property().name()))
                .toList();
        for (int c = 0; c < arrays.size() && arrays.size() <= MOST_POOLED_COLUMNS; c++) {
            Value value = record.columns().get(c).value();
            if (!slotType(value).isPrimitive()
                    && (value.shape() instanceof ValueShape.Leaf || value.shape() instanceof ValueShape.Enumeration)) {
                indexes.put(c, locals.newName(arrays.get(c) + "At"));
            }
        }
    }

    TypeSpec emit() {
        if (record.isSealed()) {
            return new SealedEmitter(unit, record).mappingHolder();
        }
        TypeSpec.Builder factory = TypeSpec.classBuilder(unit.factory(record))
                .addModifiers(STATIC, FINAL)
                .addSuperinterface(RecordFactory.class)
                .addField(FieldSpec.builder(Mapping.class, "MAPPING", STATIC, FINAL)
                        .initializer(new MappingEmitter(unit).record(record))
                        .build());
        Recipe recipe = record.declaration().construction().recipe();
        if (recipe == null) {
            factory.addModifiers(PRIVATE);
        } else {
            factory.addMethod(new RecipeEmitter(unit, record, recipe).method());
        }
        MethodSpec.Builder create = MethodSpec.methodBuilder("create")
                .addAnnotation(Override.class)
                .addModifiers(PUBLIC)
                .addParameter(Components.class, "columns")
                .addParameter(Object[].class, "records");
        for (int c = 0; c < arrays.size(); c++) {
            create.addCode(arraysOf(c));
        }
        OrderCheck order = new OrderCheck(unit, record, this);
        if (record.columns().stream().anyMatch(ColumnPlan::isDefaulted)) {
            create.addCode(withDefaults(order.call()));
        }
        create.addCode(loop(construction(record.passed(), this::argument))).addCode(order.call());
        return factory.addMethod(create.build()).addMethods(order.methods()).build();
    }

    /** Declares the variables from which {@link #argument} takes a column's values. */
    CodeBlock arraysOf(int column) {
        TypeName slot = slotType(record.columns().get(column).value());
        String array = arrays.get(column);
        CodeBlock.Builder code = CodeBlock.builder();
        if (indexes.containsKey(column)) {
            code.addStatement("$T[] $N = columns.pool($L)", slot, array, column)
                    .addStatement("int[] $N = columns.indexes($L)", indexes.get(column), column);
        } else {
            code.addStatement("$T[] $N = columns.$Ls($L)", slot, array, slot.isPrimitive() ? slot : "object", column);
        }
        return code.build();
    }

    /** The element type of the array in which the runtime delivers a component. */
    private static TypeName slotType(Value value) {
        TypeRef type = value.type().unboxed();
        if (!(value.shape() instanceof ValueShape.Leaf) || value.type().isNullable() || !type.isPrimitive()) {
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

    CodeBlock construction(List<Input> passed, Function<Input, CodeBlock> argument) {
        CodeBlock arguments = lines(passed.stream().map(argument).toList());
        return new Instances(unit, record).make(passed, arguments);
    }

    private static CodeBlock lines(List<CodeBlock> arguments) {
        return CodeBlock.of(arguments.size() <= 1 ? "$L" : "\n$L", CodeBlock.join(arguments, ",\n"));
    }

    CodeBlock argument(Input parameter) {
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
        return slot.isPrimitive() && value.type().isPrimitive() ? code : asArgument(value, code);
    }

    CodeBlock asArgument(Value value, CodeBlock code) {
        return CodeBlock.of("($T) $L", new Instances(unit, record).argumentType(value), code);
    }

    static CodeBlock ignored(TypeRef type) {
        if (type.isPrimitive()) {
            return Code.type(type).equals(TypeName.BOOLEAN)
                    ? CodeBlock.of("false")
                    : CodeBlock.of("($T) 0", Code.type(type));
        }
        // The type is not named: it need not be accessible.
        return type.isOptional() ? CodeBlock.of("$T.empty()", Code.erased(type)) : CodeBlock.of("null");
    }

    /** The slower loop for a file that lacks a column with a Kotlin default. */
    private CodeBlock withDefaults(CodeBlock afterwards) {
        CodeBlock anyMissing = record.inputs().stream()
                .filter(this::isDefaulted)
                .map(this::isOmitted)
                .collect(CodeBlock.joining("\n        || "));
        CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("if ($L)", anyMissing);
        List<CodeBlock> arguments = new ArrayList<>();
        record.passed().forEach(parameter -> arguments.add(argumentOrZero(parameter)));
        for (int mask = 0; mask < DefaultCalls.maskCount(record); mask++) {
            String omitted = locals.newName("omitted");
            code.addStatement("int $N = $L", omitted, omittedBits(mask));
            arguments.add(CodeBlock.of("$N", omitted));
        }
        String name = Objects.requireNonNull(unit.records().get(record));
        CodeBlock constructor = unit.defaultCalls().constructor(record, name);
        return code.add(loop(CodeBlock.of("$L($L)", constructor, lines(arguments))))
                .add(afterwards)
                .addStatement("return")
                .endControlFlow()
                .build();
    }

    private CodeBlock omittedBits(int mask) {
        List<Input> parameters = record.inputs();
        List<CodeBlock> bits = new ArrayList<>();
        for (int p = mask * Integer.SIZE; p < Math.min(parameters.size(), (mask + 1) * Integer.SIZE); p++) {
            if (isDefaulted(parameters.get(p))) {
                bits.add(CodeBlock.of("($L ? 1 << $L : 0)", isOmitted(parameters.get(p)), p % Integer.SIZE));
            } else if (record.isLeftToDefault(parameters.get(p))) {
                bits.add(CodeBlock.of("(1 << $L)", p % Integer.SIZE));
            }
        }
        return bits.isEmpty() ? CodeBlock.of("0") : CodeBlock.join(bits, "\n| ");
    }

    /** A converted primitive comes boxed, and there is no box if its column is missing. */
    private CodeBlock argumentOrZero(Input parameter) {
        if (isDefaulted(parameter)) {
            Value value = record.columns().get(record.columnOf(parameter)).value();
            if (value.type().isPrimitive() && !slotType(value).isPrimitive()) {
                return CodeBlock.of("$L ? $L : $L", isOmitted(parameter), ignored(value.type()), argument(parameter));
            }
        }
        return argument(parameter);
    }

    boolean isDefaulted(Input parameter) {
        int index = record.columnOf(parameter);
        return index >= 0 && record.columns().get(index).isDefaulted();
    }

    CodeBlock isOmitted(Input parameter) {
        return CodeBlock.of("columns.isMissing($L)", record.columnOf(parameter));
    }
}
