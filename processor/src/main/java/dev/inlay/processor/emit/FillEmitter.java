package dev.inlay.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.inlay.processor.plan.ColumnPlan;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.writer.StructBuilder;
import java.util.ArrayList;
import java.util.List;

/** Emits the method that hands one record's components to a {@code StructBuilder}, with a constant for each index. */
final class FillEmitter {
    /** HotSpot stops inlining into a method that has grown large, so a wide record is filled in parts. */
    private static final int COLUMNS_PER_METHOD = 12;

    private final Unit unit;
    private final TypeSpec.Builder writer;
    private final NameAllocator members;

    private FillEmitter(Unit unit, TypeSpec.Builder writer) {
        this.unit = unit;
        this.writer = writer;
        this.members = unit.newScope();
        List.of("row", "record").forEach(members::newName);
    }

    static void addTo(TypeSpec.Builder writer, Unit unit) {
        FillEmitter emitter = new FillEmitter(unit, writer);
        unit.records().keySet().forEach(emitter::add);
    }

    static String methodName(Unit unit, RecordPlan record) {
        return "fill" + unit.records().get(record);
    }

    /** A variant without columns needs a method only for its checks. */
    static boolean hasMethod(Unit unit, RecordPlan record) {
        return !record.columns().isEmpty()
                || new StateCheckEmitter(unit, record, unit.newScope()).method().isPresent();
    }

    private void add(RecordPlan record) {
        if (!hasMethod(unit, record)) {
            return;
        }
        String prefix = record.equals(unit.root()) ? "" : unit.records().get(record) + "_";
        List<String> indexes = new ArrayList<>();
        for (ColumnPlan column : record.columns()) {
            String constant =
                    members.newName(Code.constantName(prefix + column.property().name()));
            writer.addField(FieldSpec.builder(int.class, constant, PRIVATE, STATIC, FINAL)
                    .initializer("$L", indexes.size())
                    .build());
            indexes.add(constant);
        }
        MethodSpec.Builder fill = method(methodName(unit, record), record);
        if (!record.equals(unit.root())) {
            fill.addModifiers(PRIVATE);
        }
        if (record.isSealed()) {
            fill.addCode(new SealedEmitter(unit, record).setters(indexes, members));
            writer.addMethod(fill.build());
            return;
        }
        new StateCheckEmitter(unit, record, members.clone()).method().ifPresent(check -> {
            writer.addMethod(check);
            fill.addStatement("$N(record)", check);
        });
        if (indexes.size() <= COLUMNS_PER_METHOD) {
            writer.addMethod(fill.addCode(setters(record, indexes, 0)).build());
            return;
        }
        List<MethodSpec> parts = new ArrayList<>();
        for (int from = 0; from < indexes.size(); from += COLUMNS_PER_METHOD) {
            MethodSpec part = method(
                            "part" + (parts.size() + 1) + "Of" + unit.records().get(record), record)
                    .addModifiers(PRIVATE)
                    .addCode(setters(record, indexes, from))
                    .build();
            fill.addStatement("$N(row, record)", part);
            parts.add(part);
        }
        writer.addMethod(fill.build()).addMethods(parts);
    }

    private static MethodSpec.Builder method(String name, RecordPlan record) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(STATIC)
                .addParameter(StructBuilder.class, "row")
                .addParameter(Code.type(record.type()), "record");
    }

    private CodeBlock setters(RecordPlan record, List<String> indexes, int from) {
        SetterEmitter setters = new SetterEmitter(unit, members.clone());
        for (int c = from; c < Math.min(from + COLUMNS_PER_METHOD, indexes.size()); c++) {
            ColumnPlan column = record.columns().get(c);
            CodeBlock value = new Instances(unit, record).get(column);
            setters.write(
                    new Slot("row", indexes.get(c)),
                    column.value(),
                    value,
                    column.property().name());
        }
        return setters.code();
    }
}
