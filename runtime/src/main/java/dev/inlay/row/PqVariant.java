package dev.inlay.row;

import dev.inlay.internal.variant.Encoded;
import dev.inlay.internal.variant.Encoder;
import dev.inlay.internal.variant.Names;
import dev.inlay.internal.variant.Trees;
import dev.inlay.text.Quoting;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable VARIANT value: an object, an array or a scalar, which carries its own types. It nests at most 500 deep,
 * and has at most 128 MiB. It stays in its bytes, and only what is asked for is decoded.
 */
public final class PqVariant {
    private final Encoded encoded;

    private PqVariant(Encoded encoded) {
        this.encoded = encoded;
    }

    /**
     * Returns a value that is made of maps with text keys, collections, other variants, null, and {@code Boolean},
     * {@code String}, {@code byte[]}, {@code UUID}, {@code LocalDate}, {@code LocalTime}, {@code LocalDateTime},
     * {@code Instant} and the JDK's numbers.
     *
     * @throws IllegalArgumentException if a part has no form, or would lose digits
     */
    public static PqVariant of(@Nullable Object value) {
        try {
            Encoder encoder = new Encoder(part -> part instanceof PqVariant inner ? inner.toJava() : part);
            byte[] bytes = encoder.encode(value);
            return new PqVariant(Encoded.of(new Names(encoder.metadata()), bytes));
        } catch (IllegalArgumentException unfit) {
            throw invalid(unfit);
        }
    }

    /**
     * Returns a value from a copy of the format's two byte strings.
     *
     * @throws IllegalArgumentException if their structure is malformed
     */
    public static PqVariant of(byte[] metadata, byte[] value) {
        try {
            return new PqVariant(Encoded.of(new Names(metadata.clone()), value.clone()));
        } catch (IllegalArgumentException malformed) {
            throw invalid(malformed);
        }
    }

    private static IllegalArgumentException invalid(IllegalArgumentException cause) {
        return new IllegalArgumentException("Not a valid VARIANT value: " + cause.getMessage(), cause);
    }

    /** Returns a copy of the format's metadata, which holds the names of fields. */
    public byte[] metadata() {
        return encoded.metadata();
    }

    /** Returns a copy of the format's value. */
    public byte[] value() {
        return encoded.value();
    }

    /** Returns the part at a path of field names and {@code Integer} indexes, or null if there is none. */
    public @Nullable PqVariant find(Object... path) {
        Encoded part = encoded;
        for (Object step : path) {
            if (!(step instanceof String || step instanceof Integer)) {
                throw new IllegalArgumentException("A step of a path is a String or an Integer, and not " + step);
            } else if (part != null) {
                part = step instanceof String name ? part.field(name) : part.element((Integer) step);
            }
        }
        return part == null ? null : new PqVariant(part);
    }

    /**
     * Returns the value at a path, or null if it is null or absent. Any integer or decimal reads as the {@code Integer},
     * {@code Long} or {@code BigDecimal} that equals it, and a float also as a {@code Double}.
     *
     * @throws IllegalArgumentException if the type cannot hold the value exactly
     */
    public <T> @Nullable T get(Class<T> type, Object... path) {
        PqVariant part = find(path);
        Object value = part == null ? null : part.toJava();
        if (value == null || type.isInstance(value)) {
            return type.cast(value);
        }
        Object widened = widened(value, type);
        if (widened == null) {
            throw new IllegalArgumentException("The VARIANT has a "
                    + value.getClass().getSimpleName() + " at " + Quoting.visible(Arrays.toString(path))
                    + ", which cannot be read as " + type.getSimpleName() + "; ask for the class that it has");
        }
        return type.cast(widened);
    }

    private static @Nullable Object widened(Object value, Class<?> type) {
        BigDecimal number = Trees.exact(value);
        if (number == null) {
            return type == Double.class && value instanceof Float narrow ? Double.valueOf(narrow) : null;
        } else if (type == Long.class && number.compareTo(BigDecimal.valueOf(number.longValue())) == 0) {
            return number.longValue();
        } else if (type == Integer.class && number.compareTo(BigDecimal.valueOf(number.intValue())) == 0) {
            return number.intValue();
        }
        return type == BigDecimal.class ? number : null;
    }

    /** Returns the whole value as new maps, lists and the scalars that {@link #of(Object)} takes, or null. */
    public @Nullable Object toJava() {
        try {
            return encoded.toJava();
        } catch (IllegalArgumentException malformed) {
            throw invalid(malformed);
        }
    }

    /** Compares values, whatever their bytes. An integer equals a decimal of the same value, but no float. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PqVariant variant
                && Objects.equals(Trees.canonical(toJava()), Trees.canonical(variant.toJava()));
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(Trees.canonical(toJava()));
    }

    /** Returns JSON. Times, UUIDs, numbers that are not finite and, in Base64, bytes are strings. */
    @Override
    public String toString() {
        return Trees.json(toJava(), new StringBuilder()).toString();
    }
}
