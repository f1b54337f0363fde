package dev.inlay.internal.dremel;

import dev.inlay.Validity;
import dev.inlay.internal.buffer.Bitmaps;

/**
 * One field's slots in a batch. A null struct keeps a slot in each of its fields, while a null or empty list has no
 * elements. A slot is null if the field or any struct above it is.
 */
public final class Layer {
    private static final long[] NO_WORDS = {};
    private static final int[] NO_OFFSETS = {};

    public int count;
    public Validity validity = Validity.NO_NULLS;
    /** For a list or map: slot {@code i} has the elements from {@code offsets[i]} to {@code offsets[i + 1]}. */
    public int[] offsets = NO_OFFSETS;

    long[] words = NO_WORDS;

    /** Returns a layer of slots that are all null, and so have no elements. */
    public static Layer allNull(int count) {
        Layer layer = new Layer();
        layer.count = count;
        layer.validity = Validity.of(new long[Bitmaps.words(count)]);
        layer.offsets = new int[count + 1];
        return layer;
    }
}
