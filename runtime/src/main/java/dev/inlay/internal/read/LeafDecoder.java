package dev.inlay.internal.read;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.dremel.Assembler;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.Layer;
import dev.inlay.internal.encoding.RleDecoder;
import dev.inlay.internal.encoding.Transcoder;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gathers the pieces of pages that make up a {@link LeafBatch}. Its scratch arrays serve one column after another. */
public final class LeafDecoder {
    private static final int[] NO_IDS = {};

    private final Assembler assembler = new Assembler();
    private byte[] repetition = Bytes.EMPTY;
    private byte[] definition = Bytes.EMPTY;
    private int[] dense = NO_IDS;
    private @Nullable LeafBatch batch;
    private int entries;
    private int values;

    /** False while every entry holds a value, so that a column without nulls never touches its levels. */
    private boolean hasDefinitions;

    void begin(Field leaf, LeafBatch out) {
        batch = out;
        out.reset(leaf);
        entries = 0;
        values = 0;
        hasDefinitions = false;
    }

    private LeafBatch batch() {
        return Objects.requireNonNull(batch);
    }

    void addLevels(Page page, int from, int to, int limit) {
        int count = to - from;
        // Runs can claim any number of entries in a few bytes, and each takes an index and a value in memory.
        Transcoder.checkSize(
                ((long) entries + count)
                        * Math.max(
                                Long.BYTES,
                                batch().leaf.type().width > 16
                                        ? 0
                                        : batch().leaf.type().width),
                limit);
        long room = 64L * Bitmaps.words(entries + count);
        if (page.repetition != null) {
            repetition = Bytes.ensure(repetition, room);
            System.arraycopy(page.repetition, from, repetition, entries, count);
        }
        if (page.definition != null || hasDefinitions) {
            definition = Bytes.ensure(definition, room);
            int filledTo = page.definition == null ? entries + count : entries;
            Arrays.fill(definition, hasDefinitions ? entries : 0, filledTo, (byte) batch().leaf.definition);
            if (page.definition != null) {
                System.arraycopy(page.definition, from, definition, entries, count);
            }
            hasDefinitions = true;
        }
        entries += count;
    }

    void addIndexes(Dictionary dictionary, RleDecoder indexes, int count) {
        LeafBatch out = batch();
        boolean afterPlain = values > 0 && out.dictionary == null;
        int at = afterPlain ? 0 : values;
        int[] ids = out.reserveIds(at + count);
        indexes.read(ids, at, count);
        checkIndexes(ids, at, at + count, dictionary.values.size());
        if (afterPlain) {
            out.plain.gather(dictionary.values, ids, count);
        } else {
            out.dictionary = dictionary;
        }
        values += count;
    }

    private static void checkIndexes(int[] ids, int from, int to, int size) {
        int signs = 0;
        for (int i = from; i < to; i++) {
            signs |= ids[i] | (size - 1 - ids[i]);
        }
        if (signs < 0) {
            throw new ParquetReadException("an index lies outside the dictionary's " + size + " entries");
        }
    }

    void addPlain(ByteSource plain, int count) {
        LeafBatch out = batch();
        if (out.dictionary != null) {
            out.plain.gather(out.dictionary.values, out.reserveIds(0), values);
            out.dictionary = null;
        }
        out.plain.readPlain(plain, count);
        values += count;
    }

    void finish(RowSelection selection) {
        LeafBatch out = batch();
        boolean indexed = out.dictionary != null;
        if (selection.keep != null) {
            dropRows(selection.keep, indexed ? out.reserveIds(0) : countUp(out.reserveIds(values + 1)));
            indexed = true;
        }
        boolean repeats = out.leaf.repetition > 0;
        assembler.assemble(
                out.lineage,
                repeats ? repetition : null,
                hasDefinitions ? definition : null,
                entries,
                (int) selection.kept,
                out.layers);
        Layer layer = out.layers[out.leaf.depth];
        Vector source = out.dictionary == null ? out.plain : out.dictionary.values;
        long[] valid = layer.validity.words();
        if (valid != null) {
            dense = Bytes.ensure(dense, values + 1L);
            if (indexed) {
                System.arraycopy(out.reserveIds(0), 0, dense, 0, values);
            } else {
                countUp(dense);
            }
            spread(valid, layer.count, out.reserveIds(layer.count), source.size());
            if (out.dictionary == null) {
                source.terminate();
            }
        }
        out.complete(source, indexed || valid != null);
    }

    private int[] countUp(int[] ids) {
        for (int i = 0, count = values; i < count; i++) {
            ids[i] = i;
        }
        return ids;
    }

    /** Keeps the levels and the indexes of some rows. Everything is copied, and the count moves on only if it is kept. */
    private void dropRows(long[] keep, int[] ids) {
        boolean repeats = batch().leaf.repetition > 0;
        int defined = batch().leaf.definition;
        int keptEntries = 0;
        int keptValues = 0;
        if (!repeats && !hasDefinitions) {
            for (int word = 0; word < keep.length; word++) {
                for (long bits = keep[word]; bits != 0; bits &= bits - 1) {
                    ids[keptValues++] = ids[(word << 6) + Long.numberOfTrailingZeros(bits)];
                }
            }
            entries = keptValues;
            values = keptValues;
            return;
        }
        for (int entry = 0, row = -1, value = 0; entry < entries; entry++) {
            row += !repeats || repetition[entry] == 0 ? 1 : 0;
            int kept = (int) (keep[row >>> 6] >>> row) & 1;
            int hasValue = !hasDefinitions || definition[entry] == defined ? 1 : 0;
            if (repeats) {
                repetition[keptEntries] = repetition[entry];
            }
            if (hasDefinitions) {
                definition[keptEntries] = definition[entry];
            }
            if (hasValue != 0) {
                ids[keptValues] = ids[value++];
            }
            keptEntries += kept;
            keptValues += kept & hasValue;
        }
        entries = keptEntries;
        values = keptValues;
    }

    /** Gives each slot that has a value the next dense index, and each null slot the index of the zero after the last. */
    private void spread(long[] valid, int slots, int[] ids, int zero) {
        int[] from = dense;
        Arrays.fill(ids, 0, slots, zero);
        for (int word = 0, next = 0; word < Bitmaps.words(slots); word++) {
            int base = word << 6;
            if (valid[word] == -1L) {
                System.arraycopy(from, next, ids, base, 64);
                next += 64;
                continue;
            }
            for (long bits = valid[word]; bits != 0; bits &= bits - 1) {
                ids[base + Long.numberOfTrailingZeros(bits)] = from[next++];
            }
        }
    }
}
