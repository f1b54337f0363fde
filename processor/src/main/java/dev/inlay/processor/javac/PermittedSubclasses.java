package dev.inlay.processor.javac;

import dev.inlay.processor.model.Hierarchy;
import dev.inlay.processor.model.UnresolvedException;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import org.jspecify.annotations.Nullable;

/** Reads what a sealed class permits. */
final class PermittedSubclasses {
    private PermittedSubclasses() {}

    static @Nullable Hierarchy of(TypeElement type) {
        if (!type.getModifiers().contains(Modifier.SEALED) || type.getKind() == ElementKind.ENUM) {
            return null;
        }
        return new Hierarchy(
                type.getModifiers().contains(Modifier.ABSTRACT),
                type.getPermittedSubclasses().stream()
                        .map(permitted -> subclass(type, permitted))
                        .toList());
    }

    private static Hierarchy.Subclass subclass(TypeElement sealed, TypeMirror permitted) {
        if (permitted.getKind() != TypeKind.DECLARED) {
            throw new UnresolvedException(permitted.toString());
        }
        TypeElement type = (TypeElement) ((DeclaredType) permitted).asElement();
        List<String> passed = Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .filter(parent -> parent instanceof DeclaredType declared
                        && declared.asElement().equals(sealed))
                .flatMap(parent -> ((DeclaredType) parent).getTypeArguments().stream())
                .map(argument -> argument instanceof TypeVariable variable
                        ? variable.asElement().toString()
                        : "")
                .toList();
        return new Hierarchy.Subclass(
                Mirrors.id(type),
                type.getTypeParameters().stream()
                        .map(parameter -> passed.indexOf(parameter.toString()))
                        .toList());
    }
}
