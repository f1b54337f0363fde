package dev.inlay.processor.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.KSTypeReference;
import dev.inlay.annotations.Converter;
import dev.inlay.processor.model.Access;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.ConverterDeclaration;
import dev.inlay.processor.model.ConverterDeclaration.Instance;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.model.UnresolvedException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a converter from KSP's symbols. */
record KspConverters(Resolver resolver) {
    ConverterDeclaration read(ClassId id, KSClassDeclaration type) {
        List<TypeRef> declared = typeArguments(type);
        KSFunctionDeclaration method = Symbols.list(type.getAllFunctions()).stream()
                .filter(function -> Symbols.name(function).equals("toColumn"))
                .filter(function -> function.isAbstract() || function.findOverridee() != null)
                .findFirst()
                .filter(function -> declared.size() == 2)
                .orElseThrow(() -> new UnresolvedException(id.simpleName() + ".toColumn"));
        TypeRef returned = new Types(resolver, Symbols.isJava(method))
                .of(
                        Objects.requireNonNull(
                                method.asMemberOf(type.asStarProjectedType()).getReturnType()),
                        Symbols.annotations(method));
        TypeRef stored = Symbols.isJava(method)
                ? ConverterDeclaration.storedInJava(declared.get(1), returned)
                : ConverterDeclaration.annotatedAlsoBy(declared.get(1), returned);
        if (type.getClassKind() == ClassKind.OBJECT && !type.isCompanionObject()) {
            return new ConverterDeclaration(
                    id, declared.get(0), stored, Map.of(), Symbols.access(type), Instance.SINGLETON);
        }
        Optional<KSFunctionDeclaration> constructor = Symbols.list(UtilsKt.getConstructors(type)).stream()
                .filter(candidate -> KspProgram.isConcrete(type))
                .filter(candidate -> candidate.getParameters().isEmpty() || takesClass(candidate, declared.get(0)))
                .min(Comparator.comparingInt(
                        candidate -> candidate.getParameters().size()));
        return new ConverterDeclaration(
                id,
                declared.get(0),
                stored,
                bounds(type),
                constructor.map(Symbols::access).orElse(Access.NONE),
                constructor.filter(found -> !found.getParameters().isEmpty()).isPresent()
                        ? Instance.CONSTRUCTOR_OF_CLASS
                        : Instance.CONSTRUCTOR);
    }

    private boolean takesClass(KSFunctionDeclaration constructor, TypeRef source) {
        return constructor.getParameters().size() == 1
                && new Types(resolver, Symbols.isJava(constructor))
                        .of(constructor.getParameters().get(0).getType())
                        .bare()
                        .equals(TypeRef.declared(ClassId.of(Class.class), List.of(source.bare())));
    }

    /** Returns the arguments that a class gives {@code Converter}, through any supertypes, or none. */
    private List<TypeRef> typeArguments(KSClassDeclaration type) {
        for (KSTypeReference reference : Symbols.list(type.getSuperTypes())) {
            KSClassDeclaration parent = (KSClassDeclaration) Symbols.classOf(reference.resolve());
            if (isSubclass(parent, Converter.class.getName())) {
                List<TypeRef> given =
                        new Types(resolver, Symbols.isJava(type)).of(reference).arguments();
                if (Symbols.id(parent).equals(ClassId.of(Converter.class))) {
                    return given;
                }
                Map<String, TypeRef> variables = new HashMap<>();
                for (int i = 0; i < given.size(); i++) {
                    variables.put(Symbols.name(parent.getTypeParameters().get(i)), given.get(i));
                }
                return typeArguments(parent).stream()
                        .map(argument -> argument.substitute(variables))
                        .toList();
            }
        }
        return List.of();
    }

    private Map<String, List<ClassId>> bounds(KSClassDeclaration type) {
        Map<String, List<ClassId>> bounds = new HashMap<>();
        for (KSTypeParameter parameter : type.getTypeParameters()) {
            bounds.put(
                    Symbols.name(parameter),
                    Symbols.list(parameter.getBounds()).stream()
                            .map(new Types(resolver, Symbols.isJava(type))::of)
                            .filter(bound -> bound.kind() == TypeRef.Kind.DECLARED)
                            .map(TypeRef::name)
                            .toList());
        }
        return bounds;
    }

    /** Takes the name that Java has for the parent. Kotlin has its own for some of the platform's classes. */
    static boolean isSubclass(KSClassDeclaration type, String parent) {
        String inKotlin = parent.replace("java.lang.", "kotlin.").replace("java.util.", "kotlin.collections.");
        return Stream.concat(
                        Stream.of(type),
                        Symbols.list(UtilsKt.getAllSuperTypes(type)).stream().map(Symbols::classOf))
                .map(found -> Symbols.name(found.getQualifiedName()).replace(".collections.Mutable", ".collections."))
                .anyMatch(name -> name.equals(parent) || name.equals(inKotlin));
    }
}
