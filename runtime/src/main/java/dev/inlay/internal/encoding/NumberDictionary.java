package dev.inlay.internal.encoding;

/** A dictionary keyed on raw bits, so that negative zero and each NaN stay as they are. */
public final class NumberDictionary extends DictionaryEncoder {
    private final DenseValues entries;

    public NumberDictionary(int width) {
        entries = new DenseValues(true, width);
    }

    @Override
    public long plainBytes() {
        return entries.plainBytes();
    }

    @Override
    public long overheadBytes() {
        return 4L * table.length;
    }

    @Override
    public DenseValues entries() {
        return entries;
    }

    @Override
    boolean lookUp(DenseValues values, int[] ids, int at) {
        long[] numbers = values.numbers();
        int count = values.count();
        for (int i = hits(numbers, 0, count, ids, at); i < count; i = hits(numbers, i + 1, count, ids, at)) {
            ids[at + i] = probe(numbers[i]);
            if (probesLeft < 0) {
                return false;
            }
        }
        return true;
    }

    /** Runs until a value is new. The table cannot change meanwhile, so everything stays in registers. */
    private int hits(long[] numbers, int from, int to, int[] ids, int at) {
        int[] slots = table;
        long[] keys = entries.numbers();
        int shift = shift(slots);
        int mask = slots.length - 1;
        for (int i = from; i < to; i++) {
            long value = numbers[i];
            int slot = mix(value) >>> shift;
            int id = slots[slot & mask] - 1;
            if (id < 0) {
                return i;
            }
            if (keys[id] != value) {
                id = slots[(slot + 1) & mask] - 1;
                if (id < 0 || keys[id] != value) {
                    return i;
                }
            }
            ids[at + i] = id;
        }
        return to;
    }

    private int probe(long value) {
        long[] keys = entries.numbers();
        int slot = mix(value) >>> shift(table);
        for (; table[slot] != 0; slot = (slot + 1) & (table.length - 1)) {
            if (keys[table[slot] - 1] == value) {
                return table[slot] - 1;
            }
            probesLeft--;
        }
        entries.addNumber(value);
        return insert(slot);
    }

    @Override
    int hash(int id) {
        return mix(entries.numbers()[id]);
    }

    private static int mix(long value) {
        return (int) (((value ^ (value >>> 32)) * GOLDEN) >>> 32);
    }
}
