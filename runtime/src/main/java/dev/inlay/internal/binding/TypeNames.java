package dev.inlay.internal.binding;

import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.contract.Shape;
import dev.inlay.internal.dremel.Field;
import dev.inlay.metadata.LogicalType;

/** Names Java types and columns in the messages of a binding. */
final class TypeNames {
    private TypeNames() {}

    static String of(Mapping mapping) {
        Shape shape = mapping.shape();
        if (shape instanceof Shape.Struct struct) {
            return struct.typeName();
        } else if (shape instanceof Shape.Sequence sequence) {
            return switch (sequence.container()) {
                case LIST -> "List<" + of(sequence.element()) + ">";
                case SET -> "Set<" + of(sequence.element()) + ">";
                case ARRAY, PRIMITIVE_ARRAY -> of(sequence.element()) + "[]";
            };
        } else if (shape instanceof Shape.Entries map) {
            return "Map<" + of(map.key()) + ", " + of(map.value()) + ">";
        } else if (shape instanceof Shape.Value value) {
            return mapping.isNullable()
                    ? value.scalar().boxedType().getSimpleName()
                    : value.scalar().typeName();
        }
        if (shape instanceof Shape.Enumeration names && names.namesVariants()) {
            return "variant's name";
        }
        return shape instanceof Shape.Group group ? group.javaClass().getSimpleName() : "enum";
    }

    static String describe(Field field) {
        boolean timestamp = field.isLeaf() && field.type().logical instanceof LogicalType.TimestampType;
        return (timestamp ? "a " : "") + field;
    }

    /** Returns the type that reads a field as it is. */
    static String suiting(Field field) {
        return switch (field.form) {
            case STRUCT -> "a record";
            case ANNOTATED -> field.valueClass().getSimpleName();
            case LIST -> "a List";
            case MAP -> "a Map";
            case LEAF -> {
                Scalar scalar = field.type().kind.scalar;
                yield field.nullable ? scalar.boxedType().getSimpleName() : scalar.typeName();
            }
        };
    }
}
