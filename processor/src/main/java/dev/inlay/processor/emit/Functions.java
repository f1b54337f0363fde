package dev.inlay.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/**
 * Collects the functions that a schema class hands to the runtime, each once. They are small classes, because linking
 * the first lambda costs a new JVM tens of milliseconds.
 */
final class Functions {
    private final ClassName owner;
    private final NameAllocator names;
    private final String parameter;
    private final Map<MethodSpec, TypeSpec> classes = new LinkedHashMap<>();

    Functions(ClassName owner, NameAllocator classNames, String parameter) {
        this.owner = owner;
        this.names = classNames;
        this.parameter = parameter;
    }

    /** Returns the code for a {@link Function} whose result is an expression of its argument. */
    CodeBlock of(String hint, TypeName argument, UnaryOperator<CodeBlock> result) {
        return add(hint, Code.generic(Function.class, argument, ClassName.OBJECT), argument, ClassName.OBJECT, result);
    }

    /** Returns the code for an {@link IntFunction} that allocates arrays of an erased type. */
    CodeBlock newArray(String hint, TypeName array) {
        TypeName element = array;
        int dimensions = 0;
        while (element instanceof ArrayTypeName outer) {
            element = outer.componentType();
            dimensions++;
        }
        CodeBlock allocation = CodeBlock.of("new $T[$N]$L", element, parameter, "[]".repeat(dimensions - 1));
        TypeName objects = TypeName.get(Object[].class);
        return add(hint, Code.generic(IntFunction.class, objects), TypeName.INT, objects, length -> allocation);
    }

    Collection<TypeSpec> classes() {
        return classes.values();
    }

    private CodeBlock add(
            String hint, TypeName supertype, TypeName argument, TypeName returned, UnaryOperator<CodeBlock> result) {
        MethodSpec apply = MethodSpec.methodBuilder("apply")
                .addAnnotation(Override.class)
                .addModifiers(PUBLIC)
                .returns(returned)
                .addParameter(argument, parameter)
                .addStatement("return $L", result.apply(CodeBlock.of("$N", parameter)))
                .build();
        TypeSpec function = classes.computeIfAbsent(
                apply,
                method -> TypeSpec.classBuilder(names.newName(hint))
                        .addModifiers(PRIVATE, STATIC, FINAL)
                        .addSuperinterface(supertype)
                        .addMethod(method)
                        .build());
        return CodeBlock.of("new $T()", owner.nestedClass(function.name()));
    }
}
