package dev.inlay.internal.binding;

import dev.inlay.contract.Scalar;
import dev.inlay.contract.Shape;
import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.internal.value.BinaryType;
import dev.inlay.internal.value.Numbers;
import dev.inlay.internal.value.ObjectReader;
import dev.inlay.internal.value.Ticks;
import dev.inlay.internal.value.TimestampType;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.internal.value.ValueType;
import dev.inlay.text.Quoting;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Turns the stored values of a column into the objects of a {@link Scalar} or an enum, refusing any that would change. */
final class Scalars extends ObjectReader {
    /** The most digits of a BigInteger that is made of a number with an exponent. */
    private static final int MOST_DIGITS = 1 << 16;

    private final ValueType type;
    private final Shape shape;
    private final Scalar scalar;

    Scalars(ValueType type, Shape shape) {
        this.type = type;
        this.shape = shape;
        scalar = of(shape);
    }

    /** A record's UUID is also read from text, which is how it is stored for Spark. */
    static boolean reads(ValueType type, Scalar scalar) {
        return type.readsAs(scalar) || (scalar == Scalar.UUID && type.holdsText());
    }

    static Scalar of(Shape shape) {
        return shape instanceof Shape.Value value ? value.scalar() : Scalar.STRING;
    }

    @Override
    public boolean isShareable() {
        return scalar != Scalar.BYTES;
    }

    @Override
    public @Nullable Object read(Vector values, int index) {
        if (scalar == Scalar.STRING || scalar == Scalar.CHAR || (scalar == Scalar.UUID && type.holdsText())) {
            return text(shape, BinaryType.string((BinaryVector) values, index));
        } else if (scalar == Scalar.BYTES) {
            return type.readRaw(values, index);
        } else if (scalar == Scalar.DURATION) {
            return Ticks.duration(type.integer(values.bits(index)), type.durationUnitOr(((Shape.Value) shape).unit()));
        }
        Object value = type.read(values, index);
        if (value instanceof Instant instant && scalar == Scalar.LOCAL_DATE_TIME) {
            return TimestampType.local(instant);
        }
        return value instanceof Number number
                        && (value.getClass() != scalar.boxedType() || scalar == Scalar.UNSIGNED_LONG)
                ? number(scalar, number)
                : value;
    }

    static Object text(Shape shape, String text) {
        if (shape instanceof Shape.Enumeration names) {
            Object constant = names.constants().getOrDefault(text, names.fallback());
            if (constant == null) {
                throw unknown(text, names);
            }
            return constant;
        } else if (of(shape) == Scalar.CHAR) {
            if (text.length() != 1) {
                throw new UnfitValue("text of " + text.length() + " chars does not fit a char; declare a String");
            }
            return text.charAt(0);
        }
        return of(shape) == Scalar.UUID ? uuid(text) : text;
    }

    /** Takes the one spelling that filters look for, so that they stay exact. */
    private static UUID uuid(String text) {
        try {
            UUID uuid = UUID.fromString(text);
            if (uuid.toString().equals(text)) {
                return uuid;
            }
        } catch (IllegalArgumentException malformed) {
            // Refused below, as another spelling is.
        }
        throw new UnfitValue(
                "the text is not a UUID of 36 characters in lower case; declare a String, or use @Convert");
    }

    /** A batch may hold thousands of these, so near names are sought only for the one that is reported. */
    @SuppressWarnings("serial") // It never leaves the engine.
    private static UnfitValue unknown(String text, Shape.Enumeration names) {
        return new UnfitValue(Quoting.quote(text.length() > 100 ? text.substring(0, 100) + "..." : text)) {
            @Override
            public String getMessage() {
                return super.getMessage()
                        + (names.namesVariants()
                                ? " is not a variant of the sealed type; add it, give its new name"
                                        + " @Subtype(aliases = ...), or name a fallback with @IfUnknown; "
                                : " is not a constant of the enum; add it, or name a fallback with @IfUnknown; ")
                        + FieldNames.suggest(text, names.constants().keySet());
            }
        };
    }

    static Number number(Scalar scalar, Number number) {
        Number held = switch (scalar) {
            case UNSIGNED_LONG -> Numbers.toUnsignedLong(number);
            case FLOAT -> (Number) Numbers.toFloat(number);
            case DOUBLE -> (Number) Numbers.toDouble(number);
            case BIG_DECIMAL -> Numbers.decimal(number);
            case BIG_INTEGER -> Numbers.whole(number, MOST_DIGITS);
            case BYTE, SHORT, INT, LONG -> narrowed(scalar, Numbers.toLong(number));
            default -> throw new IllegalArgumentException(scalar + " is not a number");
        };
        if (held == null) {
            throw unfit(scalar, number);
        }
        return held;
    }

    private static @Nullable Number narrowed(Scalar scalar, @Nullable Long whole) {
        if (whole == null || !fits(whole, bits(scalar))) {
            return null;
        }
        return switch (scalar) {
            case BYTE -> (Number) whole.byteValue();
            case SHORT -> (Number) whole.shortValue();
            case INT -> (Number) whole.intValue();
            case LONG -> (Number) whole;
            default -> throw new IllegalArgumentException(scalar + " is not a signed integer");
        };
    }

    static int bits(Scalar scalar) {
        return scalar == Scalar.BYTE
                ? Byte.SIZE
                : scalar == Scalar.SHORT ? Short.SIZE : scalar == Scalar.INT ? Integer.SIZE : Long.SIZE;
    }

    static boolean fits(long value, int bits) {
        return value << -bits >> -bits == value;
    }

    static UnfitValue unfit(Scalar scalar, Object value) {
        return new UnfitValue(
                value + " does not fit " + scalar.typeName() + " without loss; declare a type that holds it");
    }
}
