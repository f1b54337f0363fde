package dev.inlay.reader;

import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.PqStruct;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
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
    public <T> List<@Nullable T> values(Class<T> type) {
        return view((slots, slot) -> slots.getValue(slot, type));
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
