package dev.inlay.internal.read;

import dev.inlay.Validity;
import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.Layer;
import dev.inlay.internal.value.ObjectReader;
import dev.inlay.internal.value.UnfitValue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One leaf column's part of a batch of rows. Its values stay where they were decoded, in a dictionary or end to end,
 * until someone asks for them {@linkplain #flat() flat} or as {@linkplain #objects objects}.
 */
public final class LeafBatch {
    private static final int[] NO_IDS = {};

    public Field leaf;

    /** A layer for each field from the top level down to the leaf, at the index of its depth. */
    public Layer[] layers = {};

    /** The number of the leaf's slots, null ones included. */
    public int slots;

    public Validity validity = Validity.NO_NULLS;

    /** The values that the slots refer to. */
    public Vector source;

    /**
     * For each slot its index in {@link #source}, or null if that is the slot's own number. A null slot has the index
     * {@code source.size()}, where a zero stands.
     */
    public int @Nullable [] ids;

    /** Whether {@link #objects} has met a value that its reader refused. */
    public boolean hasUnfit;

    Field[] lineage = {};
    Vector plain;

    @Nullable
    Dictionary dictionary;

    private int[] idBuffer = NO_IDS;
    private @Nullable Vector gathered;
    private @Nullable Vector flat;
    private int[] starts = NO_IDS;
    private int[] ends = NO_IDS;
    private boolean delimited;

    public LeafBatch(Field leaf) {
        this.leaf = leaf;
        plain = leaf.type().newVector();
        source = plain;
    }

    /** Returns a batch of values that were not decoded from a chunk of this leaf. */
    public static LeafBatch of(Field leaf, Layer[] layers, Vector values, int[] ids) {
        LeafBatch batch = new LeafBatch(leaf);
        batch.lineage = leaf.lineage();
        batch.layers = layers;
        batch.idBuffer = ids;
        values.terminate();
        batch.complete(values, true);
        return batch;
    }

    void reset(Field next) {
        if (next != leaf || lineage.length == 0) {
            if (next.type().physical != leaf.type().physical || next.type().width != leaf.type().width) {
                plain = next.type().newVector();
                gathered = null;
            }
            leaf = next;
            lineage = next.lineage();
            int made = layers.length;
            layers = Arrays.copyOf(layers, lineage.length);
            for (int depth = made; depth < layers.length; depth++) {
                layers[depth] = new Layer();
            }
        }
        plain.clear();
        dictionary = null;
        flat = null;
        hasUnfit = false;
        delimited = false;
    }

    int[] reserveIds(int count) {
        idBuffer = Bytes.ensure(idBuffer, count);
        return idBuffer;
    }

    void complete(Vector values, boolean indexed) {
        source = values;
        ids = indexed ? idBuffer : null;
        slots = layers[leaf.depth].count;
        validity = layers[leaf.depth].validity;
    }

    /** Keeps only the first rows. */
    public void truncate(int rows) {
        slots = rows;
        for (Field field : lineage) {
            layers[field.depth].count = slots;
            slots = field.isRepeating() ? layers[field.depth].offsets[slots] : slots;
        }
    }

    /** Returns whether {@link #source} is the chunk's dictionary, and so the same for many batches. */
    public boolean isDictionary() {
        return dictionary != null;
    }

    /** Returns where a slot's value stands in {@link #source}. */
    public int index(int slot) {
        return ids == null ? slot : ids[slot];
    }

    /** Returns a value for each slot of a column of numbers, zero where it is null. */
    public Vector flat() {
        if (flat == null) {
            Vector target = ids == null
                    ? source
                    : gathered != null ? gathered : leaf.type().newVector();
            if (ids != null) {
                gathered = target;
                target.clear();
                target.gather(source, ids, slots);
            }
            flat = target;
        }
        return flat;
    }

    /** Returns where each slot of a column of bytes starts in the array of {@link #source}. */
    public int[] starts() {
        if (!delimited) {
            starts = Bytes.ensure(starts, slots);
            ends = Bytes.ensure(ends, slots);
            ((BinaryVector) source).delimit(ids, slots, starts, ends);
            delimited = true;
        }
        return starts;
    }

    public int[] ends() {
        starts();
        return ends;
    }

    /**
     * Returns an object for each value of {@link #source}, where {@link #index} finds it. Returns null if one is unfit, or
     * if the slots refer to few of them.
     */
    public @Nullable Object @Nullable [] pool(ObjectReader reader) {
        if (dictionary != null) {
            return dictionary.objects(reader, slots);
        }
        return source.size() > slots ? null : reader.readAll(source, source.size() + (ids == null ? 0 : 1));
    }

    /**
     * Returns a new array with an object for each slot that has a value. A value that the reader refuses is left null, and
     * sets {@link #hasUnfit}, so that it fails only whoever asks for it.
     */
    public @Nullable Object[] objects(ObjectReader reader) {
        @Nullable Object[] pool = pool(reader);
        return pool == null ? oneByOne(reader) : ids == null ? pool : gather(pool, ids, slots);
    }

    public @Nullable Object[] oneByOne(ObjectReader reader) {
        @Nullable Object[] objects = new Object[slots];
        for (int slot = 0, zero = source.size(); slot < objects.length; slot++) {
            try {
                objects[slot] = index(slot) == zero ? null : reader.read(source, index(slot));
            } catch (UnfitValue unfit) {
                hasUnfit = true;
            }
        }
        return objects;
    }

    public static @Nullable Object[] gather(@Nullable Object[] pool, int[] indexes, int count) {
        @Nullable Object[] objects = new Object[count];
        for (int slot = 0; slot < objects.length; slot++) {
            objects[slot] = pool[indexes[slot]];
        }
        return objects;
    }

    /** Returns the position in the batch of the row that holds a slot of the field at this depth. */
    public int rowOf(int depth, int slot) {
        int position = slot;
        for (int above = depth - 1; above >= 0; above--) {
            if (lineage[above].isRepeating()) {
                int list = 0;
                while (layers[above].offsets[list + 1] <= position) {
                    list++;
                }
                position = list;
            }
        }
        return position;
    }
}
