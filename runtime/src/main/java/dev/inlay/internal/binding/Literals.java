package dev.inlay.internal.binding;

import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.contract.Shape;
import dev.inlay.internal.value.Ticks;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the text of an {@code @IfMissing} or of a partition's folder as a value. */
public final class Literals {
    private Literals() {}

    /** Returns the value of a folder's text in the Java type that suits a column. See {@link #ofFolder(Mapping, String, ZoneId)}. */
    public static @Nullable Object ofFolder(ValueType type, String text, @Nullable ZoneId zone) {
        Scalar scalar = type.kind.scalar;
        if (type.durationUnit != null) {
            return ofFolder(Mapping.duration(type.durationUnit), text, zone);
        }
        boolean decimal = scalar == Scalar.BIG_DECIMAL || scalar == Scalar.BIG_INTEGER;
        return ofFolder(
                decimal ? Mapping.scalar(scalar, LogicalType.decimal(1, 0)) : Mapping.scalar(scalar), text, zone);
    }

    /**
     * Returns the value of a folder's text. DuckDB's word for null is one, unless it can be a value.
     *
     * @param zone that of a time without an offset, which is otherwise refused
     */
    static @Nullable Object ofFolder(Mapping mapping, @Nullable String text, @Nullable ZoneId zone) {
        if (text == null) {
            return null;
        }
        Scalar scalar = Scalars.of(mapping.shape());
        boolean isText = mapping.shape() instanceof Shape.Enumeration names
                ? names.constants().containsKey(text)
                : scalar == Scalar.STRING || scalar == Scalar.BYTES;
        return !isText && text.equalsIgnoreCase("null") ? null : parse(mapping, text, zone);
    }

    /**
     * Returns the value that a mapping's column would give, before any conversion.
     *
     * @throws IllegalArgumentException with the reason, if the text is not such a value
     */
    public static Object parse(Mapping mapping, String text) {
        return parse(mapping, text, ZoneOffset.UTC);
    }

    private static Object parse(Mapping mapping, String text, @Nullable ZoneId zone) {
        Shape shape = mapping.shape();
        if (!(shape instanceof Shape.Value || shape instanceof Shape.Enumeration)) {
            throw new IllegalArgumentException("only a single value can be given as text");
        }
        Scalar scalar = Scalars.of(shape);
        try {
            if (scalar == Scalar.BYTES) {
                return text.getBytes(StandardCharsets.UTF_8);
            } else if (scalar == Scalar.STRING || scalar == Scalar.CHAR) {
                return Scalars.text(shape, text);
            }
            if (scalar == Scalar.UUID) {
                return UUID.fromString(text);
            }
            Shape.Value stored = (Shape.Value) shape;
            if (scalar == Scalar.DURATION) {
                return text.matches("-?\\d+")
                        ? Ticks.duration(Long.parseLong(text), stored.unit())
                        : Duration.parse(text);
            }
            Object value = ValueType.of(stored.column()).parse(text, zone);
            return value instanceof BigDecimal number ? Scalars.number(scalar, number) : value;
        } catch (NumberFormatException malformed) {
            throw new IllegalArgumentException("it is not a valid " + scalar.typeName(), malformed);
        } catch (DateTimeException malformed) {
            throw new IllegalArgumentException("it is not a " + scalar.typeName() + " in ISO-8601 form", malformed);
        } catch (UnfitValue unfit) {
            throw new IllegalArgumentException(unfit.getMessage(), unfit.getCause());
        }
    }
}
