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
import dev.inlay.processor.plan.BuiltInTypes;
import dev.inlay.processor.plan.ColumnPlan;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.processor.plan.Value;
import dev.inlay.processor.plan.ValueShape;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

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
            Value value = column.value().shape() instanceof ValueShape.Maybe maybe ? maybe.inner() : column.value();
            owner.addMethod(column(method, value, path).build());
        }
        owner.addMethods(new SealedEmitter(unit, record).filters(names, isRoot));
    }

    private MethodSpec.Builder column(MethodSpec.Builder method, Value value, CodeBlock path) {
        ValueShape stored = value.stored().shape();
        return switch (stored.kind()) {
            case LEAF -> comparable(method, kind(value, (ValueShape.Leaf) stored), value, path);
            case ENUMERATION -> comparable(method, ColumnOf.Value.class, value, path);
            case GROUP -> returning(method, group(((ValueShape.Group) stored).record()), path);
            case ANNOTATED_GROUP, SEQUENCE, ENTRIES ->
                returning(method, Code.generic(ColumnOf.Field.class, unit.rootType()), path);
            case CONVERTED, INLINE, MAYBE -> throw new IllegalStateException("A wrapper has no column of its own");
        };
    }

    private static MethodSpec.Builder returning(MethodSpec.Builder method, TypeName type, CodeBlock path) {
        return method.returns(type).addStatement("return new $T($L)", type, path);
    }

    private MethodSpec.Builder comparable(MethodSpec.Builder method, Class<?> column, Value value, CodeBlock path) {
        // Spelled out, because inferring type arguments is the slowest part of compiling this code.
        TypeName kind =
                Code.generic(column, unit.rootType(), Code.type(value.type().boxed()));
        method.returns(kind);
        if (value.shape() instanceof ValueShape.Leaf) {
            return method.addStatement("return new $T($L)", kind, path);
        }
        CodeBlock toStored = unit.functions()
                .of(
                        "From" + Code.word(value.type()),
                        Code.type(value.type().boxed()),
                        operand -> stored(value, operand));
        return method.addStatement("return new $T($L, $L)", kind, path, toStored);
    }

    private static Class<?> kind(Value value, ValueShape.Leaf stored) {
        if (!value.keepsOrder()) {
            return ColumnOf.Value.class;
        }
        boolean isPlain = value.shape() instanceof ValueShape.Leaf;
        return switch (BuiltInTypes.of(stored.scalar()).comparison()) {
            case EQUALITY -> ColumnOf.Value.class;
            case ORDER -> ColumnOf.Ordered.class;
            case INTEGER -> isPlain ? ColumnOf.Integral.class : ColumnOf.Ordered.class;
            case FLOATING -> isPlain ? ColumnOf.Floating.class : ColumnOf.Ordered.class;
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
