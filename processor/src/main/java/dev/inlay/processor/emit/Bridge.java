package dev.inlay.processor.emit;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.ValueShape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects the Kotlin functions that do what Java cannot: touch a value class, read a property whose getter has no Java
 * name, and leave an argument to its default. References cross as {@code Any}, and primitives as themselves.
 */
final class Bridge {
    /** A function apart from its name, so that each is written once. */
    private record Function(String typeParameters, String rest) {}

    private final ClassId id;
    private final NameAllocator names = new NameAllocator();
    private final Map<Function, String> functions = new LinkedHashMap<>();

    Bridge(ClassId id) {
        this.id = id;
    }

    ClassName name() {
        return Code.name(id);
    }

    /** Returns the code that gets a property from the variable {@code record}, as a type if one is given. */
    CodeBlock get(Declaration owner, Property property, @Nullable TypeRef type) {
        String function = getter("get" + Code.capitalized(property.name()), owner, property);
        return call(type, function, CodeBlock.of("record"));
    }

    /** Returns the code that passes arguments to a constructor. */
    CodeBlock construct(Declaration owner, List<Input> passed, CodeBlock arguments) {
        return call(null, construction("new" + owner.id().simpleName(), owner, passed, false), arguments);
    }

    CodeBlock unwrap(ValueShape.Inline inline, CodeBlock value) {
        Declaration valueClass = inline.valueClass();
        String hint = "unwrap" + valueClass.id().simpleName();
        String number = crossing(inline.inner().type().unboxed());
        String function = isUnsigned(valueClass)
                ? add(
                        hint,
                        "",
                        "(value: Any): " + number + " = (value as " + quoted(valueClass.id()) + ").to" + number + "()")
                : getter(hint, valueClass, valueClass.properties().get(0));
        return call(inline.inner().type(), function, value);
    }

    /** Returns a function that puts a boxed value into its value class. */
    CodeBlock wrapper(ValueShape.Inline inline) {
        return CodeBlock.of("$T.$N", name(), wrapperName(inline));
    }

    private String wrapperName(ValueShape.Inline inline) {
        Declaration valueClass = inline.valueClass();
        String name = valueClass.id().simpleName();
        if (!isUnsigned(valueClass)) {
            return construction("wrap" + name, valueClass, valueClass.construction().inputs(), true);
        }
        // A ULong comes as its bits. The others come as wider numbers, which another writer's file may overfill.
        String check = name.equals("ULong")
                ? ""
                : ".also { require(it in 0..%1$s.MAX_VALUE.toLong()) { \"$it does not fit a %1$s\" } }".formatted(name);
        return add("wrap" + name, "", "(value: Any): Any = (value as Number).toLong()" + check + ".to" + name + "()");
    }

    Optional<GeneratedFile> file() {
        if (functions.isEmpty()) {
            return Optional.empty();
        }
        StringBuilder text = new StringBuilder("// " + Emitter.HEADER + "\n")
                .append("@file:Suppress(\"DEPRECATION\", \"UNCHECKED_CAST\")\n\n");
        if (!id.packageName().isEmpty()) {
            text.append("package ").append(quoted(id.packageName())).append("\n\n");
        }
        text.append("internal object ").append(quoted(id.simpleName())).append(" {\n");
        functions.forEach((function, name) ->
                text.append("    @JvmStatic\n    fun " + function.typeParameters() + name + function.rest() + "\n\n"));
        text.append("    private fun <T> cast(value: Any?): T = value as T\n}\n");
        return Optional.of(new GeneratedFile(id, "kt", text.toString()));
    }

    private String getter(String hint, Declaration owner, Property property) {
        String stars = angled(owner.typeParameters().stream().map(parameter -> "*"));
        return add(
                hint,
                "",
                "(value: Any): %s = (value as %s%s).`%s`"
                        .formatted(crossing(property.type()), quoted(owner.id()), stars, property.name()));
    }

    private String construction(String hint, Declaration owner, List<Input> passed, boolean allBoxed) {
        String variables = angled(owner.typeParameters().stream().map(parameter -> quoted(parameter.name())));
        String bounds = owner.typeParameters().stream()
                .flatMap(parameter -> parameter.kotlinBounds().stream().map(b -> quoted(parameter.name()) + " : " + b))
                .collect(joining(", "));
        StringJoiner parameters = new StringJoiner(", ");
        StringJoiner arguments = new StringJoiner(", ");
        for (int i = 0; i < passed.size(); i++) {
            TypeRef type =
                    allBoxed ? passed.get(i).type().boxed() : passed.get(i).type();
            parameters.add("p" + i + ": " + crossing(type));
            arguments.add("`" + passed.get(i).name() + "` = " + (type.isPrimitive() ? "p" + i : "cast(p" + i + ")"));
        }
        return add(
                hint,
                variables.isEmpty() ? "" : variables + " ",
                "(%s): Any%s =\n        %s%s(%s)"
                        .formatted(
                                parameters,
                                bounds.isEmpty() ? "" : " where " + bounds,
                                quoted(owner.id()),
                                variables,
                                arguments));
    }

    private String add(String hint, String typeParameters, String rest) {
        return functions.computeIfAbsent(
                new Function(typeParameters, rest), function -> names.newName(hint.replaceAll("\\W", "_")));
    }

    private CodeBlock call(@Nullable TypeRef result, String function, CodeBlock argument) {
        CodeBlock call = CodeBlock.of("$T.$N($L)", name(), function, argument);
        return result == null || result.isPrimitive() ? call : CodeBlock.of("(($T) $L)", Code.type(result), call);
    }

    private static boolean isUnsigned(Declaration valueClass) {
        return valueClass.id().packageName().equals("kotlin");
    }

    private static String crossing(TypeRef type) {
        return type.isPrimitive() ? Code.capitalized(type.toString()) : "Any?";
    }

    private static String angled(Stream<String> names) {
        String list = names.collect(joining(", "));
        return list.isEmpty() ? "" : "<" + list + ">";
    }

    private static String quoted(ClassId id) {
        return quoted(id.canonicalName());
    }

    private static String quoted(String dottedName) {
        return "`" + dottedName.replace(".", "`.`") + "`";
    }
}
