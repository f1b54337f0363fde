package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.shape.Field;
import dev.inlay.benchmarks.shape.Kind;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.UUID;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Values as Parquet stores them, for the APIs that take nothing else. */
public final class Physical {
    private static final double BITS_PER_DIGIT = Math.log(10) / Math.log(2);

    private Physical() {}

    public static PrimitiveTypeName typeOf(Field field) {
        return switch (field.kind()) {
            case BOOLEAN -> PrimitiveTypeName.BOOLEAN;
            case INT, DATE -> PrimitiveTypeName.INT32;
            case LONG, TIMESTAMP -> PrimitiveTypeName.INT64;
            case FLOAT -> PrimitiveTypeName.FLOAT;
            case DOUBLE -> PrimitiveTypeName.DOUBLE;
            case STRING, ENUM -> PrimitiveTypeName.BINARY;
            case UUID -> PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
            case DECIMAL ->
                field.precision() <= 9
                        ? PrimitiveTypeName.INT32
                        : field.precision() <= 18 ? PrimitiveTypeName.INT64 : PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
            default -> throw new IllegalArgumentException(field.name() + " is a group");
        };
    }

    /** Returns the width of a column of fixed length. */
    public static int length(Field field) {
        return field.kind() == Kind.UUID ? 16 : (int) Math.ceil((field.precision() * BITS_PER_DIGIT + 1) / 8);
    }

    /** Returns a boxed primitive, a string or bytes. */
    static Object of(Field field, Object value) {
        return switch (field.kind()) {
            case ENUM -> value.toString();
            case DATE -> (int) ((LocalDate) value).toEpochDay();
            case TIMESTAMP -> micros((Instant) value);
            case UUID -> bytes((UUID) value);
            case DECIMAL ->
                switch (typeOf(field)) {
                    case INT32 -> ((BigDecimal) value).unscaledValue().intValueExact();
                    case INT64 -> ((BigDecimal) value).unscaledValue().longValueExact();
                    default -> bytes((BigDecimal) value, length(field));
                };
            default -> value;
        };
    }

    public static long micros(Instant instant) {
        return instant.getEpochSecond() * 1_000_000 + instant.getNano() / 1_000;
    }

    public static byte[] bytes(UUID uuid) {
        return ByteBuffer.allocate(16)
                .putLong(uuid.getMostSignificantBits())
                .putLong(uuid.getLeastSignificantBits())
                .array();
    }

    public static byte[] bytes(BigDecimal decimal, int length) {
        byte[] shortest = decimal.unscaledValue().toByteArray();
        byte[] padded = new byte[length];
        Arrays.fill(padded, (byte) (shortest[0] >> 7));
        System.arraycopy(shortest, 0, padded, length - shortest.length, shortest.length);
        return padded;
    }
}
