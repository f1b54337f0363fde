package dev.inlay.reader;

import dev.inlay.internal.value.Kind;
import dev.inlay.row.PqFile;
import dev.inlay.row.PqInterval;
import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.PqStruct;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A range of the slots of a list's elements. */
final class ListView implements PqList {
    private interface Getter<T> {
        @Nullable
        T get(FieldSlots slots, int slot);
    }

    private final FieldSlots elements;
    private final int from;
    private final int size;

    ListView(FieldSlots elements, int from, int to) {
        this.elements = elements;
        this.from = from;
        this.size = to - from;
    }

    private int slot(int index) {
        return from + Objects.checkIndex(index, size);
    }

    private <T> List<@Nullable T> view(Getter<T> getter) {
        return new Elements<>(getter);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean isNull(int index) {
        return elements.isNull(slot(index));
    }

    @Override
    public @Nullable Object get(int index) {
        return elements.getValue(slot(index));
    }

    @Override
    public @Nullable Object getRaw(int index) {
        return elements.getRawValue(slot(index));
    }

    @Override
    public List<@Nullable Boolean> booleans() {
        return view((slots, slot) -> slots.isNull(slot) ? null : Boolean.valueOf(slots.getBoolean(slot)));
    }

    @Override
    public List<@Nullable Integer> ints() {
        return view((slots, slot) -> slots.isNull(slot) ? null : Integer.valueOf(slots.getInt(slot)));
    }

    @Override
    public List<@Nullable Long> longs() {
        return view((slots, slot) -> slots.isNull(slot) ? null : Long.valueOf(slots.getLong(slot)));
    }

    @Override
    public List<@Nullable Float> floats() {
        return view((slots, slot) -> slots.isNull(slot) ? null : Float.valueOf(slots.getFloat(slot)));
    }

    @Override
    public List<@Nullable Double> doubles() {
        return view((slots, slot) -> slots.isNull(slot) ? null : Double.valueOf(slots.getDouble(slot)));
    }

    @Override
    public List<@Nullable String> strings() {
        return view((slots, slot) -> (String) slots.getObject(slot, Kind.STRING));
    }

    @Override
    public List<byte @Nullable []> binaries() {
        return view((slots, slot) -> (byte[]) slots.getObject(slot, Kind.BINARY));
    }

    @Override
    public List<@Nullable LocalDate> dates() {
        return view((slots, slot) -> (LocalDate) slots.getObject(slot, Kind.DATE));
    }

    @Override
    public List<@Nullable LocalTime> times() {
        return view((slots, slot) -> (LocalTime) slots.getObject(slot, Kind.TIME));
    }

    @Override
    public List<@Nullable Instant> timestamps() {
        return view((slots, slot) -> (Instant) slots.getObject(slot, Kind.TIMESTAMP));
    }

    @Override
    public List<@Nullable LocalDateTime> localTimestamps() {
        return view((slots, slot) -> (LocalDateTime) slots.getObject(slot, Kind.LOCAL_TIMESTAMP));
    }

    @Override
    public List<@Nullable BigDecimal> decimals() {
        return view((slots, slot) -> (BigDecimal) slots.getObject(slot, Kind.DECIMAL));
    }

    @Override
    public List<@Nullable UUID> uuids() {
        return view((slots, slot) -> (UUID) slots.getObject(slot, Kind.UUID));
    }

    @Override
    public List<@Nullable PqInterval> intervals() {
        return view((slots, slot) -> (PqInterval) slots.getObject(slot, Kind.INTERVAL));
    }

    @Override
    public List<@Nullable PqFile> files() {
        return view(FieldSlots::getFile);
    }

    @Override
    public List<@Nullable PqStruct> structs() {
        return view(FieldSlots::getStruct);
    }

    @Override
    public List<@Nullable PqList> lists() {
        return view(FieldSlots::getList);
    }

    @Override
    public List<@Nullable PqMap> maps() {
        return view(FieldSlots::getMap);
    }

    @Override
    public List<@Nullable Object> values() {
        return view(FieldSlots::getValue);
    }

    @Override
    public String toString() {
        return values().toString();
    }

    private final class Elements<T> extends AbstractList<@Nullable T> implements RandomAccess {
        private final Getter<T> getter;

        Elements(Getter<T> getter) {
            this.getter = getter;
        }

        @Override
        public @Nullable T get(int index) {
            return getter.get(elements, slot(index));
        }

        @Override
        public int size() {
            return size;
        }
    }
}
