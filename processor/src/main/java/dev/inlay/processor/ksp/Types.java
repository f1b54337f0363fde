package dev.inlay.processor.ksp;

import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSName;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeAlias;
import com.google.devtools.ksp.symbol.KSTypeArgument;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.Nullability;
import com.google.devtools.ksp.symbol.Variance;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.KotlinType;
import dev.inlay.processor.model.Nullness;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.model.UnresolvedException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Translates KSP's types, which are Kotlin's even in Java code, to the JVM's. Numbers come out boxed.
 *
 * @param inJava whether the types were written in Java, where annotations state nullness
 */
record Types(Resolver resolver, boolean inJava) {
    private static final Pattern PRIMITIVE_ARRAY =
            Pattern.compile("kotlin\\.(Boolean|Byte|Short|Char|Int|Long|Float|Double)Array");

    /** Stands for a question mark, where the rules ask whether a type says in so many words that it is nullable. */
    private static final Annotations QUESTION_MARK = new Annotations(Map.of("Nullable", Map.of()));

    TypeRef of(KSTypeReference reference) {
        return of(reference.resolve(), Symbols.annotations(reference));
    }

    TypeRef of(KSType type, Annotations onReference) {
        Annotations annotations = onReference.plus(Symbols.annotations(type.getAnnotations()));
        TypeRef plain = plain(type);
        boolean nullable = type.isMarkedNullable() || type.getNullability() == Nullability.PLATFORM;
        TypeRef result = nullable ? plain.with(Nullness.NULLABLE) : plain;
        if (inJava) {
            return result.annotatedInJava(annotations);
        }
        return result.plus(nullable ? annotations.plus(QUESTION_MARK) : annotations);
    }

    private TypeRef plain(KSType type) {
        KSDeclaration declaration = Symbols.classOf(type);
        List<KSTypeArgument> arguments = type.getArguments();
        if (type.getDeclaration() instanceof KSTypeAlias alias) {
            Map<String, TypeRef> variables = new HashMap<>();
            for (int i = 0; i < arguments.size(); i++) {
                variables.put(Symbols.name(alias.getTypeParameters().get(i)), argument(arguments.get(i), false));
            }
            return of(alias.getType()).substitute(variables);
        }
        if (declaration instanceof KSTypeParameter) {
            return TypeRef.variable(Symbols.name(declaration));
        }
        String name = Symbols.name(declaration.getQualifiedName());
        Matcher primitiveArray = PRIMITIVE_ARRAY.matcher(name);
        if (primitiveArray.matches()) {
            return TypeRef.array(TypeRef.primitive(primitiveArray.group(1).toLowerCase(Locale.ROOT)));
        }
        if (name.equals("kotlin.Array")) {
            return TypeRef.array(argument(arguments.get(0), true));
        }
        KSName java = resolver.mapKotlinNameToJava(resolver.getKSNameFromString(name));
        ClassId id = java == null ? Symbols.id(declaration) : ClassId.of(java.getQualifier(), java.getShortName());
        return TypeRef.declared(
                id,
                resolver.isJavaRawType(type)
                        ? List.of()
                        : arguments.stream()
                                .map(argument -> argument(argument, false))
                                .toList());
    }

    /** The JVM's arrays are all covariant, so {@code out} on one is no wildcard. */
    private TypeRef argument(KSTypeArgument argument, boolean ofArray) {
        KSTypeReference type = argument.getType();
        Variance variance = argument.getVariance();
        boolean isExact = variance == Variance.INVARIANT || (ofArray && variance == Variance.COVARIANT);
        return type != null && isExact ? of(type) : TypeRef.WILDCARD;
    }

    /** Returns a type in Kotlin's own terms. */
    static KotlinType asDeclared(KSType type, KotlinType.Variance variance) {
        if (type.isError()) {
            throw new UnresolvedException(type.toString());
        }
        KSDeclaration declaration = type.getDeclaration();
        boolean isVariable = declaration instanceof KSTypeParameter;
        return new KotlinType(
                isVariable ? KotlinType.Kind.VARIABLE : KotlinType.Kind.CLASS,
                isVariable ? ClassId.of("", Symbols.name(declaration)) : Symbols.id(declaration),
                type.getArguments().stream().map(Types::asDeclared).toList(),
                type.isMarkedNullable(),
                variance);
    }

    private static KotlinType asDeclared(KSTypeArgument argument) {
        KSTypeReference type = argument.getType();
        if (type == null) {
            return KotlinType.STAR;
        }
        return switch (argument.getVariance()) {
            case STAR -> KotlinType.STAR;
            case INVARIANT -> asDeclared(type.resolve(), KotlinType.Variance.INVARIANT);
            case COVARIANT -> asDeclared(type.resolve(), KotlinType.Variance.OUT);
            case CONTRAVARIANT -> asDeclared(type.resolve(), KotlinType.Variance.IN);
        };
    }
}
