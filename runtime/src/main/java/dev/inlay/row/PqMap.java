package dev.inlay.row;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A map inside a row, as its entries in file order. It stays valid after the reader moves on. */
public interface PqMap {
    /** Returns the entries. If a key occurs twice, the format says that the last one counts. */
    List<Entry> getEntries();

    /** Returns the number of entries. */
    int size();

    /** Returns whether there are no entries. */
    default boolean isEmpty() {
        return size() == 0;
    }

    /** One key and its value. The typed getters follow those of {@link StructAccessor}. */
    interface Entry {
        /** Returns the entry as a struct, whose field 0 is the key and whose field 1 is the value. */
        PqStruct asStruct();

        /** Returns the key's logical value. */
        default @Nullable Object getKey() {
            return asStruct().getValue(0);
        }

        /** Returns the logical value. */
        default @Nullable Object getValue() {
            return asStruct().getValue(1);
        }

        /** Returns the value as it is stored. */
        default @Nullable Object getRawValue() {
            return asStruct().getRawValue(1);
        }

        /** Returns whether the value is null. */
        default boolean isValueNull() {
            return asStruct().isNull(1);
        }

        /** Returns a key that is an INT32. */
        default int getIntKey() {
            return asStruct().getInt(0);
        }

        /** Returns a key that is an INT64, or an unsigned INT32. */
        default long getLongKey() {
            return asStruct().getLong(0);
        }

        /** Returns a key that is a STRING, ENUM, JSON or unannotated BYTE_ARRAY. */
        default @Nullable String getStringKey() {
            return asStruct().getString(0);
        }

        /** Returns a key that is a BYTE_ARRAY or FIXED_LEN_BYTE_ARRAY. */
        default byte @Nullable [] getBinaryKey() {
            return asStruct().getBinary(0);
        }

        /** Returns a key that is a DATE. */
        default @Nullable LocalDate getDateKey() {
            return asStruct().getDate(0);
        }

        /** Returns a key that is a TIMESTAMP in UTC. */
        default @Nullable Instant getTimestampKey() {
            return asStruct().getTimestamp(0);
        }

        /** Returns a key that is a UUID. */
        default @Nullable UUID getUuidKey() {
            return asStruct().getUuid(0);
        }

        /** Returns a value that is a BOOLEAN. */
        default boolean getBooleanValue() {
            return asStruct().getBoolean(1);
        }

        /** Returns a value that is an INT32. */
        default int getIntValue() {
            return asStruct().getInt(1);
        }

        /** Returns a value that is an INT64, or an unsigned INT32. */
        default long getLongValue() {
            return asStruct().getLong(1);
        }

        /** Returns a value that is a FLOAT or FLOAT16. */
        default float getFloatValue() {
            return asStruct().getFloat(1);
        }

        /** Returns a value that is a DOUBLE. */
        default double getDoubleValue() {
            return asStruct().getDouble(1);
        }

        /** Returns a value that is a STRING, ENUM, JSON or unannotated BYTE_ARRAY. */
        default @Nullable String getStringValue() {
            return asStruct().getString(1);
        }

        /** Returns a value that is a BYTE_ARRAY or FIXED_LEN_BYTE_ARRAY. */
        default byte @Nullable [] getBinaryValue() {
            return asStruct().getBinary(1);
        }

        /** Returns a value that is a DATE. */
        default @Nullable LocalDate getDateValue() {
            return asStruct().getDate(1);
        }

        /** Returns a value that is a TIME. */
        default @Nullable LocalTime getTimeValue() {
            return asStruct().getTime(1);
        }

        /** Returns a value that is a TIMESTAMP in UTC. */
        default @Nullable Instant getTimestampValue() {
            return asStruct().getTimestamp(1);
        }

        /** Returns a value that is a local TIMESTAMP. */
        default @Nullable LocalDateTime getLocalTimestampValue() {
            return asStruct().getLocalTimestamp(1);
        }

        /** Returns a value that is a DECIMAL. */
        default @Nullable BigDecimal getDecimalValue() {
            return asStruct().getDecimal(1);
        }

        /** Returns a value that is a UUID. */
        default @Nullable UUID getUuidValue() {
            return asStruct().getUuid(1);
        }

        /** Returns a value that is an INTERVAL. */
        default @Nullable PqInterval getIntervalValue() {
            return asStruct().getInterval(1);
        }

        /** Returns a value that is a FILE group. */
        default @Nullable PqFile getFileValue() {
            return asStruct().getFile(1);
        }

        /** Returns a value that is a VARIANT group. */
        default @Nullable PqVariant getVariantValue() {
            return asStruct().getVariant(1);
        }

        /** Returns a value that is a struct. */
        default @Nullable PqStruct getStructValue() {
            return asStruct().getStruct(1);
        }

        /** Returns a value that is a list. */
        default @Nullable PqList getListValue() {
            return asStruct().getList(1);
        }

        /** Returns a value that is a map. */
        default @Nullable PqMap getMapValue() {
            return asStruct().getMap(1);
        }
    }
}
