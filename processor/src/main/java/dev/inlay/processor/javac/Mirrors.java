package dev.inlay.processor.javac;

import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.ForeignAnnotations;
import dev.inlay.processor.model.Nullness;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.model.UnresolvedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;

/**
 * Translates the type of one member from javac's mirrors.
 *
 * @param marked whether the member is in a {@code @NullMarked} scope
 * @param compiled the type annotations in the member's class file, by type path
 */
record Mirrors(boolean marked, Map<String, Annotations> compiled) {
    TypeRef type(TypeMirror mirror) {
        return type(mirror, "");
    }

    private TypeRef type(TypeMirror mirror, String path) {
        TypeRef type = switch (mirror.getKind()) {
            case ERROR -> throw new UnresolvedException(mirror.toString());
            case WILDCARD -> TypeRef.WILDCARD;
            case ARRAY -> TypeRef.array(type(((ArrayType) mirror).getComponentType(), path + "["));
            case DECLARED -> declared((DeclaredType) mirror, path);
            case TYPEVAR -> TypeRef.variable(((TypeVariable) mirror).asElement().toString());
            case BOOLEAN, BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE ->
                TypeRef.primitive(mirror.getKind().name().toLowerCase(Locale.ROOT));
            default -> throw new UnresolvedException(mirror.toString());
        };
        return (marked || type.isPrimitive() ? type : type.with(Nullness.NULLABLE))
                .annotatedInJava(annotations(mirror).plus(compiled.getOrDefault(path, Annotations.NONE)));
    }

    private TypeRef declared(DeclaredType mirror, String path) {
        List<TypeRef> arguments = new ArrayList<>();
        for (TypeMirror argument : mirror.getTypeArguments()) {
            arguments.add(type(argument, path + arguments.size() + ";"));
        }
        return TypeRef.declared(id((TypeElement) mirror.asElement()), arguments);
    }

    static ClassId id(TypeElement type) {
        Element outer = type;
        while (!(outer instanceof PackageElement owner)) {
            outer = Objects.requireNonNull(outer.getEnclosingElement());
        }
        return ClassId.parse(
                owner.getQualifiedName().toString(), type.getQualifiedName().toString());
    }

    static boolean isNullMarked(Element element) {
        for (Element scope = element; scope != null; scope = scope.getEnclosingElement()) {
            for (AnnotationMirror annotation : scope.getAnnotationMirrors()) {
                String name = annotation
                        .getAnnotationType()
                        .asElement()
                        .getSimpleName()
                        .toString();
                if (Set.of("NullMarked", "NullUnmarked").contains(name)) {
                    return name.equals("NullMarked");
                }
            }
        }
        return false;
    }

    static Annotations annotations(AnnotatedConstruct annotated) {
        return annotations(annotated, new HashSet<>());
    }

    private static Annotations annotations(AnnotatedConstruct annotated, Set<Element> seen) {
        Annotations all = direct(annotated);
        for (AnnotationMirror annotation : annotated.getAnnotationMirrors()) {
            Element type = annotation.getAnnotationType().asElement();
            if (Annotations.mayStandForOurs(type.toString()) && seen.add(type)) {
                all = all.completedBy(annotations(type, seen).passedOn());
            }
        }
        return all;
    }

    private static Annotations direct(AnnotatedConstruct annotated) {
        Map<String, Map<String, Object>> byName = new HashMap<>();
        for (AnnotationMirror annotation : annotated.getAnnotationMirrors()) {
            String name = annotation.getAnnotationType().asElement().toString();
            byName.put(
                    name, Annotations.isOurs(name) || ForeignAnnotations.isKnown(name) ? values(annotation) : Map.of());
        }
        return new Annotations(byName);
    }

    private static Map<String, Object> values(AnnotationMirror annotation) {
        Map<String, Object> values = new HashMap<>();
        annotation
                .getElementValues()
                .forEach((member, value) -> values.put(member.getSimpleName().toString(), value(value, annotation)));
        for (ExecutableElement member : ElementFilter.methodsIn(
                annotation.getAnnotationType().asElement().getEnclosedElements())) {
            if (member.getDefaultValue() == null
                    && !annotation.getElementValues().containsKey(member)) {
                throw new UnresolvedException("the " + member.getSimpleName() + " of " + label(annotation));
            }
        }
        return values;
    }

    private static Object value(AnnotationValue annotationValue, AnnotationMirror annotation) {
        Object value = annotationValue.getValue();
        if (value instanceof List<?> list) {
            return list.stream()
                    .map(item -> value((AnnotationValue) item, annotation))
                    .toList();
        }
        if (value instanceof VariableElement constant) {
            return constant.getSimpleName().toString();
        }
        if (value instanceof DeclaredType type && type.getKind() == TypeKind.DECLARED) {
            return id((TypeElement) type.asElement());
        }
        // javac stands a bare <error> in for a class or a constant that it cannot resolve. A string would be quoted.
        if (value instanceof TypeMirror || annotationValue.toString().equals("<error>")) {
            throw new UnresolvedException("a value of " + label(annotation));
        }
        return value;
    }

    private static String label(AnnotationMirror annotation) {
        return "@" + annotation.getAnnotationType().asElement().getSimpleName();
    }
}
