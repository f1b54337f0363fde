package dev.inlay.internal.value;

import dev.inlay.internal.variant.Encoded;
import dev.inlay.internal.variant.Names;
import dev.inlay.metadata.LogicalType;
import dev.inlay.row.PqVariant;
import dev.inlay.schema.SchemaNode;
import dev.inlay.text.Quoting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** VARIANT: a value in bytes of its own, parts of which may be shredded into typed columns. */
final class VariantGroup extends GroupType {
    static final GroupType TYPE = new VariantGroup();

    static final String METADATA = "metadata";
    static final String VALUE = "value";
    static final String TYPED = "typed_value";

    private VariantGroup() {
        super(new LogicalType.VariantType(1), PqVariant.class, "Variant");
    }

    @Override
    public boolean isPart(String name, @Nullable ValueType type) {
        return (name.equals(METADATA) || name.equals(VALUE))
                ? (type != null && type.kind == Kind.BINARY)
                : name.equals(TYPED);
    }

    @Override
    public @Nullable String refusal(String name, ValueType leaf) {
        boolean allowed = name.equals(TYPED)
                ? VariantShredder.isShreddedType(leaf)
                : leaf.kind == Kind.BINARY && (name.equals(VALUE) || name.equals(METADATA));
        return allowed ? null : "the format gives it no column " + name + " of " + leaf;
    }

    @Override
    public Object part(ValueType leaf, Object value) {
        int bits = leaf.logical instanceof LogicalType.IntType integer ? integer.bitWidth() : Integer.SIZE;
        if (bits < Integer.SIZE && value instanceof Integer number) {
            if (number == number.byteValue() && bits == Byte.SIZE) {
                return number.byteValue();
            } else if (number == number.shortValue()) {
                return number.shortValue();
            }
        }
        return value;
    }

    @Override
    public @Nullable String violation(Map<String, Object> parts) {
        try {
            join(parts).toJava();
            return null;
        } catch (IllegalArgumentException invalid) {
            return reason(invalid);
        }
    }

    @Override
    public Object read(Map<String, Object> parts) {
        try {
            return join(parts);
        } catch (IllegalArgumentException invalid) {
            throw unreadable(reason(invalid));
        }
    }

    private static String reason(IllegalArgumentException invalid) {
        return String.valueOf(
                invalid.getCause() instanceof IllegalArgumentException cause
                        ? cause.getMessage()
                        : invalid.getMessage());
    }

    @Override
    public Map<String, Object> split(Object value, SchemaNode group) {
        PqVariant variant = (PqVariant) value;
        try {
            return VariantShredder.child(group, TYPED) == null
                    ? Map.of(METADATA, variant.metadata(), VALUE, variant.value())
                    : VariantShredder.shred(variant.toJava(), group);
        } catch (IllegalArgumentException invalid) {
            throw new UnfitValue(reason(invalid), invalid);
        }
    }

    @Override
    PqVariant join(Map<String, Object> parts) {
        if (!(parts.get(METADATA) instanceof byte[] metadata)) {
            throw new IllegalArgumentException("it has no metadata");
        }
        return !parts.containsKey(TYPED) && parts.get(VALUE) instanceof byte[] whole
                ? PqVariant.of(metadata, whole)
                : PqVariant.of(assemble(parts, new Names(metadata)));
    }

    /** Returns the value of a group of {@code value} and {@code typed_value}. One with neither is null. */
    private static @Nullable Object assemble(@Nullable Object group, Names names) {
        Map<?, ?> parts = partsOf(group);
        Object typed = parts.get(TYPED);
        boolean hasRest = parts.containsKey(VALUE);
        Object rest = parts.get(VALUE) instanceof byte[] bytes
                ? Encoded.of(names, bytes).toJava()
                : null;
        if (typed == null) {
            return rest;
        } else if (hasRest && !(typed instanceof Map && rest instanceof Map)) {
            throw new IllegalArgumentException("it has both a value and a typed_value, which only an object may");
        } else if (typed instanceof Map<?, ?> shredded) {
            return object(shredded, rest instanceof Map<?, ?> others ? others : Map.of(), names);
        } else if (typed instanceof List<?> shredded) {
            List<@Nullable Object> elements = new ArrayList<>(shredded.size());
            for (Object element : shredded) {
                elements.add(assemble(element, names));
            }
            return elements;
        }
        return typed;
    }

    private static Map<?, ?> object(Map<?, ?> shredded, Map<?, ?> others, Names names) {
        Map<Object, @Nullable Object> fields = new LinkedHashMap<>(others);
        for (Map.Entry<?, ?> field : shredded.entrySet()) {
            if (others.containsKey(field.getKey())) {
                throw new IllegalArgumentException(
                        "its field " + Quoting.quote((String) field.getKey()) + " is both shredded and not");
            } else if (!partsOf(field.getValue()).isEmpty()) {
                fields.put(field.getKey(), assemble(field.getValue(), names));
            }
        }
        return fields;
    }

    private static Map<?, ?> partsOf(@Nullable Object group) {
        if (group == null) {
            return Map.of();
        } else if (group instanceof Map<?, ?> parts
                && (!parts.containsKey(VALUE) || parts.get(VALUE) instanceof byte[])
                && List.of(METADATA, VALUE, TYPED).containsAll(parts.keySet())) {
            return parts;
        }
        throw new IllegalArgumentException("a shredded field or element is no group of value and typed_value");
    }
}
