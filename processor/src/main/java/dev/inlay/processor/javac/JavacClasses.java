package dev.inlay.processor.javac;

import dev.inlay.processor.model.Access;
import dev.inlay.processor.model.ClassSource;
import dev.inlay.processor.model.JavaClass;
import dev.inlay.processor.model.JavaClass.Flag;
import dev.inlay.processor.model.JavaClass.Kind;
import dev.inlay.processor.model.JavaClass.Member;
import dev.inlay.processor.model.JavaClass.Parameter;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.model.UnresolvedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Reads a {@link JavaClass} from javac's elements. */
record JavacClasses(ProcessingEnvironment environment, TypeElement type, ClassFile classFile, boolean isSource) {
    JavaClass read(boolean isJava) {
        ClassSource source = new ClassSource(SyntaxTrees.of(environment)
                .map(trees -> trees.getTree(type))
                .map(tree -> tree.getMembers())
                .orElse(List.of()));
        List<Member> members = new ArrayList<>();
        for (Element element : type.getEnclosedElements()) {
            if (element.getKind() == ElementKind.FIELD) {
                members.add(field(element, source));
            } else if (element instanceof ExecutableElement method && element.getKind() != ElementKind.STATIC_INIT) {
                try {
                    members.add(method(method, source));
                } catch (UnresolvedException unrelated) {
                    // It may take a class that is still to be generated. An accessor has its field's type, which
                    // resolves.
                }
            }
        }
        Set<Modifier> modifiers = type.getModifiers();
        boolean isInner = type.getNestingKind().isNested() && !modifiers.contains(Modifier.STATIC);
        TypeMirror parent = type.getSuperclass();
        return new JavaClass(
                isJava && type.getKind() == ElementKind.CLASS && !isInner && !modifiers.contains(Modifier.ABSTRACT),
                modifiers.contains(Modifier.FINAL),
                parent.getKind() == TypeKind.NONE || parent.toString().equals(Object.class.getName())
                        ? null
                        : new Mirrors(Mirrors.isNullMarked(type), Map.of()).type(parent),
                members);
    }

    private Member field(Element field, ClassSource source) {
        Set<Flag> flags = source.ofField(field.getSimpleName().toString());
        if (field.getModifiers().contains(Modifier.FINAL)) {
            flags.add(Flag.FINAL);
        }
        if (field.getModifiers().contains(Modifier.TRANSIENT)) {
            flags.add(Flag.TRANSIENT);
        }
        return field.getModifiers().contains(Modifier.STATIC)
                ? member(Kind.STATIC_FIELD, field, JavaClass.VOID, List.of(), flags)
                : member(Kind.FIELD, field, typeOf(field, field.asType()), List.of(), flags);
    }

    private Member method(ExecutableElement method, ClassSource source) {
        List<Parameter> parameters = method.getParameters().stream()
                .map(parameter -> new Parameter(
                        parameter.getSimpleName().toString(),
                        new Mirrors(false, Map.of()).type(parameter.asType()).plus(Mirrors.annotations(parameter))))
                .toList();
        Set<Flag> flags = source.ofMethod(method.getSimpleName().toString(), parameters.size());
        if (environment.getElementUtils().getOrigin(method) == Elements.Origin.MANDATED) {
            flags.add(Flag.IMPLICIT);
        }
        Kind kind = method.getKind() == ElementKind.CONSTRUCTOR
                ? Kind.CONSTRUCTOR
                : method.getModifiers().contains(Modifier.STATIC) ? Kind.STATIC_METHOD : Kind.METHOD;
        TypeRef result = method.getReturnType().getKind() == TypeKind.VOID
                ? JavaClass.VOID.plus(Mirrors.annotations(method))
                : typeOf(method, method.getReturnType());
        return member(kind, method, result, parameters, flags);
    }

    private TypeRef typeOf(Element member, TypeMirror mirror) {
        return new Mirrors(Mirrors.isNullMarked(member), classFile.of(member))
                .type(mirror)
                .annotatedInJava(Mirrors.annotations(member));
    }

    private Member member(Kind kind, Element element, TypeRef held, List<Parameter> parameters, Set<Flag> flags) {
        Access access = new JavacMembers(environment, type).access(element);
        return new Member(
                Mirrors.id(type),
                kind,
                element.getSimpleName().toString(),
                held,
                parameters,
                access,
                flags,
                isSource ? element : null);
    }
}
