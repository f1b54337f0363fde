package dev.inlay.processor.ksp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeArgument;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.Modifier;
import com.google.devtools.ksp.symbol.Origin;
import dev.inlay.processor.model.Hierarchy;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a sealed class permits. */
final class SealedSubclasses {
    private SealedSubclasses() {}

    static @Nullable Hierarchy of(Resolver resolver, KSClassDeclaration type) {
        boolean isShown = type.getModifiers().contains(Modifier.SEALED);
        if (type.getClassKind() == ClassKind.ENUM_CLASS || !(isShown || isSealedInJava(type))) {
            return null;
        }
        Stream<KSClassDeclaration> subclasses =
                isShown ? Symbols.list(type.getSealedSubclasses()).stream() : javaSubclasses(resolver, type);
        return new Hierarchy(
                !Symbols.isJava(type)
                        || type.getClassKind() == ClassKind.INTERFACE
                        || type.getModifiers().contains(Modifier.ABSTRACT),
                subclasses.map(subclass -> subclass(type, subclass)).distinct().toList());
    }

    /** KSP shows neither the modifier of a Java class nor what it permits. */
    private static boolean isSealedInJava(KSClassDeclaration type) {
        KSFile file = type.getContainingFile();
        if (type.getOrigin() != Origin.JAVA
                || file == null
                || type.getModifiers().contains(Modifier.FINAL)) {
            return false;
        }
        String name = new String(Symbols.name(type).getBytes(UTF_8), ISO_8859_1);
        return Pattern.compile("(?<![\\w-])sealed\\s[a-z\\s]*?(class|interface)\\s+" + Pattern.quote(name) + "[\\s<{]")
                .matcher(Symbols.text(file.getFilePath()))
                .find();
    }

    /** They are in its package, or else in its named module. */
    private static Stream<KSClassDeclaration> javaSubclasses(Resolver resolver, KSClassDeclaration sealed) {
        Stream<KSDeclaration> inPackage =
                Symbols.list(resolver.getDeclarationsFromPackage(Symbols.name(sealed.getPackageName()))).stream();
        Stream<KSDeclaration> inModule = Symbols.list(resolver.getAllFiles()).stream()
                .flatMap(file -> Symbols.list(file.getDeclarations()).stream());
        return Stream.concat(inPackage, inModule)
                .filter(Symbols::isJava)
                .flatMap(SealedSubclasses::withNested)
                .filter(type -> usesOf(sealed, type).findAny().isPresent());
    }

    private static Stream<KSClassDeclaration> withNested(KSDeclaration declaration) {
        return declaration instanceof KSClassDeclaration type && type.getClassKind() != ClassKind.ENUM_ENTRY
                ? Stream.concat(
                        Stream.of(type),
                        Symbols.list(type.getDeclarations()).stream().flatMap(SealedSubclasses::withNested))
                : Stream.of();
    }

    private static Stream<KSType> usesOf(KSClassDeclaration sealed, KSClassDeclaration subclass) {
        return Symbols.list(subclass.getSuperTypes()).stream()
                .map(KSTypeReference::resolve)
                .filter(parent -> Symbols.name(parent.getDeclaration().getQualifiedName())
                        .equals(Symbols.name(sealed.getQualifiedName())));
    }

    private static Hierarchy.Subclass subclass(KSClassDeclaration sealed, KSClassDeclaration type) {
        List<String> passed = usesOf(sealed, type)
                .flatMap(parent -> parent.getArguments().stream())
                .map(SealedSubclasses::variableName)
                .toList();
        return new Hierarchy.Subclass(
                Symbols.id(type),
                type.getTypeParameters().stream()
                        .map(parameter -> passed.indexOf(Symbols.name(parameter)))
                        .toList());
    }

    private static String variableName(KSTypeArgument argument) {
        KSTypeReference type = argument.getType();
        return type != null && type.resolve().getDeclaration() instanceof KSTypeParameter variable
                ? Symbols.name(variable)
                : "";
    }
}
