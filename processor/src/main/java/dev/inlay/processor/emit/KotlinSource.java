package dev.inlay.processor.emit;

import com.palantir.javapoet.NameAllocator;
import com.squareup.kotlinpoet.AnnotationSpec;
import com.squareup.kotlinpoet.ClassName;
import com.squareup.kotlinpoet.FileSpec;
import com.squareup.kotlinpoet.FunSpec;
import com.squareup.kotlinpoet.KModifier;
import com.squareup.kotlinpoet.MemberName;
import com.squareup.kotlinpoet.ParameterizedTypeName;
import com.squareup.kotlinpoet.TypeName;
import com.squareup.kotlinpoet.TypeNames;
import com.squareup.kotlinpoet.TypeSpec;
import com.squareup.kotlinpoet.TypeVariableName;
import com.squareup.kotlinpoet.WildcardTypeName;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.KotlinType;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.KotlinTypes.Counterpart;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the functions of a {@link Bridge}, each once. This class alone uses KotlinPoet, which needs the Kotlin library
 * that only KSP brings, so javac must never load it.
 */
final class KotlinSource {
    private static final String UNNAMED = "unnamed";

    /** KotlinPoet writes these as spaces even in a name, so they pass through it as characters of private use. */
    private static final String SPACE_MARKS = "\u00b7\u2662";

    private static final String STAND_INS = "\ue000\ue001";

    private final NameAllocator names = new NameAllocator();
    private final Map<FunSpec, String> functions = new LinkedHashMap<>();

    // Each method that adds a function returns its name.

    String getter(String hint, Declaration owner, Property property) {
        List<TypeName> stars = Collections.nCopies(owner.typeParameters().size(), TypeNames.STAR);
        return add(
                hint,
                ofValue(crossing(property.type()))
                        .addStatement("return (value as %T).%N", type(owner.id(), stars), hidden(property.name())));
    }

    String constructor(String hint, Declaration owner, List<Input> passed, boolean allBoxed) {
        FunSpec.Builder function = FunSpec.builder(UNNAMED).returns(TypeNames.ANY);
        List<TypeName> variables = new ArrayList<>();
        for (Declaration.TypeParameter parameter : owner.typeParameters()) {
            TypeVariableName variable = TypeVariableName.get(
                    hidden(parameter.name()),
                    parameter.kotlinBounds().stream().map(KotlinSource::type).toList());
            function.addTypeVariable(variable);
            variables.add(variable);
        }
        function.addCode("return %T(⇥", type(owner.id(), variables));
        for (int i = 0; i < passed.size(); i++) {
            TypeRef type =
                    allBoxed ? passed.get(i).type().boxed() : passed.get(i).type();
            function.addParameter("p" + i, crossing(type))
                    .addCode(
                            type.isPrimitive() ? "\n%N = p%L," : "\n%N = cast(p%L),",
                            hidden(passed.get(i).name()),
                            i);
        }
        return add(hint, function.addCode("⇤\n)\n"));
    }

    String fromUnsigned(String hint, ClassId unsigned, TypeRef number) {
        String conversion = "to" + Code.word(number);
        return add(
                hint, ofValue(crossing(number)).addStatement("return (value as %T).%N()", name(unsigned), conversion));
    }

    String toUnsigned(String hint, ClassId unsigned) {
        String name = unsigned.simpleName();
        FunSpec.Builder function =
                ofValue(TypeNames.ANY).addStatement("val number = (value as %T).toLong()", TypeNames.NUMBER);
        // A ULong comes as its bits. The others come as wider numbers, which another writer's file may overfill.
        if (!name.equals("ULong")) {
            function.addStatement(
                    "require(number in 0..%T.MAX_VALUE.toLong()) { %P }",
                    name(unsigned), "$number does not fit a " + name);
        }
        return add(hint, function.addStatement("return number.%N()", "to" + name));
    }

    String toJava(String hint, ClassId type, Counterpart counterpart) {
        FunSpec.Builder function = ofValue(TypeNames.ANY);
        MemberName extension = new MemberName(type.packageName(), "toJava" + type.simpleName(), true);
        return add(
                hint,
                switch (counterpart.crossing()) {
                    case EXTENSIONS -> function.addStatement("return (value as %T).%M()", name(type), extension);
                    case TEXT -> function.addStatement("return value.toString()");
                    case SUBTYPE -> function.addStatement("return value");
                });
    }

    String fromJava(String hint, ClassId type, Counterpart counterpart) {
        FunSpec.Builder function = ofValue(TypeNames.ANY);
        MemberName extension = new MemberName(type.packageName(), counterpart.fromJava(), true);
        ClassId java = counterpart.java();
        if (type.canonicalName().equals("kotlin.time.Duration")) {
            // Past 146 years it keeps only milliseconds.
            function.addStatement("val duration = (value as %T).%M()", name(java), extension)
                    .addStatement(
                            "require(duration.%M() == value) { %P }",
                            new MemberName("kotlin.time", "toJavaDuration", true),
                            "$value does not fit a kotlin.time.Duration");
            return add(hint, function.addStatement("return duration"));
        }
        return add(
                hint,
                switch (counterpart.crossing()) {
                    case EXTENSIONS -> function.addStatement("return (value as %T).%M()", name(java), extension);
                    case TEXT ->
                        function.addStatement(
                                "return %T.%N(value as %T)", name(type), counterpart.fromJava(), TypeNames.STRING);
                    case SUBTYPE -> {
                        List<TypeName> stars =
                                Collections.nCopies(java.simpleName().equals("Map") ? 2 : 1, nullable(TypeNames.ANY));
                        TypeName collection = type(ClassId.of("kotlin.collections", java.simpleName()), stars);
                        yield function.addStatement("return (value as %T).%M()", collection, extension);
                    }
                });
    }

    String file(ClassId id) {
        TypeSpec.Builder object =
                TypeSpec.objectBuilder(hidden(id.simpleName())).addModifiers(KModifier.INTERNAL);
        functions.forEach((function, name) -> object.addFunction(function.toBuilder(name)
                .addAnnotation(new ClassName("kotlin.jvm", "JvmStatic"))
                .build()));
        TypeVariableName any = TypeVariableName.get("T");
        object.addFunction(FunSpec.builder("cast")
                .addModifiers(KModifier.PRIVATE)
                .addTypeVariable(any)
                .addParameter("value", nullable(TypeNames.ANY))
                .returns(any)
                .addStatement("return value as %T", any)
                .build());
        FileSpec file = FileSpec.builder(hidden(id.packageName()), id.simpleName())
                .addFileComment(Emitter.HEADER)
                .addAnnotation(AnnotationSpec.builder(new ClassName("kotlin", "Suppress"))
                        .addMember("%S, %S", "DEPRECATION", "UNCHECKED_CAST")
                        // The user's own declarations have opted in to each type that is used here.
                        .addMember("%S, %S", "OPT_IN_USAGE", "OPT_IN_USAGE_ERROR")
                        .build())
                .addType(object.build())
                .indent("    ")
                .build();
        return replace(file.toString(), STAND_INS, SPACE_MARKS);
    }

    private String add(String hint, FunSpec.Builder function) {
        return functions.computeIfAbsent(function.build(), added -> names.newName(hint.replaceAll("\\W", "_")));
    }

    private static FunSpec.Builder ofValue(TypeName result) {
        return FunSpec.builder(UNNAMED).addParameter("value", TypeNames.ANY).returns(result);
    }

    private static TypeName crossing(TypeRef type) {
        return type.isPrimitive() ? new ClassName("kotlin", Code.word(type)) : nullable(TypeNames.ANY);
    }

    private static TypeName type(KotlinType type) {
        TypeName plain = switch (type.kind()) {
            case CLASS ->
                type(
                        type.name(),
                        type.arguments().stream().map(KotlinSource::type).toList());
            case VARIABLE -> TypeVariableName.get(hidden(type.name().simpleName()));
            case STAR -> TypeNames.STAR;
        };
        TypeName name = type.isNullable() ? nullable(plain) : plain;
        return switch (type.variance()) {
            case INVARIANT -> name;
            case IN -> WildcardTypeName.consumerOf(name);
            case OUT -> WildcardTypeName.producerOf(name);
        };
    }

    private static TypeName type(ClassId id, List<TypeName> arguments) {
        return arguments.isEmpty() ? name(id) : ParameterizedTypeName.get(name(id), arguments);
    }

    private static ClassName name(ClassId id) {
        return new ClassName(
                hidden(id.packageName()),
                id.simpleNames().stream().map(KotlinSource::hidden).toList());
    }

    private static TypeName nullable(TypeName type) {
        return type.copy(true, List.of());
    }

    private static String hidden(String name) {
        return replace(name, SPACE_MARKS, STAND_INS);
    }

    private static String replace(String text, String from, String to) {
        return text.replace(from.charAt(0), to.charAt(0)).replace(from.charAt(1), to.charAt(1));
    }
}
