package dev.inlay.processor.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;

/**
 * A use of a type, as the JVM sees it: Kotlin's {@code List<Int?>} is a {@code java.util.List} of nullable {@code
 * Integer}. An array's one argument is its element.
 */
public record TypeRef(Kind kind, ClassId name, List<TypeRef> arguments, Nullness nullness, Annotations annotations) {
    public enum Kind {
        PRIMITIVE,
        DECLARED,
        ARRAY,
        VARIABLE,
        WILDCARD
    }

    public static final TypeRef WILDCARD = named(Kind.WILDCARD, "?", Nullness.NULLABLE);

    private static final Map<String, String> BOXES = Map.of(
            "boolean", "Boolean",
            "byte", "Byte",
            "short", "Short",
            "char", "Character",
            "int", "Integer",
            "long", "Long",
            "float", "Float",
            "double", "Double");

    public static TypeRef primitive(String keyword) {
        return named(Kind.PRIMITIVE, keyword, Nullness.NON_NULL);
    }

    public static TypeRef variable(String name) {
        return named(Kind.VARIABLE, name, Nullness.OF_ARGUMENT);
    }

    public static TypeRef declared(ClassId name, List<TypeRef> arguments) {
        return new TypeRef(Kind.DECLARED, name, arguments, Nullness.NON_NULL, Annotations.NONE);
    }

    public static TypeRef array(TypeRef element) {
        return new TypeRef(Kind.ARRAY, ClassId.of("", "[]"), List.of(element), Nullness.NON_NULL, Annotations.NONE);
    }

    private static TypeRef named(Kind kind, String name, Nullness nullness) {
        return new TypeRef(kind, ClassId.of("", name), List.of(), nullness, Annotations.NONE);
    }

    public boolean isPrimitive() {
        return kind == Kind.PRIMITIVE;
    }

    public boolean isNullable() {
        return nullness == Nullness.NULLABLE;
    }

    /** Whether this is {@code Optional} or one of its primitive kin. */
    public boolean isOptional() {
        return name.canonicalName().startsWith("java.util.Optional");
    }

    public TypeRef with(Nullness nullness) {
        return new TypeRef(kind, name, arguments, nullness, annotations);
    }

    public TypeRef plus(Annotations more) {
        return new TypeRef(kind, name, arguments, nullness, annotations.plus(more));
    }

    /** Adds a Java type's annotations, or those of its declaration, and the nullness that they state. */
    public TypeRef annotatedInJava(Annotations more) {
        TypeRef type = plus(more);
        if (isPrimitive()) {
            return type;
        }
        // Whoever writes `@Nullable byte[]` means the array, though Java gives the annotation to `byte`.
        boolean ofPrimitives = kind == Kind.ARRAY && arguments.get(0).isPrimitive();
        Nullness implied = ofPrimitives ? Nullness.statedBy(arguments.get(0).annotations, nullness) : nullness;
        return type.with(Nullness.statedBy(more, implied));
    }

    public TypeRef boxed() {
        String box = isPrimitive() ? BOXES.get(name.simpleName()) : null;
        return box == null
                ? this
                : declared(ClassId.of("java.lang", box), List.of()).plus(annotations);
    }

    /** Returns the primitive that this type boxes, or else this type. */
    public TypeRef unboxed() {
        return BOXES.keySet().stream()
                .map(TypeRef::primitive)
                .filter(primitive -> primitive.boxed().name.equals(name))
                .findFirst()
                .map(primitive -> primitive.plus(annotations))
                .orElse(this);
    }

    /** Returns the type without nullness or annotations at any depth, to be compared with another. */
    public TypeRef bare() {
        return new TypeRef(
                kind, name, arguments.stream().map(TypeRef::bare).toList(), Nullness.NON_NULL, Annotations.NONE);
    }

    /** Replaces type variables with their arguments. */
    public TypeRef substitute(Map<String, TypeRef> variables) {
        TypeRef argument = kind == Kind.VARIABLE ? variables.get(name.simpleName()) : null;
        if (argument != null) {
            return argument.plus(annotations).with(nullness == Nullness.OF_ARGUMENT ? argument.nullness : nullness);
        }
        List<TypeRef> replaced =
                arguments.stream().map(type -> type.substitute(variables)).toList();
        return new TypeRef(kind, name, replaced, nullness, annotations);
    }

    /** The number of types in this one, itself included. */
    public int size() {
        return 1 + arguments.stream().mapToInt(TypeRef::size).sum();
    }

    @Override
    public String toString() {
        if (kind == Kind.ARRAY) {
            return arguments.get(0) + "[]";
        }
        return name.simpleName()
                + (arguments.isEmpty()
                        ? ""
                        : arguments.stream().map(TypeRef::toString).collect(joining(", ", "<", ">")));
    }
}
