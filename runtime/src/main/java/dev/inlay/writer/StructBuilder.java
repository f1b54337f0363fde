package dev.inlay.writer;

import dev.inlay.Experimental;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldBuffer;
import dev.inlay.internal.dremel.GroupBuffer;
import dev.inlay.internal.dremel.LeafBuffer;
import dev.inlay.internal.value.Kind;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.row.PqFile;
import dev.inlay.row.PqInterval;
import dev.inlay.row.PqVariant;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sets the fields of a row or a struct, by name or by position in the schema, each at most once. A field that is left
 * unset, or is given null, is null. The builder is valid only inside its filler, or until {@link #end()}.
 */
@Experimental
public final class StructBuilder extends Builder {
    private final FieldBuffer[] fields;
    private final @Nullable LeafBuffer[] leaves;

    StructBuilder(GroupBuffer buffer) {
        super(buffer);
        fields = buffer.children;
        leaves = buffer.leaves;
    }

    static StructBuilder of(FieldBuffer buffer) {
        return new StructBuilder(buffer.as(Field.Form.STRUCT, "Struct"));
    }

    static void fill(FieldBuffer buffer, @Nullable Consumer<StructBuilder> filler) {
        run(of(buffer), filler);
    }

    /** Returns the number of fields. */
    public int getFieldCount() {
        return fields.length;
    }

    /** Returns the name of the field at this position. */
    public String getFieldName(int field) {
        if (field < 0 || field >= fields.length) {
            throw refusal(field);
        }
        return fields[field].field.name;
    }

    /** Returns the position of the field with this name. */
    public int getFieldIndex(String name) {
        int index = buffer.field.indexOf(name);
        if (index < 0) {
            throw buffer.state.misused(buffer.field.noChild(name));
        }
        return index;
    }

    /** Sets a BOOLEAN. */
    public StructBuilder setBoolean(int field, boolean value) {
        leaf(field, "Boolean").addBoolean(value);
        return this;
    }

    /** Sets a BOOLEAN. */
    public StructBuilder setBoolean(String name, boolean value) {
        return setBoolean(getFieldIndex(name), value);
    }

    /** Sets an INT32, in the range of its annotation. */
    public StructBuilder setInt(int field, int value) {
        leaf(field, "Int").addInt(value);
        return this;
    }

    /** Sets an INT32, in the range of its annotation. */
    public StructBuilder setInt(String name, int value) {
        return setInt(getFieldIndex(name), value);
    }

    /** Sets an INT64, or an unsigned INT32. */
    public StructBuilder setLong(int field, long value) {
        leaf(field, "Long").addLong(value);
        return this;
    }

    /** Sets an INT64, or an unsigned INT32. */
    public StructBuilder setLong(String name, long value) {
        return setLong(getFieldIndex(name), value);
    }

    /** Sets an unsigned INT64, given its 64 bits. */
    public StructBuilder setUnsignedLong(int field, long value) {
        leaf(field, "UnsignedLong").addUnsignedLong(value);
        return this;
    }

    /** Sets an unsigned INT64, given its 64 bits. */
    public StructBuilder setUnsignedLong(String name, long value) {
        return setUnsignedLong(getFieldIndex(name), value);
    }

    /** Sets a FLOAT or FLOAT16. */
    public StructBuilder setFloat(int field, float value) {
        leaf(field, "Float").addFloat(value);
        return this;
    }

    /** Sets a FLOAT or FLOAT16. */
    public StructBuilder setFloat(String name, float value) {
        return setFloat(getFieldIndex(name), value);
    }

    /** Sets a DOUBLE. */
    public StructBuilder setDouble(int field, double value) {
        leaf(field, "Double").addDouble(value);
        return this;
    }

    /** Sets a DOUBLE. */
    public StructBuilder setDouble(String name, double value) {
        return setDouble(getFieldIndex(name), value);
    }

    /** Sets a STRING, ENUM, JSON or unannotated BYTE_ARRAY. */
    public StructBuilder setString(int field, @Nullable String value) {
        leaf(field, "String").addString(value);
        return this;
    }

    /** Sets a STRING, ENUM, JSON or unannotated BYTE_ARRAY. */
    public StructBuilder setString(String name, @Nullable String value) {
        return setString(getFieldIndex(name), value);
    }

    /** Sets a BYTE_ARRAY or FIXED_LEN_BYTE_ARRAY, copying the bytes. */
    public StructBuilder setBinary(int field, byte @Nullable [] value) {
        leaf(field, "Binary").addBinary(value);
        return this;
    }

    /** Sets a BYTE_ARRAY or FIXED_LEN_BYTE_ARRAY, copying the bytes. */
    public StructBuilder setBinary(String name, byte @Nullable [] value) {
        return setBinary(getFieldIndex(name), value);
    }

    /** Sets a DATE. */
    public StructBuilder setDate(int field, @Nullable LocalDate value) {
        leaf(field, "Date").addDate(value);
        return this;
    }

    /** Sets a DATE. */
    public StructBuilder setDate(String name, @Nullable LocalDate value) {
        return setDate(getFieldIndex(name), value);
    }

    /** Sets a TIME. */
    public StructBuilder setTime(int field, @Nullable LocalTime value) {
        leaf(field, "Time").addTime(value);
        return this;
    }

    /** Sets a TIME. */
    public StructBuilder setTime(String name, @Nullable LocalTime value) {
        return setTime(getFieldIndex(name), value);
    }

    /** Sets a TIMESTAMP in UTC. */
    public StructBuilder setTimestamp(int field, @Nullable Instant value) {
        leaf(field, "Timestamp").addTimestamp(value);
        return this;
    }

    /** Sets a TIMESTAMP in UTC. */
    public StructBuilder setTimestamp(String name, @Nullable Instant value) {
        return setTimestamp(getFieldIndex(name), value);
    }

    /** Sets a local TIMESTAMP. */
    public StructBuilder setLocalTimestamp(int field, @Nullable LocalDateTime value) {
        leaf(field, "LocalTimestamp").addLocalTimestamp(value);
        return this;
    }

    /** Sets a local TIMESTAMP. */
    public StructBuilder setLocalTimestamp(String name, @Nullable LocalDateTime value) {
        return setLocalTimestamp(getFieldIndex(name), value);
    }

    /** Sets an INT64 that counts time: in its own unit if it is a DURATION, and otherwise in this one. */
    public StructBuilder setDuration(int field, @Nullable Duration value, TimeUnit unit) {
        leaf(field, "Long").addDuration(value, unit);
        return this;
    }

    /** Sets an INT64 that counts time: in its own unit if it is a DURATION, and otherwise in this one. */
    public StructBuilder setDuration(String name, @Nullable Duration value, TimeUnit unit) {
        return setDuration(getFieldIndex(name), value, unit);
    }

    /** Sets a DECIMAL. */
    public StructBuilder setDecimal(int field, @Nullable BigDecimal value) {
        leaf(field, "Decimal").addDecimal(value);
        return this;
    }

    /** Sets a DECIMAL. */
    public StructBuilder setDecimal(String name, @Nullable BigDecimal value) {
        return setDecimal(getFieldIndex(name), value);
    }

    /** Sets a UUID. */
    public StructBuilder setUuid(int field, @Nullable UUID value) {
        leaf(field, "Uuid").addUuid(value);
        return this;
    }

    /** Sets a UUID. */
    public StructBuilder setUuid(String name, @Nullable UUID value) {
        return setUuid(getFieldIndex(name), value);
    }

    /** Sets an INTERVAL. */
    public StructBuilder setInterval(int field, @Nullable PqInterval value) {
        leaf(field, "Interval").addAs(Kind.INTERVAL, value);
        return this;
    }

    /** Sets an INTERVAL. */
    public StructBuilder setInterval(String name, @Nullable PqInterval value) {
        return setInterval(getFieldIndex(name), value);
    }

    /** Sets a FILE group. */
    public StructBuilder setFile(int field, @Nullable PqFile value) {
        AnyValues.addGroup(unset(field), PqFile.class, value);
        return this;
    }

    /** Sets a VARIANT group. */
    public StructBuilder setVariant(int field, @Nullable PqVariant value) {
        AnyValues.addGroup(unset(field), PqVariant.class, value);
        return this;
    }

    /** Sets a FILE group. */
    public StructBuilder setFile(String name, @Nullable PqFile value) {
        return setFile(getFieldIndex(name), value);
    }

    /** Sets a VARIANT group. */
    public StructBuilder setVariant(String name, @Nullable PqVariant value) {
        return setVariant(getFieldIndex(name), value);
    }

    /** Sets a value of any type, as {@code getValue} returns it. Any number serves that fits without loss. */
    public StructBuilder setValue(int field, @Nullable Object value) {
        AnyValues.add(unset(field), value);
        return this;
    }

    /** Sets a value of any type, as {@code getValue} returns it. Any number serves that fits without loss. */
    public StructBuilder setValue(String name, @Nullable Object value) {
        return setValue(getFieldIndex(name), value);
    }

    /** Sets a struct, which a filler fills. */
    public StructBuilder setStruct(int field, Consumer<StructBuilder> filler) {
        StructBuilder.fill(unset(field), filler);
        return this;
    }

    /** Sets a struct, which a filler fills. */
    public StructBuilder setStruct(String name, Consumer<StructBuilder> filler) {
        return setStruct(getFieldIndex(name), filler);
    }

    /** Sets a list, which a filler fills. */
    public StructBuilder setList(int field, Consumer<ListBuilder> filler) {
        ListBuilder.fill(unset(field), filler);
        return this;
    }

    /** Sets a list, which a filler fills. */
    public StructBuilder setList(String name, Consumer<ListBuilder> filler) {
        return setList(getFieldIndex(name), filler);
    }

    /** Sets a map, which a filler fills. */
    public StructBuilder setMap(int field, Consumer<MapBuilder> filler) {
        MapBuilder.fill(unset(field), filler);
        return this;
    }

    /** Sets a map, which a filler fills. */
    public StructBuilder setMap(String name, Consumer<MapBuilder> filler) {
        return setMap(getFieldIndex(name), filler);
    }

    /** Sets null. */
    public StructBuilder setNull(int field) {
        unset(field).addNull();
        return this;
    }

    /** Sets null. */
    public StructBuilder setNull(String name) {
        return setNull(getFieldIndex(name));
    }

    /** Starts a struct without a filler, and without allocating. The caller must {@link StructBuilder#end() end} it. */
    public StructBuilder beginStruct(int field) {
        return enterStruct(unset(field));
    }

    /** Starts a list without a filler, and without allocating. The caller must {@link ListBuilder#end() end} it. */
    public ListBuilder beginList(int field) {
        return enterList(unset(field));
    }

    /** Starts a map without a filler, and without allocating. The caller must {@link MapBuilder#end() end} it. */
    public MapBuilder beginMap(int field) {
        return enterMap(unset(field));
    }

    /** Ends a struct that was started by {@code beginStruct} or {@code beginEntry}. */
    public void end() {
        leave();
    }

    /** One comparison finds a field that is set already, and a builder that has ended. */
    private FieldBuffer unset(int field) {
        if (field >= 0 && field < fields.length) {
            FieldBuffer target = fields[field];
            if (target.slots() == slot) {
                return target;
            }
        }
        throw refusal(field);
    }

    private LeafBuffer leaf(int field, String accessor) {
        if (field >= 0 && field < leaves.length) {
            LeafBuffer target = leaves[field];
            if (target != null && target.slots() == slot) {
                return target;
            }
        }
        throw unset(field).wrongType(accessor);
    }

    private RuntimeException refusal(int field) {
        checkValid();
        return buffer.state.misused(
                field < 0 || field >= fields.length
                        ? buffer.field.noChild(field, fields.length)
                        : new IllegalArgumentException(
                                "Field " + fields[field].field.path() + " is set twice in one record"));
    }

    @Override
    void complete() {
        for (FieldBuffer field : fields) {
            if (field.slots() == slot) {
                field.addNull();
            }
        }
        buffer.addStructs(1);
    }
}
