package dev.inlay.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import dev.inlay.contract.Scalar;
import dev.inlay.metadata.LogicalType;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.BuiltInTypes;
import dev.inlay.processor.plan.Value;
import dev.inlay.processor.plan.ValueShape;
import dev.inlay.row.Float16;
import dev.inlay.writer.ListBuilder;
import dev.inlay.writer.MapBuilder;
import dev.inlay.writer.StructBuilder;
import java.math.BigDecimal;
import java.time.temporal.ChronoUnit;
import java.util.Objects;

/** Emits the statements that write values. The builders make every check, that of a null in a required field too. */
final class SetterEmitter {
    private final Unit unit;
    private final NameAllocator locals;
    private final CodeBlock.Builder code = CodeBlock.builder();

    SetterEmitter(Unit unit, NameAllocator locals) {
        this.unit = unit;
        this.locals = locals;
    }

    CodeBlock code() {
        return code.build();
    }

    /** Writes an expression, which is evaluated once. Variables are named after {@code hint}. */
    void write(Slot slot, Value value, CodeBlock expression, String hint) {
        if (value.type().isPrimitive() || setterTakesNull(value)) {
            writePresent(slot, value, expression, hint);
            return;
        }
        String local = locals.newName(hint);
        code.addStatement("var $N = $L", local, expression);
        guard(slot, value, local, hint);
    }

    /** Writes a value for which a null in its optional field would mean a row that cannot be read. */
    void writeNeverNull(Slot slot, Value value, CodeBlock expression, String hint) {
        if (value.shape() instanceof ValueShape.Wrapper wrapper
                && !wrapper.inner().type().isPrimitive()) {
            CodeBlock stored = CodeBlock.of(
                    "$T.requireNonNull($L, $S)",
                    Objects.class,
                    unit.unwrap(value, expression),
                    "A variant cannot be stored as null, but this " + value.type() + " would be");
            writeNeverNull(slot, wrapper.inner(), stored, hint);
        } else {
            writePresent(slot, value, expression, hint);
        }
    }

    /** Writes a variable that is declared already. */
    private void writeVariable(Slot slot, Value value, String variable) {
        if (value.type().isPrimitive() || setterTakesNull(value)) {
            writePresent(slot, value, CodeBlock.of("$N", variable), variable);
        } else {
            guard(slot, value, variable, variable);
        }
    }

    private void guard(Slot slot, Value value, String variable, String hint) {
        boolean isOptional = value.shape() instanceof ValueShape.Maybe;
        code.beginControlFlow(isOptional ? "if ($1N == null || $1N.isEmpty())" : "if ($1N == null)", variable)
                .addStatement(slot.put("Null"))
                .nextControlFlow("else");
        writePresent(slot, value, CodeBlock.of("$N", variable), hint);
        code.endControlFlow();
    }

    private static boolean setterTakesNull(Value value) {
        if (value.shape() instanceof ValueShape.Leaf leaf) {
            return !value.type().unboxed().isPrimitive()
                    && !leaf.rounds()
                    && !isWholeDecimal(leaf)
                    && !isUuidAsText(leaf);
        }
        return value.shape() instanceof ValueShape.AnnotatedGroup;
    }

    private static boolean isUuidAsText(ValueShape.Leaf leaf) {
        return leaf.scalar() == Scalar.UUID && leaf.logicalType() != null;
    }

    private static boolean isWholeDecimal(ValueShape.Leaf leaf) {
        return leaf.scalar() == Scalar.BIG_INTEGER && leaf.logicalType() instanceof LogicalType.DecimalType;
    }

    private void writePresent(Slot slot, Value value, CodeBlock expression, String hint) {
        ValueShape shape = value.shape();
        if (shape instanceof ValueShape.Adapted || shape instanceof ValueShape.Coded) {
            writePresent(slot, value.parts().get(0), unit.unwrap(value, expression), hint);
            return;
        }
        // An expression, so that the compiler asks for every kind.
        Runnable statements = switch (shape.kind()) {
            case LEAF -> () -> code.addStatement(leaf(slot, (ValueShape.Leaf) shape, expression));
            case ENUMERATION -> () -> code.addStatement(slot.put("String", CodeBlock.of("$L.name()", expression)));
            case ANNOTATED_GROUP ->
                () -> code.addStatement(slot.put(((ValueShape.AnnotatedGroup) shape).setter(), expression));
            case SEQUENCE -> () -> list(slot, (ValueShape.Sequence) shape, expression, hint);
            case ENTRIES -> () -> map(slot, (ValueShape.Entries) shape, expression, hint);
            case GROUP -> () -> struct(slot, (ValueShape.Group) shape, expression, hint);
            case CONVERTED, INLINE ->
                () -> write(slot, value.parts().get(0), unit.unwrap(value, expression), hint + "Stored");
            case MAYBE -> () -> writePresent(slot, value.parts().get(0), unit.unwrap(value, expression), hint);
        };
        statements.run();
    }

    private void struct(Slot slot, ValueShape.Group group, CodeBlock record, String hint) {
        String struct = begin(StructBuilder.class, hint + "Struct", slot.begin("Struct"));
        code.addStatement("$N($N, $L)", FillEmitter.methodName(unit, group.record()), struct, record);
        end(struct);
    }

    private void list(Slot slot, ValueShape.Sequence sequence, CodeBlock elements, String hint) {
        String list = begin(ListBuilder.class, hint + "List", slot.begin("List"));
        TypeRef type = sequence.element().type();
        if (sequence.container() == ValueShape.Container.PRIMITIVE_ARRAY
                && sequence.element().shape() instanceof ValueShape.Leaf leaf
                && leaf.scalar() != Scalar.CHAR
                && leaf.scalar() != Scalar.BYTE
                && leaf.logicalType() == null) {
            code.addStatement("$N.add$Ls($L)", list, Code.capitalized(type.toString()), elements);
        } else {
            String element = locals.newName(hint + "Element");
            code.beginControlFlow("for (var $N : $L)", element, elements);
            writeVariable(new Slot(list, null), sequence.element(), element);
            code.endControlFlow();
        }
        end(list);
    }

    private void map(Slot slot, ValueShape.Entries shape, CodeBlock entries, String hint) {
        String map = begin(MapBuilder.class, hint + "Map", slot.begin("Map"));
        String entry = locals.newName(hint + "Entry");
        code.beginControlFlow("for (var $N : $L.entrySet())", entry, entries);
        String pair = begin(StructBuilder.class, hint + "Pair", CodeBlock.of("$N.beginEntry()", map));
        write(new Slot(pair, "0"), shape.key(), CodeBlock.of("$N.getKey()", entry), hint + "Key");
        write(new Slot(pair, "1"), shape.value(), CodeBlock.of("$N.getValue()", entry), hint + "Value");
        end(pair);
        code.endControlFlow();
        end(map);
    }

    private String begin(Class<?> builder, String hint, CodeBlock call) {
        String variable = locals.newName(hint);
        code.addStatement("$T $N = $L", builder, variable, call);
        return variable;
    }

    private void end(String builder) {
        code.addStatement("$N.end()", builder);
    }

    private static CodeBlock leaf(Slot slot, ValueShape.Leaf leaf, CodeBlock exact) {
        CodeBlock value = leaf.rounds() ? rounded(leaf, exact) : exact;
        if (isUuidAsText(leaf)) {
            return slot.put("String", CodeBlock.of("$L.toString()", value));
        }
        if (isWholeDecimal(leaf)) {
            return slot.put("Decimal", CodeBlock.of("new $T($L)", BigDecimal.class, value));
        }
        String setter = BuiltInTypes.of(leaf.scalar()).setter();
        if (leaf.scalar() == Scalar.DURATION) {
            return slot.put(setter, value, Code.constant(leaf.unit()));
        }
        return slot.put(
                setter, leaf.scalar() == Scalar.CHAR ? CodeBlock.of("$T.valueOf($L)", String.class, value) : value);
    }

    private static CodeBlock rounded(ValueShape.Leaf leaf, CodeBlock value) {
        if (leaf.logicalType() instanceof LogicalType.DecimalType decimal) {
            return CodeBlock.of("$L.setScale($L, $L)", value, decimal.scale(), Code.constant(leaf.rounding()));
        }
        return leaf.scalar() == Scalar.FLOAT
                ? CodeBlock.of("$T.round($L)", Float16.class, value)
                : CodeBlock.of(
                        "$L.truncatedTo($L)",
                        value,
                        Code.constant(ChronoUnit.valueOf(leaf.unit().name())));
    }
}
