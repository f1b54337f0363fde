package dev.inlay.contract;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.row.PqInterval;
import dev.inlay.schema.SchemaNode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Java types that one primitive column can be read as. */
public enum Scalar {
    BOOLEAN(Boolean.class, "boolean", "Boolean"),
    BYTE(Byte.class, "byte", "Int"),
    SHORT(Short.class, "short", "Int"),
    INT(Integer.class, "int", "Int"),
    LONG(Long.class, "long", "Long"),
    /** The 64 bits of an unsigned integer, in a {@code long}. */
    UNSIGNED_LONG(Long.class, "unsigned long", "UnsignedLong"),
    FLOAT(Float.class, "float", "Float"),
    DOUBLE(Double.class, "double", "Double"),
    CHAR(Character.class, "char", "String"),
    STRING(String.class, null, "String", "java.lang.CharSequence"),
    BYTES(byte[].class, null, "Binary", "java.nio.ByteBuffer"),
    UUID(java.util.UUID.class, null, "Uuid"),
    BIG_DECIMAL(BigDecimal.class, null, "Decimal"),
    BIG_INTEGER(BigInteger.class, null, "Value"),
    DATE(LocalDate.class, null, "Date", "java.sql.Date"),
    TIME(LocalTime.class, null, "Time", "java.sql.Time"),
    INSTANT(Instant.class, null, "Timestamp", "java.util.Date", "java.util.Calendar", "java.sql.Timestamp"),
    LOCAL_DATE_TIME(LocalDateTime.class, null, "LocalTimestamp", "java.sql.Timestamp"),
    DURATION(Duration.class, null, "Duration"),
    INTERVAL(PqInterval.class, null, "Interval", "java.time.Period");

    private final Class<?> boxedType;
    private final @Nullable String primitive;
    private final String accessor;

    @SuppressWarnings("ImmutableEnumChecker") // It is made by List.of.
    private final List<String> replaced;

    Scalar(Class<?> boxedType, @Nullable String primitive, String accessor, String... replaced) {
        this.boxedType = boxedType;
        this.primitive = primitive;
        this.accessor = accessor;
        this.replaced = List.of(replaced);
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

    /** Returns what follows {@code set} or {@code add} in the method of a builder that writes it. */
    public String accessor() {
        return accessor;
    }

    /** Returns whether this is the type to declare in place of a class that cannot be stored. */
    public boolean replaces(String className) {
        return replaced.contains(className);
    }

    /** Returns the usual column. Times are in nanoseconds. */
    SchemaNode column() {
        return switch (this) {
            case BOOLEAN -> plain(PhysicalType.BOOLEAN);
            case INT -> plain(PhysicalType.INT32);
            case LONG -> plain(PhysicalType.INT64);
            case DURATION -> annotated(LogicalType.duration(TimeUnit.NANOS));
            case FLOAT -> plain(PhysicalType.FLOAT);
            case DOUBLE -> plain(PhysicalType.DOUBLE);
            case BYTES -> plain(PhysicalType.BYTE_ARRAY);
            case BYTE -> annotated(LogicalType.intType(8, true));
            case SHORT -> annotated(LogicalType.intType(16, true));
            case UNSIGNED_LONG -> annotated(LogicalType.intType(64, false));
            case CHAR, STRING -> annotated(LogicalType.string());
            case UUID -> annotated(LogicalType.uuid());
            case DATE -> annotated(LogicalType.date());
            case TIME -> annotated(LogicalType.time(false, TimeUnit.NANOS));
            case INSTANT -> annotated(LogicalType.timestamp(true, TimeUnit.NANOS));
            case LOCAL_DATE_TIME -> annotated(LogicalType.timestamp(false, TimeUnit.NANOS));
            case INTERVAL -> annotated(LogicalType.interval());
            case BIG_DECIMAL, BIG_INTEGER -> throw new IllegalArgumentException(this + " needs a logical type");
        };
    }

    private static SchemaNode plain(PhysicalType type) {
        return SchemaNode.primitive("", type, RepetitionType.REQUIRED, 0, null);
    }

    private static SchemaNode annotated(LogicalType type) {
        return SchemaNode.primitive("", RepetitionType.REQUIRED, type);
    }
}
