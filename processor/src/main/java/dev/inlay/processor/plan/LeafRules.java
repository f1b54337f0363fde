package dev.inlay.processor.plan;

import static java.util.Map.entry;

import dev.inlay.annotations.Bson;
import dev.inlay.annotations.Decimal;
import dev.inlay.annotations.EnumCode;
import dev.inlay.annotations.EnumColumn;
import dev.inlay.annotations.FixedLength;
import dev.inlay.annotations.HalfFloat;
import dev.inlay.annotations.IfUnknown;
import dev.inlay.annotations.Json;
import dev.inlay.annotations.Time;
import dev.inlay.annotations.Unsigned;
import dev.inlay.annotations.Unwrapped;
import dev.inlay.contract.Scalar;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.ValueShape.Leaf;
import java.lang.annotation.Annotation;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses the column of a type that needs only one, from the annotations that reach it. */
final class LeafRules {
    private static final Map<Scalar, Integer> WIDTHS =
            Map.of(Scalar.BYTE, Byte.SIZE, Scalar.SHORT, Short.SIZE, Scalar.INT, Integer.SIZE, Scalar.LONG, Long.SIZE);

    /** Each annotation that describes a column, and what it is for. */
    private static final List<Map.Entry<Class<? extends Annotation>, String>> USES = List.of(
            entry(Decimal.class, "BigDecimal and BigInteger"),
            entry(Unsigned.class, "byte, short, int, long and BigInteger"),
            entry(Time.class, "LocalTime, Instant, LocalDateTime and Duration"),
            entry(FixedLength.class, "byte[]"),
            entry(Bson.class, "byte[]"),
            entry(Json.class, "String"),
            entry(EnumColumn.class, "enums and String"),
            entry(EnumCode.class, "enums"),
            entry(Unwrapped.class, "classes with one field"),
            entry(HalfFloat.class, "float"),
            entry(IfUnknown.class, "enums and sealed types"));

    private final TypeRef type;
    private final Annotations annotations;

    LeafRules(TypeRef type) {
        this.type = type;
        this.annotations = type.annotations();
    }

    Leaf leaf(Scalar scalar, Settings settings) throws Refusal {
        return switch (BuiltInTypes.of(scalar).options()) {
            case INTEGER -> integer(scalar);
            case FLOAT -> half();
            case TEXT -> text();
            case BYTES -> bytes();
            case DECIMAL -> decimal(scalar, "@Decimal(precision = ..., scale = ...)");
            case BIG_INTEGER -> bigInteger();
            case TIME -> time(scalar, settings);
            case NONE -> {
                allow(List.of());
                yield Leaf.of(scalar, scalar == Scalar.UUID && settings.forSpark() ? LogicalType.string() : null);
            }
        };
    }

    /** Refuses the annotations that describe a column, but for those given. */
    void allow(List<Class<? extends Annotation>> allowed) throws Refusal {
        for (Map.Entry<Class<? extends Annotation>, String> use : USES) {
            if (annotations.has(use.getKey()) && !allowed.contains(use.getKey())) {
                throw new Refusal(Problem.WRONG_TYPE, use.getKey().getSimpleName(), type, use.getValue());
            }
        }
    }

    private void allowOneOf(Class<? extends Annotation> first, Class<? extends Annotation> second) throws Refusal {
        allow(List.of(first, second));
        if (annotations.has(first) && annotations.has(second)) {
            throw new Refusal(Problem.CONFLICT, first.getSimpleName(), second.getSimpleName());
        }
    }

    private Leaf integer(Scalar scalar) throws Refusal {
        int width = Objects.requireNonNull(WIDTHS.get(scalar));
        allow(List.of(Unsigned.class));
        return annotations.has(Unsigned.class) ? unsigned(scalar, Byte.SIZE, width) : Leaf.of(scalar, null);
    }

    private Leaf unsigned(Scalar scalar, int narrowest, int widest) throws Refusal {
        int asked = annotations.getOrDefaults(Unsigned.class).bits();
        int bits = asked == 0 ? widest : asked;
        if (bits < narrowest || bits > widest || Integer.bitCount(bits) != 1) {
            String widths = IntStream.iterate(narrowest, width -> width <= widest, width -> width * 2)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(" or "));
            throw new Refusal(Problem.BAD_BITS, bits, type, widths);
        }
        return Leaf.of(scalar, LogicalType.intType(bits, false));
    }

    private Leaf half() throws Refusal {
        allow(List.of(HalfFloat.class));
        HalfFloat half = annotations.get(HalfFloat.class);
        return half == null
                ? Leaf.of(Scalar.FLOAT, null)
                : Leaf.of(Scalar.FLOAT, LogicalType.float16())
                        .rounded(half.round() ? RoundingMode.HALF_EVEN : RoundingMode.UNNECESSARY);
    }

    private Leaf text() throws Refusal {
        allowOneOf(Json.class, EnumColumn.class);
        if (annotations.has(Json.class)) {
            return Leaf.of(Scalar.STRING, LogicalType.json());
        }
        return Leaf.of(Scalar.STRING, annotations.has(EnumColumn.class) ? LogicalType.enumType() : null);
    }

    private Leaf bytes() throws Refusal {
        allowOneOf(FixedLength.class, Bson.class);
        FixedLength fixed = annotations.get(FixedLength.class);
        if (fixed == null) {
            return Leaf.of(Scalar.BYTES, annotations.has(Bson.class) ? LogicalType.bson() : null);
        }
        if (fixed.value() < 1) {
            throw new Refusal(Problem.BAD_LENGTH, fixed.value());
        }
        return new Leaf(Scalar.BYTES, null, fixed.value(), TimeUnit.NANOS, RoundingMode.UNNECESSARY);
    }

    private Leaf bigInteger() throws Refusal {
        allowOneOf(Decimal.class, Unsigned.class);
        if (annotations.has(Unsigned.class)) {
            return unsigned(Scalar.BIG_INTEGER, Long.SIZE, Long.SIZE);
        }
        if (annotations.getOrDefaults(Decimal.class).scale() != 0) {
            throw new Refusal(Problem.INTEGER_WITH_SCALE);
        }
        return decimal(Scalar.BIG_INTEGER, "@Decimal(precision = ...)").rounded(RoundingMode.UNNECESSARY);
    }

    private Leaf decimal(Scalar scalar, String example) throws Refusal {
        allow(List.of(Decimal.class));
        Decimal digits = annotations.get(Decimal.class);
        if (digits == null) {
            throw new Refusal(Problem.DECIMAL_NEEDED, type, example);
        }
        try {
            return Leaf.of(scalar, LogicalType.decimal(digits.precision(), digits.scale()))
                    .rounded(digits.rounding());
        } catch (IllegalArgumentException invalid) {
            throw new Refusal(Problem.BAD_DECIMAL, digits.precision(), digits.scale());
        }
    }

    private Leaf time(Scalar scalar, Settings settings) throws Refusal {
        allow(List.of(Time.class));
        Time own = annotations.get(Time.class);
        TimeUnit asked = TimeUnit.valueOf((own == null ? settings.timeUnit() : own.unit()).name());
        boolean coarsened = settings.forSpark() && own == null && asked == TimeUnit.NANOS && scalar != Scalar.DURATION;
        TimeUnit unit = coarsened ? TimeUnit.MICROS : asked;
        boolean truncate = unit != TimeUnit.NANOS
                && ((own == null ? settings.truncateTime() : own.truncate())
                        || (settings.forSpark() && unit == TimeUnit.MICROS && scalar != Scalar.DURATION));
        LogicalType logicalType = switch (scalar) {
            case TIME -> LogicalType.time(false, unit);
            case DURATION -> own == null ? null : LogicalType.duration(unit);
            case INSTANT -> LogicalType.timestamp(true, unit);
            case LOCAL_DATE_TIME -> LogicalType.timestamp(false, unit);
            default -> throw new IllegalArgumentException(scalar + " has no time unit");
        };
        return new Leaf(scalar, logicalType, 0, unit, truncate ? RoundingMode.FLOOR : RoundingMode.UNNECESSARY);
    }
}
