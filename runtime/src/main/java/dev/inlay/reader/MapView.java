package dev.inlay.reader;

import dev.inlay.row.PqMap;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A range of the slots of a map's entries. */
final class MapView extends AbstractList<PqMap.Entry> implements PqMap, RandomAccess {
    private final FieldSlots entries;
    private final int from;
    private final int size;

    MapView(FieldSlots entries, int from, int to) {
        this.entries = entries;
        this.from = from;
        this.size = to - from;
    }

    @Override
    public List<PqMap.Entry> getEntries() {
        return this;
    }

    @Override
    public PqMap.Entry get(int index) {
        return new StructView(entries, from + Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean isEmpty() {
        return size == 0;
    }
}
