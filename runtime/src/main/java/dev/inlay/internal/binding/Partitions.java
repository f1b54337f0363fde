package dev.inlay.internal.binding;

import dev.inlay.internal.dremel.Names;
import dev.inlay.internal.predicate.Target;
import dev.inlay.metadata.LogicalType;
import dev.inlay.record.mapping.Mapping;
import dev.inlay.record.mapping.Scalar;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code key=value} folders above one file, found by the rules for column names. */
final class Partitions {
    private final Map<String, @Nullable String> values;

    Partitions(Map<String, @Nullable String> values) {
        this.values = values;
    }

    @Nullable
    String keyOf(List<String> names) {
        String loose = null;
        for (String name : names) {
            for (String key : values.keySet()) {
                if (key.equals(name)) {
                    return key;
                }
                loose = loose == null && Names.loose(key).equals(Names.loose(name)) ? key : loose;
            }
        }
        return loose;
    }

    @Nullable
    String valueOf(String key) {
        return values.get(key);
    }

    /** Returns a key that the record has no component for, and whose type is therefore that of each operand. */
    Target untyped(String key) {
        String text = values.get(key);
        return text == null
                ? Target.NULL
                : new Target(null, text) {
                    @Override
                    protected Object constantLike(Object operand) {
                        for (Scalar scalar : Scalar.values()) {
                            if (scalar.boxedType()
                                    == (operand instanceof Number ? BigDecimal.class : operand.getClass())) {
                                LogicalType any = scalar == Scalar.BIG_DECIMAL ? LogicalType.decimal(1, 0) : null;
                                try {
                                    return Literals.parse(
                                            any == null ? Mapping.scalar(scalar) : Mapping.scalar(scalar, any), text);
                                } catch (IllegalArgumentException invalid) {
                                    throw new IllegalArgumentException(
                                            "The filter cannot compare the folder " + key + "=" + text + " with "
                                                    + operand + ": " + invalid.getMessage(),
                                            invalid);
                                }
                            }
                        }
                        return text;
                    }
                };
    }
}
