package dev.inlay.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.inlay.contract.Scalar;
import dev.inlay.filter.ColumnOf;
import dev.inlay.filter.GroupColumn;
import dev.inlay.filter.ListColumn;
import dev.inlay.filter.MapColumn;
import dev.inlay.filter.RecordColumns;
import dev.inlay.processor.plan.BuiltInTypes;
import dev.inlay.processor.plan.ColumnPlan;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.processor.plan.Value;
import dev.inlay.processor.plan.ValueShape;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Emits the typed columns that filters start from: a method for each component, and a class for each nested record. */
final class ColumnsEmitter {
    private static final List<String> OBJECT_METHODS =
            List.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private final Unit unit;
    private final TypeSpec.Builder schema;
    private final Set<RecordPlan> emitted = new HashSet<>();

    private ColumnsEmitter(Unit unit, TypeSpec.Builder schema) {
        this.unit = unit;
        this.schema = schema;
    }

    static void addTo(TypeSpec.Builder schema, Unit unit) {
        new ColumnsEmitter(unit, schema).addMethods(schema, unit.root(), true);
    }

    private void addMethods(TypeSpec.Builder owner, RecordPlan record, boolean isRoot) {
        NameAllocator names = new NameAllocator();
        OBJECT_METHODS.forEach(names::newName);
        if (!isRoot) {
            List.of("isNull", "isNotNull").forEach(names::newName);
        }
        for (ColumnPlan column : record.columns()) {
            MethodSpec.Builder method = MethodSpec.methodBuilder(
                            names.newName(column.property().name()))
                    .addJavadoc("Returns this component's column.\n")
                    .addModifiers(isRoot ? List.of(PUBLIC, STATIC) : List.of(PUBLIC));
            CodeBlock path = isRoot
                    ? CodeBlock.of("$T.of($S)", List.class, column.name())
                    : CodeBlock.of("pathTo($S)", column.name());
            Column made = column(column.value(), path);
            owner.addMethod(method.returns(made.type)
                    .addStatement("return $L", made.code)
                    .build());
        }
        owner.addMethods(new SealedEmitter(unit, record).filters(names, isRoot));
    }

    /** The code that makes a column. {@code operand} is the type of what it is compared with, if it can be. */
    private record Column(
            TypeName type, CodeBlock code, @Nullable TypeName operand) {
        static Column of(TypeName type, @Nullable TypeName operand, CodeBlock... arguments) {
            return new Column(
                    type, CodeBlock.of("new $T($L)", type, CodeBlock.join(List.of(arguments), ",$W")), operand);
        }
    }

    private Column column(Value declared, CodeBlock path) {
        Value value = declared.shape() instanceof ValueShape.Maybe maybe ? maybe.inner() : declared;
        ValueShape stored = value.stored().shape();
        return switch (stored.kind()) {
            case LEAF -> comparable(kind(value, (ValueShape.Leaf) stored), value, path);
            case ENUMERATION -> comparable(RecordColumns.Value.class, value, path);
            case GROUP -> Column.of(group(((ValueShape.Group) stored).record()), null, path);
            case SEQUENCE -> list(part(value, 0, "element"), path);
            case ENTRIES -> map(part(value, 0, "key"), part(value, 1, "value"), path);
            case ANNOTATED_GROUP -> untyped(path);
            case CONVERTED, INLINE, MAYBE -> throw new IllegalStateException("A wrapper has no column of its own");
        };
    }

    private Column part(Value collection, int index, String name) {
        return column(collection.stored().parts().get(index), CodeBlock.of("$T.of($S)", List.class, name));
    }

    private Column untyped(CodeBlock path) {
        return Column.of(Code.generic(RecordColumns.Field.class, unit.rootType()), null, path);
    }

    private Column list(Column element, CodeBlock path) {
        TypeName type = element.operand == null
                ? Code.generic(ListColumn.class, unit.rootType(), element.type)
                : Code.generic(ListColumn.OfValues.class, unit.rootType(), element.operand, element.type);
        return Column.of(type, null, path, element.code);
    }

    private Column map(Column key, Column value, CodeBlock path) {
        if (key.operand == null) {
            return untyped(path);
        }
        TypeName type = value.operand == null
                ? Code.generic(MapColumn.class, unit.rootType(), key.operand, value.type)
                : Code.generic(MapColumn.OfValues.class, unit.rootType(), key.operand, value.operand, value.type);
        return Column.of(type, null, path, key.code, value.code);
    }

    private Column comparable(Class<?> column, Value value, CodeBlock path) {
        TypeName operand = Code.type(value.type().boxed());
        // Spelled out, because inferring type arguments is the slowest part of compiling this code.
        TypeName kind = Code.generic(column, unit.rootType(), operand);
        if (value.shape() instanceof ValueShape.Leaf leaf) {
            boolean isText = leaf.scalar() == Scalar.STRING;
            return Column.of(isText ? Code.generic(RecordColumns.Text.class, unit.rootType()) : kind, operand, path);
        }
        CodeBlock toStored =
                unit.functions().of("From" + Code.word(value.type()), operand, given -> stored(value, given));
        return Column.of(kind, operand, path, toStored);
    }

    private static Class<?> kind(Value value, ValueShape.Leaf stored) {
        if (!value.keepsOrder()) {
            return RecordColumns.Value.class;
        }
        boolean isPlain = value.shape() instanceof ValueShape.Leaf;
        return switch (BuiltInTypes.of(stored.scalar()).comparison()) {
            case EQUALITY -> RecordColumns.Value.class;
            case ORDER -> RecordColumns.Ordered.class;
            case INTEGER -> isPlain ? RecordColumns.Integral.class : RecordColumns.Ordered.class;
            case FLOATING -> isPlain ? RecordColumns.Floating.class : RecordColumns.Ordered.class;
        };
    }

    /** Returns the code for what a filter compares in place of a value. */
    private CodeBlock stored(Value value, CodeBlock code) {
        return switch (value.shape().kind()) {
            case LEAF ->
                ((ValueShape.Leaf) value.shape()).scalar() == Scalar.UNSIGNED_LONG
                        ? CodeBlock.of("new $T($T.toUnsignedString($L))", BigInteger.class, Long.class, code)
                        : code;
            case ENUMERATION -> CodeBlock.of("$L.name()", code);
            case CONVERTED, INLINE, MAYBE -> stored(value.parts().get(0), unit.unwrap(value, code));
            case ANNOTATED_GROUP, SEQUENCE, ENTRIES, GROUP ->
                throw new IllegalArgumentException("A filter cannot compare " + value.type());
        };
    }

    private ClassName group(RecordPlan record) {
        ClassName name = unit.columns(record);
        if (emitted.add(record)) {
            TypeSpec.Builder group = TypeSpec.classBuilder(name)
                    .addJavadoc("The columns of {@link $T}.\n", Code.erased(record.type()))
                    .addModifiers(PUBLIC, STATIC, FINAL)
                    .superclass(GroupColumn.class)
                    .addSuperinterface(Code.generic(ColumnOf.class, unit.rootType()))
                    .addMethod(MethodSpec.constructorBuilder()
                            .addModifiers(PRIVATE)
                            .addParameter(Code.generic(List.class, TypeName.get(String.class)), "path")
                            .addStatement("super(path)")
                            .build());
            addMethods(group, record, false);
            schema.addType(group.build());
        }
        return name;
    }
}
