package dev.inlay.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import dev.inlay.contract.Scalar;
import dev.inlay.metadata.LogicalType;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.Value;
import dev.inlay.processor.plan.ValueShape;
import dev.inlay.row.Float16;
import dev.inlay.writer.ListBuilder;
import dev.inlay.writer.MapBuilder;
import dev.inlay.writer.StructBuilder;
import java.math.BigDecimal;
import java.time.temporal.ChronoUnit;
import java.util.UUID;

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
            return !value.type().unboxed().isPrimitive() && !leaf.rounds() && !isWholeDecimal(leaf);
        }
        return value.shape() instanceof ValueShape.File;
    }

    private static boolean isWholeDecimal(ValueShape.Leaf leaf) {
        return leaf.scalar() == Scalar.BIG_INTEGER && leaf.logicalType() instanceof LogicalType.DecimalType;
    }

    private void writePresent(Slot slot, Value value, CodeBlock expression, String hint) {
        ValueShape shape = value.shape();
        if (shape instanceof ValueShape.Leaf leaf) {
            code.addStatement(leaf(slot, leaf, leaf.rounds() ? rounded(leaf, expression) : expression));
        } else if (shape instanceof ValueShape.Enumeration) {
            code.addStatement(slot.put("String", CodeBlock.of("$L.name()", expression)));
        } else if (shape instanceof ValueShape.Maybe maybe) {
            writePresent(slot, maybe.inner(), CodeBlock.of("$L.orElseThrow()", expression), hint);
        } else if (shape instanceof ValueShape.Wrapper wrapper) {
            write(slot, wrapper.inner(), unit.unwrap(wrapper, expression), hint + "Stored");
        } else if (shape instanceof ValueShape.Group group) {
            String struct = begin(StructBuilder.class, hint + "Struct", slot.begin("Struct"));
            code.addStatement("$N($N, $L)", FillEmitter.methodName(unit, group.record()), struct, expression);
            end(struct);
        } else if (shape instanceof ValueShape.Sequence sequence) {
            list(slot, sequence, expression, hint);
        } else if (shape instanceof ValueShape.Entries map) {
            map(slot, map, expression, hint);
        } else {
            code.addStatement(slot.put("File", expression));
        }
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

    private static CodeBlock leaf(Slot slot, ValueShape.Leaf leaf, CodeBlock value) {
        return switch (leaf.scalar()) {
            case BOOLEAN -> slot.put("Boolean", value);
            case BYTE, SHORT, INT -> slot.put("Int", value);
            case LONG -> slot.put("Long", value);
            case UNSIGNED_LONG -> slot.put("UnsignedLong", value);
            case FLOAT -> slot.put("Float", value);
            case DOUBLE -> slot.put("Double", value);
            case CHAR -> slot.put("String", CodeBlock.of("$T.valueOf($L)", String.class, value));
            case STRING -> slot.put("String", value);
            case BYTES -> slot.put("Binary", value);
            case UUID -> slot.put("Uuid", value);
            case BIG_DECIMAL -> slot.put("Decimal", value);
            case BIG_INTEGER ->
                isWholeDecimal(leaf)
                        ? slot.put("Decimal", CodeBlock.of("new $T($L)", BigDecimal.class, value))
                        : slot.put("Value", value);
            case DATE -> slot.put("Date", value);
            case TIME -> slot.put("Time", value);
            case INSTANT -> slot.put("Timestamp", value);
            case LOCAL_DATE_TIME -> slot.put("LocalTimestamp", value);
            case DURATION -> slot.put("Duration", value, Code.constant(leaf.unit()));
            case INTERVAL -> slot.put("Interval", value);
        };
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
