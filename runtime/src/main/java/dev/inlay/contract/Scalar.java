package dev.inlay.contract;

import dev.inlay.row.PqInterval;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/** The Java types that one primitive column can be read as. */
public enum Scalar {
    BOOLEAN(Boolean.class, "boolean"),
    BYTE(Byte.class, "byte"),
    SHORT(Short.class, "short"),
    INT(Integer.class, "int"),
    LONG(Long.class, "long"),
    /** The 64 bits of an unsigned integer, in a {@code long}. */
    UNSIGNED_LONG(Long.class, "unsigned long"),
    FLOAT(Float.class, "float"),
    DOUBLE(Double.class, "double"),
    CHAR(Character.class, "char"),
    STRING(String.class, null),
    BYTES(byte[].class, null),
    UUID(java.util.UUID.class, null),
    BIG_DECIMAL(BigDecimal.class, null),
    BIG_INTEGER(BigInteger.class, null),
    DATE(LocalDate.class, null),
    TIME(LocalTime.class, null),
    INSTANT(Instant.class, null),
    LOCAL_DATE_TIME(LocalDateTime.class, null),
    DURATION(Duration.class, null),
    INTERVAL(PqInterval.class, null);

    private final Class<?> boxedType;
    private final @Nullable String primitive;

    Scalar(Class<?> boxedType, @Nullable String primitive) {
        this.boxedType = boxedType;
        this.primitive = primitive;
    }

    /** Returns the class of a value as an object. */
    public Class<?> boxedType() {
        return boxedType;
    }

    /** Returns whether there is a primitive for it. */
    public boolean isPrimitive() {
        return primitive != null;
    }

    /** Returns the name that messages use. */
    public String typeName() {
        return primitive != null ? primitive : boxedType.getSimpleName();
    }
}
