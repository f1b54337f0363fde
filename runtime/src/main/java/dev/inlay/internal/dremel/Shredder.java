package dev.inlay.internal.dremel;

import dev.inlay.internal.buffer.Bytes;
import java.util.Arrays;

/**
 * Works out the levels of one leaf from the buffers above it. Every entry starts out fully defined, so the work grows
 * with the lists and the nulls, not with the values.
 */
public final class Shredder {
    private byte[] repetition = Bytes.EMPTY;
    private byte[] definition = Bytes.EMPTY;
    private byte[] spareRepetition = Bytes.EMPTY;
    private byte[] spareDefinition = Bytes.EMPTY;
    private int entries;

    /** Works out the levels for some rows, given the buffers from the top level down to the leaf. */
    public void shred(FieldBuffer[] lineage, int rows) {
        Field leaf = lineage[lineage.length - 1].field;
        entries = rows;
        if (leaf.definition == 0) {
            return;
        }
        byte defined = (byte) leaf.definition;
        definition = filled(definition, rows, defined);
        repetition = leaf.repetition == 0 ? repetition : filled(repetition, rows, 0);
        for (FieldBuffer buffer : lineage) {
            if (buffer.nullCount > 0) {
                markNulls(buffer, defined);
            }
            if (buffer instanceof GroupBuffer list && list.field.isRepeating()) {
                expand(list, defined);
            }
        }
    }

    public int entries() {
        return entries;
    }

    public byte[] repetition() {
        return repetition;
    }

    public byte[] definition() {
        return definition;
    }

    /** The entries that are still defined are the buffer's slots, in order. */
    private void markNulls(FieldBuffer buffer, byte defined) {
        byte level = (byte) (buffer.field.definition - 1);
        int[] nulls = buffer.nulls;
        byte[] levels = definition;
        if (buffer.slots() == entries) {
            for (int i = 0; i < buffer.nullCount; i++) {
                levels[nulls[i]] = level;
            }
            return;
        }
        for (int i = 0, entry = 0, slot = 0; i < buffer.nullCount; i++) {
            for (int target = nulls[i]; slot <= target; entry++) {
                slot += levels[entry] == defined ? 1 : 0;
            }
            levels[entry - 1] = level;
        }
    }

    /** Replaces each entry that is still defined by one for each element of its list. */
    private void expand(GroupBuffer list, byte defined) {
        long most = (long) entries + list.children[0].slots();
        byte[] newRepetition = filled(spareRepetition, most, list.field.repetition + 1);
        byte[] newDefinition = filled(spareDefinition, most, defined);
        byte empty = (byte) list.field.definition;
        int[] ends = list.ends;
        int out = 0;
        for (int entry = 0, next = 0, start = 0; entry < entries; entry++) {
            newRepetition[out] = repetition[entry];
            if (definition[entry] != defined) {
                newDefinition[out++] = definition[entry];
                continue;
            }
            int length = ends[next] - start;
            start = ends[next++];
            newDefinition[out] = length == 0 ? empty : defined;
            out += Math.max(length, 1);
        }
        spareRepetition = repetition;
        spareDefinition = definition;
        repetition = newRepetition;
        definition = newDefinition;
        entries = out;
    }

    private static byte[] filled(byte[] levels, long count, int level) {
        byte[] enough = Bytes.ensure(levels, count);
        Arrays.fill(enough, 0, (int) count, (byte) level);
        return enough;
    }
}
