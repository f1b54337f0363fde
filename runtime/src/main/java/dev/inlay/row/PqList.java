package dev.inlay.row;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A list inside a row. It stays valid after the reader moves on. The typed views hold null for a null element. */
public interface PqList {
    /** Returns the number of elements. */
    int size();

    /** Returns whether there are no elements. */
    default boolean isEmpty() {
        return size() == 0;
    }

    /** Returns whether an element is null. */
    boolean isNull(int index);

    /** Returns an element as {@link StructAccessor#getValue(int)} would. */
    @Nullable
    Object get(int index);

    /** Returns an element as {@link StructAccessor#getRawValue(int)} would. */
    @Nullable
    Object getRaw(int index);

    /** Returns the elements as {@link StructAccessor#getValue(int)} would. */
    List<@Nullable Object> values();

    /** Returns the elements as {@link StructAccessor#getValue(int, Class)} would. */
    <T> List<@Nullable T> values(Class<T> type);

    /** Returns the elements, each a BOOLEAN. */
    List<@Nullable Boolean> booleans();

    /** Returns the elements, each an INT32. */
    List<@Nullable Integer> ints();

    /** Returns the elements, each an INT64, or an unsigned INT32. */
    List<@Nullable Long> longs();

    /** Returns the elements, each a FLOAT or FLOAT16. */
    List<@Nullable Float> floats();

    /** Returns the elements, each a DOUBLE. */
    List<@Nullable Double> doubles();

    /** Returns the elements, each a STRING, ENUM, JSON or unannotated BYTE_ARRAY. */
    default List<@Nullable String> strings() {
        return values(String.class);
    }

    /** Returns the elements, each a BYTE_ARRAY or FIXED_LEN_BYTE_ARRAY. */
    default List<byte @Nullable []> binaries() {
        return values(byte[].class);
    }

    /** Returns the elements, each a DATE. */
    default List<@Nullable LocalDate> dates() {
        return values(LocalDate.class);
    }

    /** Returns the elements, each a TIME. */
    default List<@Nullable LocalTime> times() {
        return values(LocalTime.class);
    }

    /** Returns the elements, each a TIMESTAMP in UTC. */
    default List<@Nullable Instant> timestamps() {
        return values(Instant.class);
    }

    /** Returns the elements, each a local TIMESTAMP. */
    default List<@Nullable LocalDateTime> localTimestamps() {
        return values(LocalDateTime.class);
    }

    /** Returns the elements, each a DECIMAL. */
    default List<@Nullable BigDecimal> decimals() {
        return values(BigDecimal.class);
    }

    /** Returns the elements, each a UUID. */
    default List<@Nullable UUID> uuids() {
        return values(UUID.class);
    }

    /** Returns the elements, each an INTERVAL. */
    default List<@Nullable PqInterval> intervals() {
        return values(PqInterval.class);
    }

    /** Returns the elements, each a FILE group. */
    default List<@Nullable PqFile> files() {
        return values(PqFile.class);
    }

    /** Returns the elements, each a VARIANT group. */
    default List<@Nullable PqVariant> variants() {
        return values(PqVariant.class);
    }

    /** Returns the elements, each a struct. */
    List<@Nullable PqStruct> structs();

    /** Returns the elements, each a list. */
    List<@Nullable PqList> lists();

    /** Returns the elements, each a map. */
    List<@Nullable PqMap> maps();
}
