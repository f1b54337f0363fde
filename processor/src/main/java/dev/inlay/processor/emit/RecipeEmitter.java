package dev.inlay.processor.emit;

import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.model.Recipe;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.RecordPlan;
import java.util.ArrayList;
import java.util.List;

/** Emits the method that makes a plain Java class from its values, as a record's constructor would. */
record RecipeEmitter(Unit unit, RecordPlan record, Recipe recipe) {
    static final String METHOD = "make";

    MethodSpec method() {
        NameAllocator locals = unit.newScope();
        String made = locals.newName(recipe.build().isEmpty() ? "made" : "builder");
        MethodSpec.Builder method =
                MethodSpec.methodBuilder(METHOD).addModifiers(STATIC).returns(Code.type(record.type()));
        List<CodeBlock> arguments = new ArrayList<>();
        CodeBlock.Builder steps = CodeBlock.builder();
        for (Input input : record.inputs()) {
            TypeRef type = input.type().substitute(record.declaration().variablesOf(record.type()));
            String name = locals.newName(input.name());
            method.addParameter(Code.type(type), name);
            Recipe.Step step = recipe.steps().get(input.name());
            if (step == null) {
                arguments.add(CodeBlock.of("$N", name));
            } else if (step.skipsNull()) {
                steps.beginControlFlow("if ($N != null)", name)
                        .addStatement("$N.$N($N)", made, step.name(), name)
                        .endControlFlow();
            } else {
                steps.addStatement(step.isField() ? "$N.$N = $N" : "$N.$N($N)", made, step.name(), name);
            }
        }
        return method.addStatement("var $N = $L($L)", made, start(), CodeBlock.join(arguments, ", "))
                .addCode(steps.build())
                .addStatement(
                        recipe.build().isEmpty()
                                ? CodeBlock.of("return $N", made)
                                : CodeBlock.of("return $N.$N()", made, recipe.build()))
                .build();
    }

    private CodeBlock start() {
        CodeBlock variables = record.type().arguments().isEmpty()
                ? CodeBlock.of("")
                : record.type().arguments().stream()
                        .map(type -> CodeBlock.of("$T", Code.type(type)))
                        .collect(CodeBlock.joining(", ", "<", ">"));
        return recipe.factory().isEmpty()
                ? CodeBlock.of("new $T$L", Code.name(recipe.owner()), variables)
                : CodeBlock.of("$T.$L$N", Code.name(recipe.owner()), variables, recipe.factory());
    }
}
