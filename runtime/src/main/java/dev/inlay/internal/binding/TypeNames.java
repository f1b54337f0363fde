package dev.inlay.internal.binding;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.value.Kind;
import dev.inlay.metadata.LogicalType;
import dev.inlay.record.mapping.Mapping;
import dev.inlay.record.mapping.Scalar;
import dev.inlay.record.mapping.Shape;
import java.util.UUID;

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
        return shape instanceof Shape.File ? "PqFile" : "enum";
    }

    static String describe(Field field) {
        boolean timestamp = field.isLeaf() && field.type().logical instanceof LogicalType.TimestampType;
        return (timestamp ? "a " : "") + field;
    }

    /** Returns the type that reads a field as it is. */
    static String suiting(Field field) {
        return switch (field.form) {
            case STRUCT -> "a record";
            case FILE -> "PqFile";
            case LIST -> "a List";
            case MAP -> "a Map";
            case LEAF -> {
                Scalar scalar = suiting(field.type().kind);
                yield field.nullable ? scalar.boxedType().getSimpleName() : scalar.typeName();
            }
        };
    }

    private static Scalar suiting(Kind kind) {
        return switch (kind) {
            case BOOLEAN -> Scalar.BOOLEAN;
            case INT32 -> Scalar.INT;
            case UINT32, INT64 -> Scalar.LONG;
            case UINT64 -> Scalar.BIG_INTEGER;
            case FLOAT16, FLOAT -> Scalar.FLOAT;
            case DOUBLE -> Scalar.DOUBLE;
            case DECIMAL -> Scalar.BIG_DECIMAL;
            case STRING, NULL -> Scalar.STRING;
            case BINARY -> Scalar.BYTES;
            case DATE -> Scalar.DATE;
            case TIME -> Scalar.TIME;
            case TIMESTAMP, INT96 -> Scalar.INSTANT;
            case LOCAL_TIMESTAMP -> Scalar.LOCAL_DATE_TIME;
            case UUID -> Scalar.UUID;
            case INTERVAL -> Scalar.INTERVAL;
        };
    }
}
