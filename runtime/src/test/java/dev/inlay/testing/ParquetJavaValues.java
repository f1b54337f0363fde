package dev.inlay.testing;

import dev.inlay.row.Float16;
import dev.inlay.row.PqInterval;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Leaf values to and from parquet-java's stored ones, by its own view of the annotations and not by Inlay's code. */
final class ParquetJavaValues {
    private static final long JULIAN_EPOCH = 2_440_588;

    private ParquetJavaValues() {}

    static Object get(Group group, int field, int index) {
        PrimitiveType type = group.getType().getType(field).asPrimitiveType();
        LogicalTypeAnnotation logical = type.getLogicalTypeAnnotation();
        return switch (type.getPrimitiveTypeName()) {
            case BOOLEAN -> group.getBoolean(field, index);
            case FLOAT -> group.getFloat(field, index);
            case DOUBLE -> group.getDouble(field, index);
            case INT32 -> fromNumber(logical, group.getInteger(field, index));
            case INT64 -> fromNumber(logical, group.getLong(field, index));
            case INT96 -> {
                ByteBuffer bytes = littleEndian(group.getInt96(field, index).getBytes());
                yield Instant.ofEpochSecond((bytes.getInt(8) - JULIAN_EPOCH) * 86_400, bytes.getLong(0));
            }
            case BINARY, FIXED_LEN_BYTE_ARRAY -> fromBytes(logical, group.getBinary(field, index));
        };
    }

    private static Object fromNumber(LogicalTypeAnnotation logical, Number stored) {
        long number = stored.longValue();
        if (logical instanceof DecimalLogicalTypeAnnotation decimal) {
            return BigDecimal.valueOf(number, decimal.getScale());
        } else if (logical instanceof DateLogicalTypeAnnotation) {
            return LocalDate.ofEpochDay(number);
        } else if (logical instanceof TimeLogicalTypeAnnotation time) {
            return LocalTime.MIDNIGHT.plus(number, unit(time.getUnit()));
        } else if (logical instanceof TimestampLogicalTypeAnnotation timestamp) {
            Instant instant = Instant.EPOCH.plus(number, unit(timestamp.getUnit()));
            return timestamp.isAdjustedToUTC() ? instant : LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
        } else if (logical instanceof IntLogicalTypeAnnotation integer && !integer.isSigned()) {
            return switch (integer.getBitWidth()) {
                case 64 -> new BigInteger(Long.toUnsignedString(number));
                case 32 -> Integer.toUnsignedLong((int) number);
                default -> stored;
            };
        }
        return stored;
    }

    private static Object fromBytes(LogicalTypeAnnotation logical, Binary stored) {
        byte[] bytes = stored.getBytes();
        if (logical instanceof DecimalLogicalTypeAnnotation decimal) {
            return new BigDecimal(new BigInteger(bytes), decimal.getScale());
        }
        return switch (String.valueOf(logical)) {
            case "STRING", "ENUM", "JSON" -> stored.toStringUsingUTF8();
            case "UUID" ->
                new UUID(
                        ByteBuffer.wrap(bytes).getLong(0),
                        ByteBuffer.wrap(bytes).getLong(8));
            case "FLOAT16" -> Float16.fromBits(littleEndian(bytes).getShort());
            case "INTERVAL" ->
                new PqInterval(
                        Integer.toUnsignedLong(littleEndian(bytes).getInt(0)),
                        Integer.toUnsignedLong(littleEndian(bytes).getInt(4)),
                        Integer.toUnsignedLong(littleEndian(bytes).getInt(8)));
            default -> Hex.of(bytes);
        };
    }

    static void add(Group group, int field, Object value) {
        PrimitiveType type = group.getType().getType(field).asPrimitiveType();
        switch (type.getPrimitiveTypeName()) {
            case BOOLEAN -> group.add(field, (boolean) value);
            case FLOAT -> group.add(field, (float) value);
            case DOUBLE -> group.add(field, (double) value);
            case INT32 -> group.add(field, (int) toNumber(type.getLogicalTypeAnnotation(), value));
            case INT64 -> group.add(field, toNumber(type.getLogicalTypeAnnotation(), value));
            case INT96, BINARY, FIXED_LEN_BYTE_ARRAY ->
                group.add(field, Binary.fromConstantByteArray(toBytes(type, value)));
        }
    }

    private static long toNumber(LogicalTypeAnnotation logical, Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.unscaledValue().longValueExact();
        } else if (value instanceof LocalDate date) {
            return date.toEpochDay();
        } else if (value instanceof LocalTime time) {
            return unit(((TimeLogicalTypeAnnotation) logical).getUnit()).between(LocalTime.MIDNIGHT, time);
        } else if (value instanceof LocalDateTime local) {
            return toNumber(logical, local.toInstant(ZoneOffset.UTC));
        } else if (value instanceof Instant instant) {
            ChronoUnit unit = unit(((TimestampLogicalTypeAnnotation) logical).getUnit());
            return Duration.ofSeconds(instant.getEpochSecond(), instant.getNano())
                    .dividedBy(unit.getDuration());
        }
        return ((Number) value).longValue();
    }

    private static byte[] toBytes(PrimitiveType type, Object value) {
        if (value instanceof BigDecimal decimal) {
            byte[] unscaled = decimal.unscaledValue().toByteArray();
            int width =
                    type.getPrimitiveTypeName() == PrimitiveTypeName.BINARY ? unscaled.length : type.getTypeLength();
            String sign = decimal.signum() < 0 ? "ff" : "00";
            return new Hex(sign.repeat(width - unscaled.length)
                            + Hex.of(unscaled).digits())
                    .bytes();
        } else if (value instanceof UUID uuid) {
            return new Hex(uuid.toString().replace("-", "")).bytes();
        } else if (value instanceof Float half) {
            return littleEndian(new byte[2]).putShort(Float16.toBits(half)).array();
        } else if (value instanceof PqInterval interval) {
            return littleEndian(new byte[12])
                    .putInt((int) interval.months())
                    .putInt((int) interval.days())
                    .putInt((int) interval.milliseconds())
                    .array();
        } else if (value instanceof Instant instant) {
            LocalDateTime utc = LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
            return littleEndian(new byte[12])
                    .putLong(utc.toLocalTime().toNanoOfDay())
                    .putInt((int) (utc.toLocalDate().toEpochDay() + JULIAN_EPOCH))
                    .array();
        }
        return (value instanceof String text ? Hex.ofText(text) : (Hex) value).bytes();
    }

    private static ChronoUnit unit(LogicalTypeAnnotation.TimeUnit unit) {
        return ChronoUnit.valueOf(unit.name());
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
