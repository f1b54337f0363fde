package dev.inlay.writer;

import dev.inlay.Validity;
import dev.inlay.internal.buffer.AnyArrays;
import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldBuffer;
import dev.inlay.internal.dremel.GroupBuffer;
import dev.inlay.internal.dremel.LeafBuffer;
import dev.inlay.internal.value.GroupType;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.ValueType;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The arrays that a batch gives for one field, and those under it. */
final class ColumnSource {
    final Field field;
    final ColumnSource[] children;
    Validity validity = Validity.NO_NULLS;
    /** A leaf's values, or the offsets of a list or map. */
    @Nullable
    Object array;

    boolean given;

    ColumnSource(Field field) {
        this.field = field;
        children = new ColumnSource[field.children.size()];
        for (int i = 0; i < children.length; i++) {
            children[i] = new ColumnSource(field.children.get(i));
        }
    }

    /** Returns the source of a field under this one. */
    ColumnSource find(Field target) {
        ColumnSource source = this;
        for (Field step : target.lineage()) {
            source = source.children[step.position];
        }
        return source;
    }

    /** Checks that there is something for each of this many slots. */
    void check(int slots) {
        long[] words = validity.words();
        if (words != null && words.length < Bitmaps.words(slots)) {
            throw mistake("has a validity of " + 64L * words.length + " slots, but the batch needs " + slots);
        }
        int childSlots = slots;
        if (field.isLeaf() || field.isRepeating()) {
            if (array == null) {
                throw mistake(
                        "is missing from the batch; give its " + (field.isLeaf() ? "values" : "offsets by list()"));
            }
            long needed = field.isLeaf() ? slots : slots + 1L;
            if (AnyArrays.length(array) < needed) {
                throw mistake("has an array of " + AnyArrays.length(array) + ", but the batch needs " + needed);
            }
            childSlots = field.isLeaf() ? 0 : checkOffsets((int[]) array, slots);
        }
        for (ColumnSource child : children) {
            child.check(childSlots);
        }
    }

    private int checkOffsets(int[] offsets, int slots) {
        for (int slot = 0, before = 0; slot <= slots; before = offsets[slot++]) {
            if (offsets[slot] < before) {
                throw mistake("has an offset of " + offsets[slot] + " at slot " + slot + ", below " + before);
            }
        }
        return offsets[slots];
    }

    private IllegalArgumentException mistake(String reason) {
        return new IllegalArgumentException("Field " + field.path() + " " + reason);
    }

    /** Returns about how many bytes of strings and lists some slots hold. */
    long weigh(int from, int to) {
        long bytes = field.isLeaf() && field.type().isBytes() ? (long) field.type().width * (to - from) : 0;
        if (field.isRepeating() && array instanceof int[] offsets) {
            return (long) (offsets[to] - offsets[from]) * FieldBuffer.fixedBytes(field)
                    + children[0].weigh(offsets[from], offsets[to]);
        } else if (array instanceof Object[] values && field.type().width == 0) {
            for (int i = from; i < to; i++) {
                bytes += values[i] instanceof String text
                        ? text.length()
                        : values[i] instanceof byte[] raw ? raw.length : 0;
            }
        }
        for (ColumnSource child : children) {
            bytes += child.weigh(from, to);
        }
        return bytes;
    }

    /** Adds some slots to this field's buffer. */
    void stage(FieldBuffer buffer, int from, int to) {
        if (field.isRepeating()) {
            addLists((GroupBuffer) buffer, (int[]) Objects.requireNonNull(array), from, to);
        } else if (!(buffer instanceof LeafBuffer leaf)) {
            addStructs((GroupBuffer) buffer, from, to);
        } else if (array instanceof String[] strings && field.type().holdsText() && field.type().width == 0) {
            for (int i = from; i < to; i++) {
                leaf.addString(strings[i]);
            }
        } else if (array instanceof Object[] values) {
            addObjects(leaf, values, from, to);
        } else {
            leaf.addArray(Objects.requireNonNull(array), validity, from, to);
        }
    }

    private void addObjects(LeafBuffer buffer, @Nullable Object[] values, int from, int to) {
        ValueType type = field.type();
        boolean takesBytes = type.isBytes() && type.kind != Kind.NULL;
        for (int i = from; (i = type.addRun(values, i, to, buffer)) < to; i++) {
            if (takesBytes && values[i] instanceof byte[] stored) {
                type.addBytes(stored, buffer);
            } else {
                AnyValues.add(buffer, values[i]);
            }
        }
    }

    /** A null struct has slots in the batch's arrays, but none in the buffers under it. */
    private void addStructs(GroupBuffer buffer, int from, int to) {
        for (int start = from; start < to; ) {
            int end = validity.nextNull(start, to);
            for (int i = 0; i < children.length && end > start; i++) {
                children[i].stage(buffer.children[i], start, end);
            }
            for (int slot = start; slot < end && field.form == Field.Form.ANNOTATED; slot++) {
                checkParts(buffer, Objects.requireNonNull(field.groupType()), slot);
            }
            buffer.addStructs(end - start);
            if (end < to) {
                buffer.addNull();
            }
            start = end + 1;
        }
    }

    private void checkParts(FieldBuffer buffer, GroupType type, int slot) {
        Map<String, Object> parts = new HashMap<>();
        for (Field part : field.partsOf(type)) {
            ColumnSource child = children[part.position];
            Object value = part.isLeaf() ? AnyArrays.get(Objects.requireNonNull(child.array), slot) : null;
            if (value != null && child.validity.isNotNull(slot)) {
                parts.put(part.name, value);
            }
        }
        AnyValues.check(buffer, type, field.refusalAs(type));
        AnyValues.check(buffer, type, type.violation(parts));
    }

    private void addLists(GroupBuffer buffer, int[] offsets, int from, int to) {
        int shift = buffer.children[0].slots() - offsets[from];
        for (int slot = from; slot < to; slot++) {
            if (validity.isNotNull(slot)) {
                buffer.addList(offsets[slot + 1] + shift);
            } else if (offsets[slot + 1] == offsets[slot]) {
                buffer.addNull();
            } else {
                throw mistake("is null at slot " + slot + ", but its offsets give it elements");
            }
        }
        children[0].stage(buffer.children[0], offsets[from], offsets[to]);
    }
}
