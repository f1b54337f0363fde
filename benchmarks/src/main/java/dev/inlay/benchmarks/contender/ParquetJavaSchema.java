package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.shape.Field;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** A shape's schema, as parquet-java states it. */
final class ParquetJavaSchema {
    private ParquetJavaSchema() {}

    static MessageType of(Field root) {
        return new MessageType(root.name(), children(root));
    }

    private static Type[] children(Field parent) {
        return parent.children().stream().map(ParquetJavaSchema::type).toArray(Type[]::new);
    }

    private static Type type(Field field) {
        Repetition repetition = field.optional() ? Repetition.OPTIONAL : Repetition.REQUIRED;
        if (field.children().isEmpty()) {
            PrimitiveTypeName physical = Physical.typeOf(field);
            return Types.primitive(physical, repetition)
                    .length(physical == PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY ? Physical.length(field) : 0)
                    .as(annotation(field))
                    .named(field.name());
        }
        Type[] inside = field.kind().repeats()
                ? new Type[] {Types.repeatedGroup().addFields(children(field)).named(field.wrapper())}
                : children(field);
        return Types.buildGroup(repetition)
                .as(annotation(field))
                .addFields(inside)
                .named(field.name());
    }

    private static @Nullable LogicalTypeAnnotation annotation(Field field) {
        return switch (field.kind()) {
            case STRING, ENUM -> LogicalTypeAnnotation.stringType();
            case DATE -> LogicalTypeAnnotation.dateType();
            case TIMESTAMP -> LogicalTypeAnnotation.timestampType(true, LogicalTypeAnnotation.TimeUnit.MICROS);
            case DECIMAL -> LogicalTypeAnnotation.decimalType(field.scale(), field.precision());
            case UUID -> LogicalTypeAnnotation.uuidType();
            case LIST, FLOATS -> LogicalTypeAnnotation.listType();
            case MAP -> LogicalTypeAnnotation.mapType();
            default -> null;
        };
    }
}
