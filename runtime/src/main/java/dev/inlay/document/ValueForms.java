package dev.inlay.document;

import dev.inlay.InvalidValueException;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.SparkLayout;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType;
import dev.inlay.text.Quoting;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns the values that only documents take into ones that the row writer takes. */
final class ValueForms {
    record Encoder<T>(Class<T> type, Function<? super T, byte[]> function) {
        byte[] encode(Object value) {
            return function.apply(type.cast(value));
        }
    }

    private final List<Encoder<?>> encoders;

    private final boolean forSpark;

    ValueForms(List<Encoder<?>> encoders, boolean forSpark) {
        this.forSpark = forSpark;
        this.encoders = encoders;
    }

    Object convert(Object given, Field field, ValueType type) {
        Object value =
                forSpark && !(given instanceof UUID && type.kind != Kind.STRING) ? SparkLayout.value(given) : given;
        if (type.kind != Kind.BINARY && type.kind != Kind.STRING) {
            return value instanceof Date date ? convert(natural(instant(date, field), type), field, type) : value;
        }
        return value instanceof String || value instanceof byte[] ? value : binary(value, field, type);
    }

    /** A moment is a day only if nothing is lost. The writer refuses any other. */
    private static Object natural(Instant instant, ValueType type) {
        LocalDate day = LocalDate.ofInstant(instant, ZoneOffset.UTC);
        return type.kind == Kind.DATE
                        && day.atStartOfDay(ZoneOffset.UTC).toInstant().equals(instant)
                ? day
                : instant;
    }

    private Object binary(Object value, Field field, ValueType type) {
        for (Encoder<?> encoder : type.kind == Kind.BINARY ? encoders : List.<Encoder<?>>of()) {
            if (encoder.type().isInstance(value)) {
                return encode(encoder, value, field);
            }
        }
        boolean takesAnyText = type.logical == null || type.logical == LogicalType.string();
        if (value instanceof String[][] table && (takesAnyText || type.logical == LogicalType.json())) {
            return json(table, new StringBuilder()).toString();
        } else if (value instanceof Date date && takesAnyText) {
            return instant(date, field).toString();
        } else if ((value instanceof Byte || value instanceof Short) && takesAnyText) {
            return value.toString();
        }
        throw new InvalidValueException(
                field.path(),
                "is " + type + ", which cannot hold a " + value.getClass().getTypeName()
                        + (type.kind == Kind.BINARY ? " without an encoder; see DocumentWriter.encoder" : ""));
    }

    private static byte[] encode(Encoder<?> encoder, Object value, Field field) {
        try {
            return Objects.requireNonNull(encoder.encode(value), "it returned null");
        } catch (RuntimeException e) {
            InvalidValueException invalid =
                    new InvalidValueException(field.path(), "has a value that its encoder failed on: " + e);
            invalid.initCause(e);
            throw invalid;
        }
    }

    @SuppressWarnings("JavaUtilDate") // Documents may hold one.
    private static Instant instant(Date date, Field field) {
        try {
            return date.toInstant();
        } catch (UnsupportedOperationException e) {
            throw new InvalidValueException(
                    field.path(),
                    "cannot hold a " + date.getClass().getName()
                            + ", whose meaning depends on the JVM's time zone; pass its toLocalDate() or toLocalTime()");
        }
    }

    private static StringBuilder json(@Nullable Object value, StringBuilder out) {
        if (!(value instanceof Object[] array)) {
            return value == null ? out.append("null") : Quoting.quote((String) value, out);
        }
        out.append('[');
        for (int i = 0; i < array.length; i++) {
            json(array[i], i == 0 ? out : out.append(','));
        }
        return out.append(']');
    }
}
