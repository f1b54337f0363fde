package dev.inlay.internal.value;

import dev.inlay.internal.variant.Encoder;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.SchemaNode;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Spreads a VARIANT value over the typed columns of its group. What no column holds exactly stays encoded. */
final class VariantShredder {
    private static final long MOST_SECONDS_IN_NANOS = Long.MAX_VALUE / 1_000_000_000;

    private final Encoder encoder = new Encoder(value -> value);

    private VariantShredder() {}

    static Map<String, Object> shred(@Nullable Object value, SchemaNode group) {
        VariantShredder shredder = new VariantShredder();
        Map<String, Object> parts = shredder.parts(value, group);
        parts.put(VariantGroup.METADATA, shredder.encoder.metadata());
        return parts;
    }

    static @Nullable SchemaNode child(SchemaNode group, String name) {
        for (SchemaNode child : group.children()) {
            if (child.name().equals(name)) {
                return child;
            }
        }
        return null;
    }

    /** Returns whether the format lists a type among those of {@code typed_value}. */
    static boolean isShreddedType(ValueType leaf) {
        return switch (leaf.kind) {
            case BOOLEAN, FLOAT, DOUBLE, DECIMAL, DATE, UUID -> true;
            case INT32, INT64 ->
                leaf.logical == null || (leaf.logical instanceof LogicalType.IntType integer && integer.isSigned());
            case STRING -> leaf.logical == LogicalType.string();
            case BINARY -> leaf.logical == null && leaf.physical == PhysicalType.BYTE_ARRAY;
            case TIME -> leaf.unit == TimeUnit.MICROS;
            case TIMESTAMP, LOCAL_TIMESTAMP -> leaf.unit != TimeUnit.MILLIS;
            default -> false;
        };
    }

    private Map<String, Object> parts(@Nullable Object value, SchemaNode group) {
        SchemaNode typed = child(group, VariantGroup.TYPED);
        Map<String, Object> parts = new HashMap<>();
        if (typed == null || value == null) {
            parts.put(VariantGroup.VALUE, encoder.encode(value));
        } else if (typed.isGroup() && typed.logicalType() == null && value instanceof Map<?, ?> object) {
            shredObject(object, typed, parts);
        } else if (isList(typed) && value instanceof List<?> array) {
            List<Object> elements = new ArrayList<>(array.size());
            for (Object element : array) {
                elements.add(parts(element, typed.children().get(0).children().get(0)));
            }
            parts.put(VariantGroup.TYPED, elements);
        } else if (!typed.isGroup() && holds(typed, value)) {
            parts.put(VariantGroup.TYPED, value);
        } else {
            parts.put(VariantGroup.VALUE, encoder.encode(value));
        }
        return parts;
    }

    private static boolean isList(SchemaNode node) {
        return node.logicalType() == LogicalType.list()
                && node.children().get(0).repetition() == RepetitionType.REPEATED
                && node.children().get(0).children().size() == 1;
    }

    private void shredObject(Map<?, ?> object, SchemaNode typed, Map<String, Object> parts) {
        Map<Object, @Nullable Object> others = new HashMap<>(object);
        Map<String, Object> fields = new HashMap<>();
        for (SchemaNode field : typed.children()) {
            if (others.containsKey(field.name())) {
                encoder.idOf(field.name());
                fields.put(field.name(), parts(others.remove(field.name()), field));
            } else {
                fields.put(field.name(), Map.of());
            }
        }
        parts.put(VariantGroup.TYPED, fields);
        if (!others.isEmpty()) {
            parts.put(VariantGroup.VALUE, encoder.encode(others));
        }
    }

    private static boolean holds(SchemaNode column, Object value) {
        LogicalType logical = column.logicalType();
        Kind kind = Kind.of(Objects.requireNonNull(column.type()), logical);
        if (kind.isInteger()) {
            int bits = logical instanceof LogicalType.IntType integer
                    ? integer.bitWidth()
                    : kind == Kind.INT32 ? Integer.SIZE : Long.SIZE;
            if (!(value instanceof Number number && Numbers.isSmallInteger(number))) {
                return false;
            }
            long sign = number.longValue() >> (bits - 1);
            return sign == 0 || sign == -1;
        } else if (!kind.scalar.boxedType().isInstance(value)) {
            return false;
        } else if (logical instanceof LogicalType.DecimalType decimal && value instanceof BigDecimal number) {
            return number.scale() == decimal.scale() && number.precision() <= decimal.precision();
        } else if (logical instanceof LogicalType.TimestampType timestamp) {
            Instant instant = value instanceof LocalDateTime local ? local.toInstant(ZoneOffset.UTC) : (Instant) value;
            return timestamp.unit() == TimeUnit.NANOS
                    ? Math.abs(instant.getEpochSecond()) < MOST_SECONDS_IN_NANOS
                    : instant.getNano() % 1000 == 0;
        }
        return true;
    }
}
