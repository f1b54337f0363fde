package dev.inlay.internal.binding;

import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.contract.Shape;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.internal.value.ValueReader;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the text of an {@code @IfMissing} or of a partition's folder as a value. */
public final class Literals {
    private Literals() {}

    /** Returns the value of a folder's text in the Java type that suits a column. See {@link #ofFolder(Mapping, String, ZoneId)}. */
    public static @Nullable Object ofFolder(ValueType type, String text, @Nullable ZoneId zone) {
        Scalar scalar = Scalars.suiting(type.kind);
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
            return switch (scalar) {
                case STRING, CHAR -> Scalars.text(shape, text);
                case BOOLEAN -> flag(text);
                case FLOAT -> finite(Float.valueOf(spelled(text)), text);
                case DOUBLE -> finite(Double.valueOf(spelled(text)), text);
                case BYTE, SHORT, INT, LONG, UNSIGNED_LONG, BIG_INTEGER, BIG_DECIMAL ->
                    Scalars.number(scalar, new BigDecimal(text));
                case BYTES -> text.getBytes(StandardCharsets.UTF_8);
                case UUID -> UUID.fromString(text);
                case DATE -> LocalDate.parse(text);
                case TIME -> LocalTime.parse(text);
                case INSTANT -> instant(text.replace(' ', 'T'), zone);
                case LOCAL_DATE_TIME -> LocalDateTime.parse(text.replace(' ', 'T'));
                case DURATION ->
                    text.matches("-?\\d+")
                            ? ValueReader.duration(Long.parseLong(text), ((Shape.Value) shape).unit())
                            : Duration.parse(text);
                case INTERVAL -> throw new IllegalArgumentException("an interval cannot be given as text");
            };
        } catch (NumberFormatException malformed) {
            throw new IllegalArgumentException("it is not a valid " + scalar.typeName(), malformed);
        } catch (DateTimeException malformed) {
            throw new IllegalArgumentException("it is not a " + scalar.typeName() + " in ISO-8601 form", malformed);
        } catch (UnfitValue unfit) {
            throw new IllegalArgumentException(unfit.getMessage(), unfit);
        }
    }

    private static Boolean flag(String text) {
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException("it is neither true nor false");
        }
        return Boolean.valueOf(text);
    }

    /** DuckDB and Arrow spell the special floats as C does. */
    private static String spelled(String text) {
        return text.equals("nan") ? "NaN" : text.replace("inf", "Infinity");
    }

    private static Number finite(Number number, String text) {
        if (Double.isInfinite(number.doubleValue()) && !spelled(text).endsWith("Infinity")) {
            throw new IllegalArgumentException("it is out of range");
        }
        return number;
    }

    private static Instant instant(String text, @Nullable ZoneId zone) {
        TemporalAccessor time = DateTimeFormatter.ISO_DATE_TIME.parseBest(
                text.replaceFirst("(:\\d\\d(\\.\\d+)?[+-]\\d\\d)$", "$1:00"), Instant::from, LocalDateTime::from);
        if (!(time instanceof LocalDateTime local)) {
            return (Instant) time;
        } else if (zone == null) {
            throw new IllegalArgumentException("it has no offset, so it is a time in its writer's zone, which a reader"
                    + " names with ReaderConfig.Builder.partitionZone");
        }
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
        if (offsets.size() != 1) {
            throw new IllegalArgumentException(
                    "the clocks of " + zone + (offsets.isEmpty() ? " skip that time" : " show that time twice"));
        }
        return local.toInstant(offsets.get(0));
    }
}
