package dev.inlay.writer;

import dev.inlay.Experimental;
import dev.inlay.Validity;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldBuffer;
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

/** Adds the elements of a list. It is valid only inside its filler, or until {@link #end()}. */
@Experimental
public final class ListBuilder extends Builder {
    private final FieldBuffer elements;

    ListBuilder(FieldBuffer field) {
        super(field.as(Field.Form.LIST, "List"));
        elements = buffer.children[0];
    }

    static void fill(FieldBuffer buffer, @Nullable Consumer<ListBuilder> filler) {
        run(new ListBuilder(buffer), filler);
    }

    /** Adds a BOOLEAN. */
    public ListBuilder addBoolean(boolean value) {
        leaf("Boolean").addBoolean(value);
        return this;
    }

    /** Adds an INT32, in the range of its annotation. */
    public ListBuilder addInt(int value) {
        leaf("Int").addInt(value);
        return this;
    }

    /** Adds an INT64, or an unsigned INT32. */
    public ListBuilder addLong(long value) {
        leaf("Long").addLong(value);
        return this;
    }

    /** Adds an unsigned INT64, given its 64 bits. */
    public ListBuilder addUnsignedLong(long value) {
        leaf("UnsignedLong").addUnsignedLong(value);
        return this;
    }

    /** Adds a FLOAT or FLOAT16. */
    public ListBuilder addFloat(float value) {
        leaf("Float").addFloat(value);
        return this;
    }

    /** Adds a DOUBLE. */
    public ListBuilder addDouble(double value) {
        leaf("Double").addDouble(value);
        return this;
    }

    /** Adds a STRING, ENUM, JSON or unannotated BYTE_ARRAY. */
    public ListBuilder addString(@Nullable String value) {
        leaf("String").addString(value);
        return this;
    }

    /** Adds a BYTE_ARRAY or FIXED_LEN_BYTE_ARRAY, copying the bytes. */
    public ListBuilder addBinary(byte @Nullable [] value) {
        leaf("Binary").addBinary(value);
        return this;
    }

    /** Adds a DATE. */
    public ListBuilder addDate(@Nullable LocalDate value) {
        leaf("Date").addDate(value);
        return this;
    }

    /** Adds a TIME. */
    public ListBuilder addTime(@Nullable LocalTime value) {
        leaf("Time").addTime(value);
        return this;
    }

    /** Adds a TIMESTAMP in UTC. */
    public ListBuilder addTimestamp(@Nullable Instant value) {
        leaf("Timestamp").addTimestamp(value);
        return this;
    }

    /** Adds a local TIMESTAMP. */
    public ListBuilder addLocalTimestamp(@Nullable LocalDateTime value) {
        leaf("LocalTimestamp").addLocalTimestamp(value);
        return this;
    }

    /** Adds an INT64 that counts time: in its own unit if it is a DURATION, and otherwise in this one. */
    public ListBuilder addDuration(@Nullable Duration value, TimeUnit unit) {
        leaf("Long").addDuration(value, unit);
        return this;
    }

    /** Adds a DECIMAL. */
    public ListBuilder addDecimal(@Nullable BigDecimal value) {
        leaf("Decimal").addDecimal(value);
        return this;
    }

    /** Adds a UUID. */
    public ListBuilder addUuid(@Nullable UUID value) {
        leaf("Uuid").addUuid(value);
        return this;
    }

    /** Adds an INTERVAL. */
    public ListBuilder addInterval(@Nullable PqInterval value) {
        leaf("Interval").addAs(Kind.INTERVAL, value);
        return this;
    }

    /** Adds a FILE group. */
    public ListBuilder addFile(@Nullable PqFile value) {
        AnyValues.addGroup(next(), PqFile.class, value);
        return this;
    }

    /** Adds a VARIANT group. */
    public ListBuilder addVariant(@Nullable PqVariant value) {
        AnyValues.addGroup(next(), PqVariant.class, value);
        return this;
    }

    /** Adds a value of any type, as {@code getValue} returns it. Any number serves that fits without loss. */
    public ListBuilder addValue(@Nullable Object value) {
        AnyValues.add(next(), value);
        return this;
    }

    /** Adds a struct, which a filler fills. */
    public ListBuilder addStruct(Consumer<StructBuilder> filler) {
        StructBuilder.fill(next(), filler);
        return this;
    }

    /** Adds a list, which a filler fills. */
    public ListBuilder addList(Consumer<ListBuilder> filler) {
        ListBuilder.fill(next(), filler);
        return this;
    }

    /** Adds a map, which a filler fills. */
    public ListBuilder addMap(Consumer<MapBuilder> filler) {
        MapBuilder.fill(next(), filler);
        return this;
    }

    /** Adds null. */
    public ListBuilder addNull() {
        next().addNull();
        return this;
    }

    /** Starts a struct without a filler, and without allocating. The caller must {@link StructBuilder#end() end} it. */
    public StructBuilder beginStruct() {
        return enterStruct(next());
    }

    /** Starts a list without a filler, and without allocating. The caller must {@link ListBuilder#end() end} it. */
    public ListBuilder beginList() {
        return enterList(next());
    }

    /** Starts a map without a filler, and without allocating. The caller must {@link MapBuilder#end() end} it. */
    public MapBuilder beginMap() {
        return enterMap(next());
    }

    /** Adds every element of an array, to a list of BOOLEAN. */
    public ListBuilder addBooleans(boolean[] values) {
        return addAll(values, values.length, Kind.BOOLEAN);
    }

    /** Adds every element of an array, to a list of INT32. */
    public ListBuilder addShorts(short[] values) {
        return addAll(values, values.length, Kind.INT32);
    }

    /** Adds every element of an array, to a list of INT32. */
    public ListBuilder addInts(int[] values) {
        return addAll(values, values.length, Kind.INT32);
    }

    /** Adds every element of an array, to a list of INT64. */
    public ListBuilder addLongs(long[] values) {
        return addAll(values, values.length, Kind.INT64);
    }

    /** Adds every element of an array, to a list of FLOAT. */
    public ListBuilder addFloats(float[] values) {
        return addAll(values, values.length, Kind.FLOAT);
    }

    /** Adds every element of an array, to a list of DOUBLE. */
    public ListBuilder addDoubles(double[] values) {
        return addAll(values, values.length, Kind.DOUBLE);
    }

    /** Ends a list that was started by {@code beginList}. */
    public void end() {
        leave();
    }

    private ListBuilder addAll(Object values, int length, Kind kind) {
        LeafBuffer leaf = leaf(kind.accessor());
        leaf.expect(kind);
        leaf.addArray(values, Validity.NO_NULLS, 0, length);
        return this;
    }

    private LeafBuffer leaf(String accessor) {
        if (next() instanceof LeafBuffer leaf) {
            return leaf;
        }
        throw elements.wrongType(accessor);
    }

    private FieldBuffer next() {
        checkValid();
        return elements;
    }

    @Override
    void complete() {
        buffer.addList();
    }
}
