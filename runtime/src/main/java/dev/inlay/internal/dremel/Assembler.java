package dev.inlay.internal.dremel;

import dev.inlay.ParquetReadException;
import dev.inlay.Validity;
import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.encoding.Levels;
import org.jspecify.annotations.Nullable;

/** Turns the levels of one leaf into a {@link Layer} for each field above it, working on bitmaps of 64 entries at a time. */
public final class Assembler {
    /** The entries that start a slot of the current field. */
    private long[] slots = {};

    private long[] elements = {};
    private long[] defined = {};

    /**
     * Fills one layer for each field of the lineage.
     *
     * @param repetition the levels, unless the leaf is in no list
     * @param definition the levels, unless every entry holds a value
     */
    public void assemble(
            Field[] lineage,
            byte @Nullable [] repetition,
            byte @Nullable [] definition,
            int entries,
            int rows,
            Layer[] layers) {
        int words = Bitmaps.words(entries);
        slots = Bytes.ensure(slots, words);
        elements = Bytes.ensure(elements, words);
        defined = Bytes.ensure(defined, words);
        if (repetition != null) {
            markStarts(repetition, entries, 0, lineage[lineage.length - 1], slots);
        }
        int count = rows;
        Validity validity = Validity.NO_NULLS;
        for (Field field : lineage) {
            Layer layer = layers[field.depth];
            layer.count = count;
            if (field.nullable && definition != null) {
                validity = validity(layer, definition, entries, field.definition);
            }
            layer.validity = validity;
            if (field.isRepeating() && repetition != null) {
                markStarts(repetition, entries, field.repetition + 1, lineage[lineage.length - 1], elements);
                if (definition != null) {
                    Levels.markAtLeast(definition, entries, field.definition + 1, defined);
                    for (int word = 0; word < words; word++) {
                        elements[word] &= defined[word];
                    }
                }
                count = offsets(layer, words);
                validity = Validity.NO_NULLS;
                long[] outer = slots;
                slots = elements;
                elements = outer;
            }
        }
    }

    /** Marks the entries whose repetition level is at most {@code level}. */
    private static void markStarts(byte[] repetition, int entries, int level, Field leaf, long[] starts) {
        if (level == leaf.repetition) {
            Bitmaps.fill(starts, entries);
            return;
        }
        Levels.markAtLeast(repetition, entries, level + 1, starts);
        for (int word = 0; word < Bitmaps.words(entries); word++) {
            starts[word] = ~starts[word];
        }
        Bitmaps.trim(starts, entries);
    }

    private Validity validity(Layer layer, byte[] definition, int entries, int level) {
        long[] valid = Bytes.ensure(layer.words, Bitmaps.words(layer.count));
        layer.words = valid;
        if (layer.count == entries) {
            Levels.markAtLeast(definition, entries, level, valid);
        } else {
            Levels.markAtLeast(definition, entries, level, defined);
            Bitmaps.fill(valid, layer.count);
            for (int word = 0, before = 0; word < Bitmaps.words(entries); word++) {
                for (long nulls = slots[word] & ~defined[word]; nulls != 0; nulls &= nulls - 1) {
                    int slot = before + Long.bitCount(slots[word] & ~nulls & (nulls - 1));
                    valid[slot >>> 6] &= ~(1L << slot);
                }
                before += Long.bitCount(slots[word]);
            }
        }
        return Bitmaps.count(valid, layer.count) == layer.count ? Validity.NO_NULLS : Validity.of(valid);
    }

    /** Gives each slot the number of elements before it, and returns the number of all. */
    private int offsets(Layer layer, int words) {
        int[] offsets = Bytes.ensure(layer.offsets, layer.count + 1L);
        layer.offsets = offsets;
        int slot = 0;
        int before = 0;
        for (int word = 0; word < words; word++) {
            long inWord = elements[word];
            if (inWord == -1L) {
                for (long starts = slots[word]; starts != 0; starts &= starts - 1) {
                    offsets[slot++] = before + Long.numberOfTrailingZeros(starts);
                }
            } else {
                for (long starts = slots[word]; starts != 0; starts &= starts - 1) {
                    offsets[slot++] = before + Long.bitCount(inWord & ~starts & (starts - 1));
                }
            }
            before += Long.bitCount(inWord);
        }
        offsets[slot] = before;
        if (offsets[0] != 0) {
            throw new ParquetReadException("the levels put elements into a list that has not started");
        }
        return before;
    }
}
