package dev.inlay.testing;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.row.Float16;
import dev.inlay.row.PqInterval;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * {@link Plain} rows for a schema. Each field draws its own share of nulls and its own kind of repetition, so that
 * runs, small dictionaries, dictionaries that are given up, and extreme values all occur.
 */
public final class RandomRows {
    private static final double[] NULL_SHARES = {0, 0.01, 0.2, 0.2, 0.5, 0.5, 0.95, 1};
    private static final double[] SPECIAL_FLOATS = {
        0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1.5
    };
    private static final int[] CODE_POINTS = {'a', 'b', 'Z', ' ', '"', 0, 0x7f, 0xe9, 0x3b1, 0x540d, 0xfffd, 0x1f600};

    private final Random random;

    private RandomRows(Random random) {
        this.random = random;
    }

    @SuppressWarnings("unchecked") // A struct is such a map.
    public static List<Map<String, Object>> next(Random random, FileSchema schema, int count) {
        Supplier<Object> rows = new RandomRows(random).struct(schema.getFields());
        return Stream.generate(() -> (Map<String, Object>) rows.get())
                .limit(count)
                .toList();
    }

    /** Returns one value of a primitive field, never null. */
    public static Object value(Random random, SchemaNode leaf) {
        return new RandomRows(random).fresh(leaf);
    }

    private Supplier<Object> struct(List<SchemaNode> fields) {
        List<Supplier<Object>> sources = fields.stream().map(this::field).toList();
        return () -> {
            Map<String, Object> struct = new LinkedHashMap<>();
            for (int i = 0; i < fields.size(); i++) {
                struct.put(fields.get(i).name(), sources.get(i).get());
            }
            return struct;
        };
    }

    private Supplier<Object> field(SchemaNode node) {
        Supplier<Object> present = present(node);
        if (node.repetition() != RepetitionType.OPTIONAL) {
            return node.repetition() == RepetitionType.REPEATED ? list(present) : present;
        }
        // A group that is always null would leave everything under it untested.
        double nulls = NULL_SHARES[random.nextInt(NULL_SHARES.length - (node.isGroup() ? 2 : 0))];
        return () -> random.nextDouble() < nulls ? null : present.get();
    }

    private Supplier<Object> present(SchemaNode node) {
        if (!node.isGroup()) {
            return leaf(node);
        }
        List<SchemaNode> wrapped = node.children().get(0).children();
        if (node.logicalType() == LogicalType.list()) {
            return list(field(wrapped.get(0)));
        }
        return node.logicalType() == LogicalType.map() ? map(list(struct(wrapped))) : struct(node.children());
    }

    private Supplier<Object> list(Supplier<Object> elements) {
        return () -> Stream.generate(elements)
                .limit(random.nextInt(random.nextInt(60) == 0 ? 40 : 4))
                .toList();
    }

    /** Drops repeated keys, which some readers refuse. */
    private static Supplier<Object> map(Supplier<Object> entries) {
        return () -> {
            Set<String> keys = new HashSet<>();
            return ((List<?>) entries.get())
                    .stream()
                            .filter(entry -> keys.add(
                                    ((Map<?, ?>) entry).get("key").toString().replace("-0.0", "0.0")))
                            .toList();
        };
    }

    private Supplier<Object> leaf(SchemaNode node) {
        List<Object> seen = new ArrayList<>(List.of(fresh(node)));
        int style = random.nextInt(5);
        int distinct = 1 + random.nextInt(random.nextBoolean() ? 3 : 300);
        int[] drawn = {0};
        return () -> {
            boolean repeats = switch (style) {
                case 0, 1 -> seen.size() >= distinct;
                case 2 -> random.nextInt(20) > 0;
                case 3 -> drawn[0]++ < distinct;
                default -> false;
            };
            if (!repeats) {
                seen.add(fresh(node));
            }
            return seen.get(repeats && style < 2 ? random.nextInt(seen.size()) : seen.size() - 1);
        };
    }

    private Object fresh(SchemaNode node) {
        LogicalType logical = node.logicalType();
        if (logical instanceof LogicalType.DecimalType decimal) {
            BigInteger max = BigInteger.TEN.pow(decimal.precision()).subtract(BigInteger.ONE);
            BigInteger unscaled = new BigInteger(random.nextInt(max.bitLength() + 3), random).min(max);
            return new BigDecimal(random.nextBoolean() ? unscaled : unscaled.negate(), decimal.scale());
        } else if (logical instanceof LogicalType.IntType integer) {
            return integer(integer);
        } else if (logical instanceof LogicalType.TimeType time) {
            return LocalTime.MIDNIGHT.plus(
                    bits(48), ChronoUnit.valueOf(time.unit().name()));
        } else if (logical instanceof LogicalType.TimestampType timestamp) {
            // As far as engines that count microseconds reach, and short of the value that they take for infinity.
            long ticks = bits(timestamp.unit() == LogicalType.TimeUnit.MILLIS ? 53 : 63);
            Instant instant = Instant.EPOCH.plus(
                    ticks, ChronoUnit.valueOf(timestamp.unit().name()));
            return timestamp.isAdjustedToUTC() ? instant : LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
        } else if (logical instanceof LogicalType.Simple simple) {
            return simple(simple);
        }
        return switch (node.type()) {
            case BOOLEAN -> random.nextBoolean();
            case INT32 -> (int) bits(32);
            case INT64 -> bits(64);
            case INT96 -> Instant.ofEpochSecond(bits(36), random.nextInt(1_000_000_000));
            case FLOAT -> (float) real(Float.intBitsToFloat(random.nextInt()));
            case DOUBLE -> real(Double.longBitsToDouble(random.nextLong()));
            case BYTE_ARRAY -> bytes(length());
            case FIXED_LEN_BYTE_ARRAY -> bytes(node.length());
        };
    }

    private Object simple(LogicalType.Simple type) {
        return switch (type) {
            case STRING, ENUM -> text();
            case JSON -> "{\"n\":" + bits(20) + "}";
            case UUID -> new UUID(bits(64), bits(64));
            case DATE -> LocalDate.ofEpochDay(bits(24));
            case FLOAT16 -> (float) real(Float16.fromBits((short) random.nextInt()));
            case INTERVAL -> new PqInterval(Math.abs(bits(31)), Math.abs(bits(31)), Math.abs(bits(32)));
            case UNKNOWN -> null;
            default -> bytes(length());
        };
    }

    private Object integer(LogicalType.IntType type) {
        int width = type.bitWidth();
        long value = type.isSigned() ? bits(width) : bits(width) & (-1L >>> (64 - width));
        if (width == 64 && !type.isSigned()) {
            return new BigInteger(Long.toUnsignedString(value));
        }
        return width == 64 || (width == 32 && !type.isSigned()) ? (Object) value : (Object) (int) value;
    }

    /** Returns a signed number of at most so many bits, of any magnitude and often an extreme. */
    private long bits(int width) {
        return switch (random.nextInt(16)) {
            case 0 -> Long.MIN_VALUE >> (64 - width);
            case 1 -> Long.MAX_VALUE >> (64 - width);
            default -> random.nextLong() >> (63 - random.nextInt(width));
        };
    }

    private double real(double usual) {
        return random.nextInt(12) == 0 ? SPECIAL_FLOATS[random.nextInt(SPECIAL_FLOATS.length)] : usual;
    }

    private int length() {
        return random.nextInt(random.nextInt(25) == 0 ? 300 : 20);
    }

    private String text() {
        StringBuilder text = new StringBuilder(random.nextBoolean() ? "" : "shared prefix ");
        int alphabet = random.nextBoolean() ? 4 : CODE_POINTS.length;
        for (int left = length(); left > 0; left--) {
            text.appendCodePoint(CODE_POINTS[random.nextInt(alphabet)]);
        }
        return text.toString();
    }

    private Hex bytes(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return Hex.of(bytes);
    }
}
