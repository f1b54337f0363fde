package dev.inlay.internal.encoding;

/**
 * Gives each distinct value an index, in order of first appearance, by open addressing. The subclasses hold the two
 * probing loops; this holds the table and decides when it has lost.
 */
public abstract sealed class DictionaryEncoder permits NumberDictionary, BinaryDictionary {
    static final long GOLDEN = 0x9e37_79b9_7f4a_7c15L;

    private static final int PROBES_PER_VALUE = 32;

    /** Each slot holds an index plus one, or 0. */
    int[] table = new int[32];

    int size;
    /** Below this size a table is kept very sparse, because a collision costs a mispredicted branch. */
    private int sparseSlots = 1 << 13;
    /** The size at which the table grows. */
    int threshold = 4;
    /** The collisions still allowed. Values chosen to collide use them up, and the dictionary is given up. */
    long probesLeft;

    public final int size() {
        return size;
    }

    /** Spends less memory on speed, for a table that is one of thousands. */
    public final void limitSparseTable(int bytes) {
        sparseSlots = Math.min(sparseSlots, bytes / 16);
    }

    /** Returns the size of the dictionary page. */
    public abstract long plainBytes();

    /** Returns the memory that the entries take beside their PLAIN bytes. */
    public abstract long overheadBytes();

    /**
     * Writes the index of each value into {@code ids}, from {@code at}.
     *
     * @return false if the values collide too often to go on
     */
    public final boolean encode(DenseValues values, int[] ids, int at) {
        probesLeft += (long) PROBES_PER_VALUE * values.count();
        return lookUp(values, ids, at);
    }

    abstract boolean lookUp(DenseValues values, int[] ids, int at);

    /** Returns the distinct values, in the order of their indexes. */
    public abstract DenseValues entries();

    abstract int hash(int id);

    /** Enters the newest entry at the free slot that its probe ended on, and returns its index. */
    final int insert(int slot) {
        table[slot] = ++size;
        if (size >= threshold) {
            grow();
        }
        return size - 1;
    }

    private void grow() {
        int[] larger = new int[table.length * (table.length < sparseSlots ? 4 : 2)];
        int shift = shift(larger);
        for (int id = 0; id < size; id++) {
            int slot = hash(id) >>> shift;
            while (larger[slot] != 0) {
                slot = (slot + 1) & (larger.length - 1);
            }
            larger[slot] = id + 1;
        }
        table = larger;
        threshold = larger.length <= sparseSlots ? larger.length / 8 : larger.length / 3;
    }

    /** Returns the shift that leaves the highest bits of a hash as a slot. */
    static int shift(int[] table) {
        return Integer.numberOfLeadingZeros(table.length) + 1;
    }
}
