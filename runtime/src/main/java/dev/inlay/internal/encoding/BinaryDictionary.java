package dev.inlay.internal.encoding;

import dev.inlay.internal.buffer.Bytes;
import java.util.Arrays;

/** A dictionary of byte strings. A value of up to 16 bytes is hashed and compared as two words, without a loop. */
public final class BinaryDictionary extends DictionaryEncoder {
    private static final int HEAD = 16;
    private static final long SECOND_MULTIPLIER = 0xc2b2_ae3d_27d4_eb4fL;
    /** For each length up to {@link #HEAD}, the masks of its two words. */
    private static final long[] MASKS = masks();

    private final DenseValues entries;
    /** For each entry: its two head words, then its hash and length in one. */
    private long[] keys = new long[12];

    public BinaryDictionary(int width) {
        entries = new DenseValues(false, width);
    }

    private static long[] masks() {
        long[] masks = new long[2 * (HEAD + 1)];
        for (int length = 1; length <= HEAD; length++) {
            masks[2 * length] = -1L >>> (64 - 8 * Math.min(length, 8));
            masks[2 * length + 1] = length > 8 ? -1L >>> (128 - 8 * length) : 0;
        }
        return masks;
    }

    @Override
    public long plainBytes() {
        return entries.plainBytes();
    }

    @Override
    public long overheadBytes() {
        return 4L * table.length + 28L * size;
    }

    @Override
    public DenseValues entries() {
        return entries;
    }

    @Override
    boolean lookUp(DenseValues values, int[] ids, int at) {
        byte[] bytes = values.bytes();
        int[] ends = values.ends();
        int prefix = values.prefix();
        int count = values.count();
        for (int i = 0, start = prefix; i < count; start = ends[i++] + prefix) {
            int id = find(bytes, start, ends[i] - start);
            if (id < 0) {
                return false;
            }
            ids[at + i] = id;
        }
        return true;
    }

    private int find(byte[] bytes, int start, int length) {
        int masks = 2 * Math.min(length, HEAD);
        long first = Bytes.getLong(bytes, start) & MASKS[masks];
        long second = Bytes.getLong(bytes, start + 8) & MASKS[masks + 1];
        long state = (first + length) * GOLDEN ^ Long.rotateLeft(second * SECOND_MULTIPLIER, 29);
        if (length > HEAD) {
            state = hashTail(state, bytes, start, length);
        }
        long tag = ((state ^ (state >>> 32)) * GOLDEN & 0xffff_ffff_0000_0000L) | length;
        int[] slots = table;
        long[] known = keys;
        int slot = (int) (tag >>> 32) >>> shift(slots);
        for (int id; (id = slots[slot] - 1) >= 0; slot = (slot + 1) & (slots.length - 1)) {
            boolean sameHead =
                    ((known[3 * id] ^ first) | (known[3 * id + 1] ^ second) | (known[3 * id + 2] ^ tag)) == 0;
            if (sameHead && (length <= HEAD || sameTail(id, bytes, start, length))) {
                return id;
            }
            if (--probesLeft < 0) {
                return -1;
            }
        }
        entries.addBytes(bytes, start, length);
        return add(slot, first, second, tag);
    }

    private int add(int slot, long first, long second, long tag) {
        if (3 * size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * keys.length);
        }
        keys[3 * size] = first;
        keys[3 * size + 1] = second;
        keys[3 * size + 2] = tag;
        return insert(slot);
    }

    private static long hashTail(long head, byte[] bytes, int start, int length) {
        long state = head;
        int last = start + length - 8;
        int at = start + HEAD;
        while (at < last) {
            state = Long.rotateLeft(state, 23) * GOLDEN + Bytes.getLong(bytes, at);
            at += 8;
        }
        return Long.rotateLeft(state, 23) * GOLDEN + Bytes.getLong(bytes, last);
    }

    private boolean sameTail(int id, byte[] bytes, int start, int length) {
        int tail = length - HEAD;
        return Bytes.compareUnsigned(entries.bytes(), entries.start(id) + HEAD, tail, bytes, start + HEAD, tail) == 0;
    }

    @Override
    int hash(int id) {
        return (int) (keys[3 * id + 2] >>> 32);
    }
}
