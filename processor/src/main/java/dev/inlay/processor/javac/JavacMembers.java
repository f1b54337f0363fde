package dev.inlay.processor.javac;

import dev.inlay.processor.model.Access;
import dev.inlay.processor.model.Members;
import dev.inlay.processor.model.Members.Kind;
import dev.inlay.processor.model.Members.Member;
import dev.inlay.processor.model.TypeRef;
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
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads the {@link Members} of a class from javac's elements. */
record JavacMembers(ProcessingEnvironment environment, TypeElement type) {
    Members read() {
        List<Member> members = new ArrayList<>();
        Element owner = type;
        while (owner instanceof TypeElement declaring && (owner.equals(type) || !isPlatform(declaring))) {
            for (Element element : owner.getEnclosedElements()) {
                Member member = member(element, owner.equals(type));
                if (member != null) {
                    members.add(member);
                }
            }
            owner = environment.getTypeUtils().asElement(declaring.getSuperclass());
        }
        return new Members(members, !type.getModifiers().contains(Modifier.FINAL));
    }

    private static boolean isPlatform(TypeElement type) {
        return type.toString().matches("java\\.lang\\.(Object|Enum|Record)");
    }

    private @Nullable Member member(Element element, boolean isOwn) {
        Types types = environment.getTypeUtils();
        boolean isStatic = element.getModifiers().contains(Modifier.STATIC);
        if (element.getKind() == ElementKind.FIELD) {
            return isStatic || element.getModifiers().contains(Modifier.TRANSIENT)
                    ? null
                    : member(Kind.FIELD, element, types.asMemberOf((DeclaredType) type.asType(), element));
        }
        if (!(element instanceof ExecutableElement method)) {
            return null;
        }
        ExecutableType signature = (ExecutableType) types.asMemberOf((DeclaredType) type.asType(), method);
        TypeMirror returned = signature.getReturnType();
        if (method.getParameters().isEmpty()) {
            return isStatic || returned.getKind() == TypeKind.VOID ? null : member(Kind.GETTER, method, returned);
        }
        if (!isOwn || method.getParameters().size() > 1) {
            return null;
        }
        TypeMirror taken = signature.getParameterTypes().get(0);
        if (method.getKind() == ElementKind.CONSTRUCTOR) {
            boolean isInner =
                    type.getNestingKind().isNested() && !type.getModifiers().contains(Modifier.STATIC);
            return isInner || type.getModifiers().contains(Modifier.ABSTRACT)
                    ? null
                    : member(Kind.CONSTRUCTOR, method, taken);
        }
        return isStatic && type.equals(types.asElement(returned)) ? member(Kind.FACTORY, method, taken) : null;
    }

    private Member member(Kind kind, Element element, TypeMirror mirror) {
        TypeRef held = new Mirrors(Mirrors.isNullMarked(element), Map.of())
                .type(mirror)
                .annotatedInJava(Mirrors.annotations(element));
        return new Member(kind, element.getSimpleName().toString(), held, access(element));
    }

    Access access(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        if (modifiers.contains(Modifier.PRIVATE)
                || (element instanceof ExecutableElement method
                        && !method.getThrownTypes().stream().allMatch(this::isUnchecked))) {
            return Access.NONE;
        }
        if (modifiers.contains(Modifier.PUBLIC)) {
            return Access.PUBLIC;
        }
        var elements = environment.getElementUtils();
        return elements.getPackageOf(element).equals(elements.getPackageOf(type)) ? Access.PACKAGE : Access.NONE;
    }

    private boolean isUnchecked(TypeMirror thrown) {
        TypeElement unchecked = environment.getElementUtils().getTypeElement(RuntimeException.class.getName());
        return environment.getTypeUtils().isSubtype(thrown, unchecked.asType());
    }
}
