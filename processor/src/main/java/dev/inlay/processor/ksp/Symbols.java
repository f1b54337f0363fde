package dev.inlay.processor.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSAnnotation;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSName;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeAlias;
import com.google.devtools.ksp.symbol.KSValueArgument;
import com.google.devtools.ksp.symbol.Origin;
import dev.inlay.processor.model.Access;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.ForeignAnnotations;
import dev.inlay.processor.model.UnresolvedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import kotlin.sequences.Sequence;
import kotlin.sequences.SequencesKt;
import org.jspecify.annotations.Nullable;

/** Reads the names, access and annotations of KSP's symbols. */
final class Symbols {
    private Symbols() {}

    static <T> List<T> list(Sequence<T> sequence) {
        return SequencesKt.toList(sequence);
    }

    static String name(KSDeclaration declaration) {
        return declaration.getSimpleName().asString();
    }

    static String name(@Nullable KSName name) {
        return name == null ? "" : name.asString();
    }

    static ClassId id(KSDeclaration declaration) {
        return ClassId.parse(declaration.getPackageName().asString(), name(declaration.getQualifiedName()));
    }

    static boolean isSource(KSNode node) {
        return node.getOrigin() != Origin.JAVA_LIB && node.getOrigin() != Origin.KOTLIN_LIB;
    }

    static boolean isJava(KSNode node) {
        return node.getOrigin() == Origin.JAVA || node.getOrigin() == Origin.JAVA_LIB;
    }

    /** Returns the class of a type, through any type aliases. */
    static KSDeclaration classOf(KSType type) {
        if (type.isError()) {
            throw new UnresolvedException(type.toString().replaceAll("^<ERROR TYPE: (.*)>\\??$", "$1"));
        }
        return type.getDeclaration() instanceof KSTypeAlias alias
                ? classOf(alias.getType().resolve())
                : type.getDeclaration();
    }

    /** Whether generated Kotlin may use a member. Only its module's friends can have reached an internal class. */
    static boolean isVisible(KSDeclaration member) {
        KSDeclaration owner = Objects.requireNonNullElse(member.getParentDeclaration(), member);
        return UtilsKt.isPublic(member)
                || (UtilsKt.isInternal(member) && (isSource(owner) || access(owner) == Access.MODULE));
    }

    /** Kotlin's protected is no use to a class beside it. */
    static Access access(KSDeclaration declaration) {
        Access own = switch (UtilsKt.getVisibility(declaration)) {
            case PUBLIC -> Access.PUBLIC;
            case INTERNAL -> Access.MODULE;
            case JAVA_PACKAGE -> Access.PACKAGE;
            case PROTECTED -> isJava(declaration) ? Access.PACKAGE : Access.NONE;
            case PRIVATE, LOCAL -> Access.NONE;
        };
        KSDeclaration outer = declaration.getParentDeclaration();
        return outer == null ? own : own.within(access(outer));
    }

    /** Reads a source file to search it for ASCII words, whatever its encoding. */
    static String text(String path) {
        try {
            return Files.readString(Path.of(path), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Annotations annotations(@Nullable KSAnnotated symbol) {
        return symbol == null ? Annotations.NONE : annotations(symbol.getAnnotations());
    }

    static Annotations annotations(Sequence<KSAnnotation> annotations) {
        return annotations(annotations, new HashSet<>());
    }

    private static Annotations annotations(Sequence<KSAnnotation> annotations, Set<String> seen) {
        Annotations all = direct(annotations);
        for (KSAnnotation annotation : list(annotations)) {
            KSType type = annotation.getAnnotationType().resolve();
            String name = type.isError() ? null : name(classOf(type).getQualifiedName());
            if (name != null && Annotations.mayStandForOurs(name) && seen.add(name)) {
                all = all.completedBy(
                        annotations(classOf(type).getAnnotations(), seen).passedOn());
            }
        }
        return all;
    }

    private static Annotations direct(Sequence<KSAnnotation> annotations) {
        Map<String, Map<String, Object>> byName = new HashMap<>();
        for (KSAnnotation annotation : list(annotations)) {
            KSType type = annotation.getAnnotationType().resolve();
            if (!type.isError()) {
                String name = name(classOf(type).getQualifiedName());
                byName.put(
                        name,
                        Annotations.isOurs(name) || ForeignAnnotations.isKnown(name)
                                ? values(annotation, Annotations.isOurs(name))
                                : Map.of());
            }
        }
        return new Annotations(byName);
    }

    private static Map<String, Object> values(KSAnnotation annotation, boolean isOurs) {
        Map<String, Object> values = new HashMap<>();
        for (KSValueArgument argument : annotation.getArguments()) {
            String name = name(argument.getName());
            // KSP has no value for some defaults of a compiled annotation.
            if (isOurs
                    ? argument.getOrigin() != Origin.SYNTHETIC || isRequired(annotation, name)
                    : argument.getValue() != null) {
                values.put(name.isEmpty() ? "value" : name, value(argument.getValue(), annotation));
            }
        }
        return values;
    }

    /** Any other member that is left out must stay so, for settings from further out to fill in. */
    private static boolean isRequired(KSAnnotation annotation, String member) {
        return annotation.getDefaultArguments().stream()
                .noneMatch(argument -> name(argument.getName()).equals(member));
    }

    private static Object value(@Nullable Object value, KSAnnotation annotation) {
        if (value == null) {
            throw new UnresolvedException("a value of @" + name(annotation.getShortName()));
        }
        if (value instanceof Object[] array) {
            return value(Arrays.asList(array), annotation);
        }
        if (value instanceof List<?> list) {
            return list.stream().map(item -> value(item, annotation)).toList();
        }
        if (value instanceof KSDeclaration enumEntry) {
            return name(enumEntry);
        }
        return value instanceof KSType type ? id(classOf(type)) : value;
    }
}
