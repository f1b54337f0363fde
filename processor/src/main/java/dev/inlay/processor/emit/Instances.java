package dev.inlay.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.ColumnPlan;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.processor.plan.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells how an instance of a record is made, and how its properties are got. No other emitter knows either. */
record Instances(Unit unit, RecordPlan record) {
    /** Returns the code that makes an instance, as an {@code Object}, from arguments {@linkplain #argumentType cast}. */
    CodeBlock make(List<Input> passed, CodeBlock arguments) {
        return switch (record.declaration().construction().kind()) {
            case JAVA_CONSTRUCTOR -> constructor(arguments);
            case RECIPE -> CodeBlock.of("$T.$N($L)", unit.factory(record), RecipeEmitter.METHOD, arguments);
            case KOTLIN_CONSTRUCTOR ->
                isHiddenFromJava()
                        ? unit.bridge().construct(record.declaration(), passed, arguments)
                        : constructor(arguments);
            case KOTLIN_OBJECT -> CodeBlock.of("$T.INSTANCE", Code.erased(record.type()));
            case NONE -> throw cannotBeMade();
        };
    }

    /** Returns the code that makes an instance, as its own type, from what the getters of another gave. */
    CodeBlock remake(List<Input> passed, CodeBlock arguments) {
        return switch (record.declaration().construction().kind()) {
            case JAVA_CONSTRUCTOR -> constructor(arguments);
            case RECIPE -> CodeBlock.of("$T.$N($L)", unit.factory(record), RecipeEmitter.METHOD, arguments);
            case KOTLIN_CONSTRUCTOR ->
                CodeBlock.of(
                        "($T) $L",
                        Code.type(record.type()),
                        unit.bridge().construct(record.declaration(), passed, arguments));
            case KOTLIN_OBJECT -> CodeBlock.of("$T.INSTANCE", Code.erased(record.type()));
            case NONE -> throw cannotBeMade();
        };
    }

    /** Kotlin adds wildcards to parameter types, which a raw type passes over. */
    TypeName argumentType(Value value) {
        boolean isKotlin = record.declaration().kind() == Declaration.Kind.KOTLIN_CLASS;
        return isKotlin ? Code.erased(value.type()) : Code.type(value.type());
    }

    /** Returns the code that gets a component from the variable {@code record}. */
    CodeBlock get(ColumnPlan column) {
        return get(column.property(), column.value().type());
    }

    /** As {@link #get(ColumnPlan)}, for a property without a column, whose type generated code may be unable to name. */
    CodeBlock get(Property property) {
        return get(property, null);
    }

    private CodeBlock get(Property property, @Nullable TypeRef type) {
        return switch (property.getter().kind()) {
            case METHOD -> CodeBlock.of("record.$N()", property.getter().name());
            case FIELD -> CodeBlock.of("record.$N", property.getter().name());
            case IF_PRESENT ->
                CodeBlock.of(
                        "(record.has$1L() ? record.get$1L() : null)",
                        property.getter().name());
            case KOTLIN_PROPERTY -> unit.bridge().get(record.declaration(), property, type);
        };
    }

    private boolean isHiddenFromJava() {
        return record.inputs().stream().anyMatch(input -> input.isValueClass() || record.isLeftToDefault(input));
    }

    private CodeBlock constructor(CodeBlock arguments) {
        return CodeBlock.of("new $T($L)", Code.type(record.type()), arguments);
    }

    private IllegalStateException cannotBeMade() {
        return new IllegalStateException(record.type() + " was planned, but cannot be made");
    }
}
