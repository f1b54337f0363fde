package dev.inlay.internal.variant;

import dev.inlay.text.Quoting;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compares and prints decoded values. */
public final class Trees {
    private Trees() {}

    /** Returns an integer or decimal as a decimal, and null for any other value. */
    public static @Nullable BigDecimal exact(@Nullable Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal;
        }
        return value instanceof Number whole && !(value instanceof Double || value instanceof Float)
                ? BigDecimal.valueOf(whole.longValue())
                : null;
    }

    /** Returns an object that equals another's if the format counts their values as the same. */
    public static @Nullable Object canonical(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> fields = new HashMap<>();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                fields.put(field.getKey(), canonical(field.getValue()));
            }
            return fields;
        } else if (value instanceof List<?> list) {
            List<@Nullable Object> elements = new ArrayList<>(list.size());
            for (Object element : list) {
                elements.add(canonical(element));
            }
            return elements;
        }
        BigDecimal number = exact(value);
        return number != null
                ? number.stripTrailingZeros()
                : value instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : value;
    }

    public static StringBuilder json(@Nullable Object value, StringBuilder out) {
        String separator = "";
        if (value instanceof Map<?, ?> map) {
            out.append('{');
            for (Map.Entry<?, ?> field : map.entrySet()) {
                Quoting.quote((String) field.getKey(), out.append(separator));
                json(field.getValue(), out.append(':'));
                separator = ",";
            }
            return out.append('}');
        } else if (value instanceof List<?> list) {
            out.append('[');
            for (Object element : list) {
                json(element, out.append(separator));
                separator = ",";
            }
            return out.append(']');
        } else if (value instanceof BigDecimal decimal) {
            return out.append(decimal.toPlainString());
        } else if (value == null
                || value instanceof Boolean
                || (value instanceof Number number && Double.isFinite(number.doubleValue()))) {
            return out.append(value);
        }
        return Quoting.quote(
                value instanceof byte[] bytes ? Base64.getEncoder().encodeToString(bytes) : value.toString(), out);
    }
}
