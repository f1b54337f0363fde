package dev.inlay.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.Adapter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Spells the model's types and names in Java. */
final class Code {
    private Code() {}

    static ClassName name(ClassId id) {
        List<String> names = id.simpleNames();
        return ClassName.get(
                id.packageName(), names.get(0), names.subList(1, names.size()).toArray(String[]::new));
    }

    static TypeName type(TypeRef type) {
        return switch (type.kind()) {
            case PRIMITIVE -> name(type.boxed().name()).unbox();
            case ARRAY -> ArrayTypeName.of(type(type.arguments().get(0)));
            case VARIABLE, WILDCARD -> WildcardTypeName.subtypeOf(Object.class);
            case DECLARED ->
                type.arguments().isEmpty()
                        ? name(type.name())
                        : ParameterizedTypeName.get(
                                name(type.name()),
                                type.arguments().stream().map(Code::type).toArray(TypeName[]::new));
        };
    }

    static TypeName erased(TypeRef type) {
        return switch (type.kind()) {
            case ARRAY -> ArrayTypeName.of(erased(type.arguments().get(0)));
            case DECLARED -> name(type.name());
            case PRIMITIVE, VARIABLE, WILDCARD -> type(type);
        };
    }

    static TypeName generic(Class<?> raw, TypeName... arguments) {
        return ParameterizedTypeName.get(ClassName.get(raw), arguments);
    }

    static CodeBlock call(Adapter.Call call, CodeBlock operand) {
        if (call.equals(Adapter.Call.OPERAND)) {
            return operand;
        }
        Stream<Object> arguments = call.arguments().stream()
                .map(argument -> argument instanceof Adapter.Call inner
                        ? call(inner, operand)
                        : argument instanceof ClassId id ? name(id) : argument);
        return CodeBlock.of(call.format(), arguments.toArray());
    }

    static CodeBlock constant(Enum<?> constant) {
        return CodeBlock.of("$T.$L", constant.getDeclaringClass(), constant.name());
    }

    static CodeBlock strings(List<String> texts) {
        return texts.stream().map(text -> CodeBlock.of("$S", text)).collect(CodeBlock.joining(", "));
    }

    /** A type's name as part of a class name. */
    static String word(TypeRef type) {
        return type.kind() == TypeRef.Kind.ARRAY
                ? word(type.arguments().get(0)) + "Array"
                : capitalized(type.name().simpleName());
    }

    static String capitalized(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    /** {@code pickupTime} as {@code PICKUP_TIME}. */
    static String constantName(String name) {
        return NameAllocator.toJavaIdentifier(name)
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "_")
                .toUpperCase(Locale.ROOT);
    }
}
