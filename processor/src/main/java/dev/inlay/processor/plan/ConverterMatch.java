package dev.inlay.processor.plan;

import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.ConverterDeclaration;
import dev.inlay.processor.model.Program;
import dev.inlay.processor.model.TypeRef;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A converter that suits a type, as it was declared and with its type variables filled in. */
record ConverterMatch(ConverterDeclaration declared, ConverterDeclaration applied) {
    /** Finds the first converter of just this type, or else the first generic one that takes it. */
    static @Nullable ConverterMatch find(Program program, List<ConverterDeclaration> candidates, TypeRef type) {
        for (ConverterDeclaration converter : candidates.stream()
                .sorted(Comparator.comparing(ConverterDeclaration::isGeneric))
                .toList()) {
            Map<String, TypeRef> variables = new HashMap<>();
            if (bind(converter.source(), type.boxed(), variables)
                    && variables.keySet().equals(converter.bounds().keySet())
                    && isWithinBounds(program, converter, variables)) {
                return new ConverterMatch(converter, converter.substitute(variables));
            }
        }
        return null;
    }

    /** Whether the converter also serves inside what it stores, as one of {@code Box<T>} does for a box in a box. */
    boolean appliesInside() {
        return declared.isGeneric()
                && declared.source().kind() == TypeRef.Kind.DECLARED
                && !mentions(declared.stored(), declared.source().name());
    }

    private static boolean mentions(TypeRef type, ClassId name) {
        return type.name().equals(name) || type.arguments().stream().anyMatch(argument -> mentions(argument, name));
    }

    private static boolean bind(TypeRef pattern, TypeRef type, Map<String, TypeRef> variables) {
        if (pattern.kind() == TypeRef.Kind.VARIABLE) {
            TypeRef earlier = variables.putIfAbsent(pattern.name().simpleName(), type);
            return !type.isPrimitive()
                    && type.kind() != TypeRef.Kind.WILDCARD
                    && (earlier == null || earlier.bare().equals(type.bare()));
        }
        List<TypeRef> arguments = type.arguments();
        return pattern.kind() == type.kind()
                && pattern.name().equals(type.name())
                && pattern.arguments().size() == arguments.size()
                && IntStream.range(0, arguments.size())
                        .allMatch(i -> bind(pattern.arguments().get(i), arguments.get(i), variables));
    }

    private static boolean isWithinBounds(
            Program program, ConverterDeclaration converter, Map<String, TypeRef> variables) {
        return variables.entrySet().stream()
                .allMatch(variable -> converter.bounds().getOrDefault(variable.getKey(), List.of()).stream()
                        .filter(bound -> !bound.equals(ClassId.of(Object.class)))
                        .allMatch(bound -> variable.getValue().kind() == TypeRef.Kind.DECLARED
                                && program.isSubclass(variable.getValue().name(), bound)));
    }
}
