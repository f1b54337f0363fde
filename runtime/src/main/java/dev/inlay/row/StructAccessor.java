package dev.inlay.row;

import dev.inlay.ParquetReadException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Reads the fields of a row or a struct, by name or by position among the projected fields.
 *
 * <p>A getter of an object returns null for a null field, and a getter of a primitive throws
 * {@link NullPointerException}. An unknown field, or a getter that does not fit the field's type, throws
 * {@link IllegalArgumentException}. A value that does not fit the getter's type throws {@link ParquetReadException}.
 */
public interface StructAccessor {
    /** Returns the number of projected fields. */
    int getFieldCount();

    /** Returns the name of the field at this position. */
    String getFieldName(int field);

    /** Returns the position of the field with this name. */
    int getFieldIndex(String name);

    /** Returns whether the field is null. */
    boolean isNull(int field);

    /** See {@link #isNull(int)}. */
    default boolean isNull(String name) {
        return isNull(getFieldIndex(name));
    }

    /** Returns a BOOLEAN. */
    boolean getBoolean(int field);

    /** See {@link #getBoolean(int)}. */
    default boolean getBoolean(String name) {
        return getBoolean(getFieldIndex(name));
    }

    /** Returns an INT32. */
    int getInt(int field);

    /** See {@link #getInt(int)}. */
    default int getInt(String name) {
        return getInt(getFieldIndex(name));
    }

    /** Returns an INT64, or an unsigned INT32. */
    long getLong(int field);

    /** See {@link #getLong(int)}. */
    default long getLong(String name) {
        return getLong(getFieldIndex(name));
    }

    /** Returns an unsigned INT64, as its 64 bits. */
    long getUnsignedLong(int field);

    /** See {@link #getUnsignedLong(int)}. */
    default long getUnsignedLong(String name) {
        return getUnsignedLong(getFieldIndex(name));
    }

    /** Returns a FLOAT or FLOAT16. */
    float getFloat(int field);

    /** See {@link #getFloat(int)}. */
    default float getFloat(String name) {
        return getFloat(getFieldIndex(name));
    }

    /** Returns a DOUBLE. */
    double getDouble(int field);

    /** See {@link #getDouble(int)}. */
    default double getDouble(String name) {
        return getDouble(getFieldIndex(name));
    }

    /** Returns a STRING, ENUM, JSON or unannotated BYTE_ARRAY. */
    default @Nullable String getString(int field) {
        return getValue(field, String.class);
    }

    /** See {@link #getString(int)}. */
    default @Nullable String getString(String name) {
        return getString(getFieldIndex(name));
    }

    /** Returns a BYTE_ARRAY or FIXED_LEN_BYTE_ARRAY. */
    default byte @Nullable [] getBinary(int field) {
        return getValue(field, byte[].class);
    }

    /** See {@link #getBinary(int)}. */
    default byte @Nullable [] getBinary(String name) {
        return getBinary(getFieldIndex(name));
    }

    /** Returns a DATE. */
    default @Nullable LocalDate getDate(int field) {
        return getValue(field, LocalDate.class);
    }

    /** See {@link #getDate(int)}. */
    default @Nullable LocalDate getDate(String name) {
        return getDate(getFieldIndex(name));
    }

    /** Returns a TIME. */
    default @Nullable LocalTime getTime(int field) {
        return getValue(field, LocalTime.class);
    }

    /** See {@link #getTime(int)}. */
    default @Nullable LocalTime getTime(String name) {
        return getTime(getFieldIndex(name));
    }

    /** Returns a TIMESTAMP in UTC. */
    default @Nullable Instant getTimestamp(int field) {
        return getValue(field, Instant.class);
    }

    /** See {@link #getTimestamp(int)}. */
    default @Nullable Instant getTimestamp(String name) {
        return getTimestamp(getFieldIndex(name));
    }

    /** Returns a local TIMESTAMP. */
    default @Nullable LocalDateTime getLocalTimestamp(int field) {
        return getValue(field, LocalDateTime.class);
    }

    /** See {@link #getLocalTimestamp(int)}. */
    default @Nullable LocalDateTime getLocalTimestamp(String name) {
        return getLocalTimestamp(getFieldIndex(name));
    }

    /** Returns a DECIMAL. */
    default @Nullable BigDecimal getDecimal(int field) {
        return getValue(field, BigDecimal.class);
    }

    /** See {@link #getDecimal(int)}. */
    default @Nullable BigDecimal getDecimal(String name) {
        return getDecimal(getFieldIndex(name));
    }

    /** Returns a UUID. */
    default @Nullable UUID getUuid(int field) {
        return getValue(field, UUID.class);
    }

    /** See {@link #getUuid(int)}. */
    default @Nullable UUID getUuid(String name) {
        return getUuid(getFieldIndex(name));
    }

    /** Returns an INTERVAL. */
    default @Nullable PqInterval getInterval(int field) {
        return getValue(field, PqInterval.class);
    }

    /** See {@link #getInterval(int)}. */
    default @Nullable PqInterval getInterval(String name) {
        return getInterval(getFieldIndex(name));
    }

    /** Returns a FILE group. */
    default @Nullable PqFile getFile(int field) {
        return getValue(field, PqFile.class);
    }

    /** Returns a VARIANT group. */
    default @Nullable PqVariant getVariant(int field) {
        return getValue(field, PqVariant.class);
    }

    /** See {@link #getFile(int)}. */
    default @Nullable PqFile getFile(String name) {
        return getFile(getFieldIndex(name));
    }

    /** See {@link #getVariant(int)}. */
    default @Nullable PqVariant getVariant(String name) {
        return getVariant(getFieldIndex(name));
    }

    /** Returns a struct. */
    @Nullable
    PqStruct getStruct(int field);

    /** See {@link #getStruct(int)}. */
    default @Nullable PqStruct getStruct(String name) {
        return getStruct(getFieldIndex(name));
    }

    /** Returns a list. */
    @Nullable
    PqList getList(int field);

    /** See {@link #getList(int)}. */
    default @Nullable PqList getList(String name) {
        return getList(getFieldIndex(name));
    }

    /** Returns a map. */
    @Nullable
    PqMap getMap(int field);

    /** See {@link #getMap(int)}. */
    default @Nullable PqMap getMap(String name) {
        return getMap(getFieldIndex(name));
    }

    /** Returns the logical value of any field: what its typed getter returns, with an unsigned integer as its true magnitude (a {@code Long} for 32 bits, a {@code BigInteger} for 64). */
    @Nullable
    Object getValue(int field);

    /** See {@link #getValue(int)}. */
    default @Nullable Object getValue(String name) {
        return getValue(getFieldIndex(name));
    }

    /** Returns a field as the getter of this class does: {@code getValue(0, UUID.class)} is {@code getUuid(0)}. */
    <T> @Nullable T getValue(int field, Class<T> type);

    /** Returns the stored value of any field: a boxed primitive or a {@code byte[]}, and a {@link PqStruct} for a FILE or VARIANT group whatever it holds. */
    @Nullable
    Object getRawValue(int field);

    /** See {@link #getRawValue(int)}. */
    default @Nullable Object getRawValue(String name) {
        return getRawValue(getFieldIndex(name));
    }
}
