package dev.inlay.processor.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSValueParameter;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.Declaration.Trait;
import dev.inlay.processor.model.ForeignAnnotations;
import dev.inlay.processor.model.Getter;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.RecordSource;
import dev.inlay.processor.model.TypeRef;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the components of a Java record. KSP shows none, so they are pieced together from constructor and accessors. */
record JavaComponents(Resolver resolver) {
    List<Property> of(KSClassDeclaration record) {
        Map<String, KSFunctionDeclaration> accessors = new HashMap<>();
        for (KSFunctionDeclaration function : Symbols.list(UtilsKt.getDeclaredFunctions(record))) {
            if (function.getParameters().isEmpty()) {
                accessors.put(Symbols.name(function), function);
            }
        }
        KSFile file = Symbols.isSource(record) ? record.getContainingFile() : null;
        Map<String, Set<String>> header = file == null
                ? Map.of()
                : RecordHeader.annotationsByComponent(Path.of(file.getFilePath()), Symbols.id(record));
        return Symbols.list(UtilsKt.getConstructors(record)).stream()
                .map(KSFunctionDeclaration::getParameters)
                .filter(parameters -> file == null
                        ? accessors.keySet().containsAll(names(parameters))
                        : List.copyOf(header.keySet()).equals(names(parameters)))
                .filter(parameters -> parameters.stream().allMatch(parameter -> matches(parameter, accessors)))
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of())
                .stream()
                .map(parameter -> component(parameter, accessor(parameter, accessors), header))
                .toList();
    }

    /** A record whose source cannot be seen may do anything. */
    static Set<Trait> traits(KSClassDeclaration record, List<Property> components) {
        KSFile file = Symbols.isSource(record) ? record.getContainingFile() : null;
        boolean mayChangeValues = file == null
                || RecordSource.mayChangeValues(
                        RecordHeader.members(Path.of(file.getFilePath()), Symbols.id(record)), components);
        return mayChangeValues ? Set.of(Trait.EQUAL_BY_VALUE, Trait.MAY_CHANGE_VALUES) : Set.of(Trait.EQUAL_BY_VALUE);
    }

    private static List<String> names(List<KSValueParameter> parameters) {
        return parameters.stream()
                .map(parameter -> Symbols.name(parameter.getName()))
                .toList();
    }

    private static KSFunctionDeclaration accessor(KSValueParameter parameter, Map<String, KSFunctionDeclaration> all) {
        return Objects.requireNonNull(all.get(Symbols.name(parameter.getName())));
    }

    private boolean matches(KSValueParameter parameter, Map<String, KSFunctionDeclaration> accessors) {
        return parameter.isVararg()
                || returned(accessor(parameter, accessors))
                        .bare()
                        .equals(new Types(resolver, true)
                                .of(parameter.getType())
                                .bare());
    }

    private TypeRef returned(KSFunctionDeclaration accessor) {
        return new Types(resolver, true).of(Objects.requireNonNull(accessor.getReturnType()));
    }

    private Property component(
            KSValueParameter parameter, KSFunctionDeclaration accessor, Map<String, Set<String>> header) {
        // Whichever of the two is written out by hand lacks the annotations of the component.
        TypeRef type = returned(accessor);
        TypeRef passed = parameter.isVararg() ? type : new Types(resolver, true).of(parameter.getType());
        if (annotationNames(passed).count() > annotationNames(type).count()) {
            type = passed;
        }
        boolean isPrimitive =
                String.valueOf(resolver.mapToJvmSignature(accessor)).matches("\\(\\)[ZBSCIJFD]");
        Annotations declared = ForeignAnnotations.among(Symbols.annotations(accessor.findOverridee()))
                .plus(Symbols.annotations(accessor))
                .plus(Symbols.annotations(parameter));
        type = (isPrimitive ? type.unboxed() : type).annotatedInJava(lessThoseOfElements(declared, type));

        String name = Symbols.name(parameter.getName());
        boolean isWhole =
                annotationNames(type).collect(Collectors.toSet()).containsAll(header.getOrDefault(name, Set.of()));
        Property.Kind kind = isWhole ? Property.Kind.COMPONENT : Property.Kind.HIDDEN_ANNOTATIONS;
        Line line = Line.of(parameter);
        return new Property(name, type, kind, Getter.method(name), line == null ? Line.of(accessor) : line);
    }

    /** KSP also gives the parameter the annotation of {@code @Nullable String[]}, which speaks only of the elements. */
    private static Annotations lessThoseOfElements(Annotations declared, TypeRef type) {
        if (type.kind() != TypeRef.Kind.ARRAY || type.arguments().get(0).isPrimitive()) {
            return declared;
        }
        Map<String, Map<String, Object>> rest = new HashMap<>(declared.byName());
        rest.keySet().removeIf(name -> name.startsWith("org.jspecify.") || name.startsWith("org.checkerframework."));
        return new Annotations(rest);
    }

    private static Stream<String> annotationNames(TypeRef type) {
        return Stream.concat(
                type.annotations().simpleNames(), type.arguments().stream().flatMap(JavaComponents::annotationNames));
    }
}
