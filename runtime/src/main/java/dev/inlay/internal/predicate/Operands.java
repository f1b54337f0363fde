package dev.inlay.internal.predicate;

import dev.inlay.contract.Scalar;
import dev.inlay.filter.FilterPredicate.Operator;
import dev.inlay.internal.value.Key;
import dev.inlay.internal.value.Nearest;
import dev.inlay.internal.value.Ticks;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.FieldPath;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Turns the values that one column is compared with into sets of its stored values, without rounding any result. */
final class Operands {
    private final FieldPath path;
    private final ValueType type;
    /** See {@link Target#durationUnit}. */
    private final @Nullable TimeUnit readerUnit;

    Operands(FieldPath path, ValueType type, @Nullable TimeUnit readerUnit) {
        this.readerUnit = readerUnit != null ? readerUnit : type.durationUnit;
        this.path = path;
        this.type = type;
    }

    /** Returns the values on one side of an operand. */
    ValueSet compared(Operator operator, Object value) {
        if (!type.isOrdered()) {
            throw unordered(path, type.toString());
        }
        Nearest nearest = nearest(value);
        if (nearest == null) {
            return ValueSet.of(type.order, new ArrayList<>());
        }
        boolean after =
                nearest.side() == 0 ? operator == Operator.LT_EQ || operator == Operator.GT : nearest.side() < 0;
        boolean below = operator == Operator.LT || operator == Operator.LT_EQ;
        return ValueSet.beyond(type.order, new ValueSet.Edge(nearest.key(), after), below);
    }

    ValueSet oneOf(List<Object> values) {
        List<Key> keys = new ArrayList<>(values.size());
        for (Object value : values) {
            Nearest nearest = nearest(value);
            if (nearest != null && nearest.side() == 0) {
                keys.add(nearest.key());
            }
        }
        return ValueSet.of(type.order, keys);
    }

    /** Returns null for a value that has no place in the order, as NaN has none. */
    private @Nullable Nearest nearest(Object value) {
        if (value instanceof Duration duration && readerUnit != null && type.readsAs(Scalar.DURATION)) {
            return Ticks.nearest(type, duration.getSeconds(), duration.getNano(), type.durationUnitOr(readerUnit));
        } else if (value instanceof Number number && readerUnit != null && type.durationUnit != null) {
            return Nearest.ofNumber(type, number, Ticks.digits(type.durationUnit) - Ticks.digits(readerUnit));
        }
        Object operand = (isText(value) || value instanceof UUID) && type.holdsText() ? utf8(path, value) : value;
        if (!type.accepts(operand)) {
            throw wrongType(path, type.toString(), value, type.accepted());
        }
        return type.nearest(operand);
    }

    static boolean isText(Object value) {
        return value instanceof CharSequence || value instanceof Character || value instanceof Enum<?>;
    }

    static byte[] utf8(FieldPath path, Object value) {
        String text = value instanceof Enum<?> constant ? constant.name() : value.toString();
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        // An unpaired surrogate has become a question mark, and would match one.
        if (!text.equals(new String(bytes, StandardCharsets.UTF_8))) {
            throw new IllegalArgumentException(
                    "The filter compares " + path
                            + " with text that has an unpaired surrogate, which UTF-8 cannot hold; remove it, or give a byte[]");
        }
        return bytes;
    }

    static IllegalArgumentException wrongType(FieldPath path, String actual, Object value, String expected) {
        return new IllegalArgumentException("The filter compares " + path + ", which is " + actual + ", with a "
                + value.getClass().getTypeName() + "; give " + expected);
    }

    static IllegalArgumentException unordered(FieldPath path, String type) {
        return new IllegalArgumentException(
                "The filter orders " + path + ", but " + type + " has no order; use eq, notEq or in");
    }
}
