package dev.inlay.internal.dremel;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What Spark 3.5 and 4 read, as the interop suite shows it, for records, tables and documents alike. */
public final class SparkLayout {
    private static final int MOST_DIGITS = 38;

    private SparkLayout() {}

    /** Returns why Spark refuses a file with a field of this type, and the fix; or null if it reads it. */
    public static @Nullable String refusal(@Nullable LogicalType type) {
        if (type instanceof LogicalType.TimeType) {
            return "Spark has no time of day; store it as a number or as text";
        } else if (type instanceof LogicalType.TimestampType timestamp && timestamp.unit() == TimeUnit.NANOS) {
            return "Spark has no nanoseconds; choose a coarser unit";
        } else if (type instanceof LogicalType.VariantType) {
            return "Spark 3.5 has no VARIANT; store it as JSON text";
        } else if (type instanceof LogicalType.DecimalType decimal && decimal.precision() > MOST_DIGITS) {
            return "Spark's decimals have at most " + MOST_DIGITS + " digits; choose fewer, or store it as text";
        }
        if (!(type instanceof LogicalType.Simple simple)) {
            return null;
        }
        return switch (simple) {
            case STRING, ENUM, JSON, BSON, DATE, LIST, MAP, MAP_KEY_VALUE -> null;
            default -> "Spark has no " + simple + "; store it as another type";
        };
    }

    /** Returns a schema with the columns that Spark reads in place of those that it does not, or throws. */
    public static FileSchema of(FileSchema schema) {
        return FileSchema.of(schema.getName(), of(schema.getFields()));
    }

    private static List<SchemaNode> of(List<SchemaNode> fields) {
        Set<String> names = new HashSet<>();
        List<SchemaNode> adapted = new ArrayList<>();
        for (SchemaNode field : fields) {
            if (!names.add(field.name().toLowerCase(Locale.ROOT))) {
                throw unreadable(field, "Spark ignores case, and so cannot tell it from another; rename it");
            }
            adapted.add(of(field));
        }
        return adapted;
    }

    private static SchemaNode of(SchemaNode field) {
        LogicalType type = field.logicalType();
        if (type instanceof LogicalType.TimestampType timestamp && timestamp.unit() == TimeUnit.NANOS) {
            return retyped(field, LogicalType.timestamp(timestamp.isAdjustedToUTC(), TimeUnit.MICROS));
        } else if (LogicalType.uuid().equals(type)) {
            return retyped(field, LogicalType.string());
        }
        String refusal = refusal(type);
        if (refusal != null) {
            throw unreadable(field, refusal);
        }
        return field.isGroup()
                ? SchemaNode.group(field.name(), field.repetition(), type, of(field.children()))
                        .withFieldId(field.fieldId())
                : field;
    }

    private static SchemaNode retyped(SchemaNode field, LogicalType type) {
        return SchemaNode.primitive(field.name(), field.repetition(), type).withFieldId(field.fieldId());
    }

    private static IllegalArgumentException unreadable(SchemaNode field, String reason) {
        return new IllegalArgumentException("Field " + field.name() + " cannot be written for Spark: " + reason);
    }

    /** Returns a value as it is stored for Spark. */
    public static Object value(Object value) {
        if (value instanceof Instant instant) {
            return instant.truncatedTo(ChronoUnit.MICROS);
        } else if (value instanceof LocalDateTime local) {
            return local.truncatedTo(ChronoUnit.MICROS);
        }
        return value instanceof UUID ? value.toString() : value;
    }
}
