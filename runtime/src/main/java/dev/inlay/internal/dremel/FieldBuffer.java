package dev.inlay.internal.dremel;

import dev.inlay.InvalidValueException;
import dev.inlay.Validity;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.value.ArrayValues;
import dev.inlay.internal.value.ValueBuffer;
import dev.inlay.internal.value.WriteState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one field holds in the slice of rows being staged. A field has one slot for each time that its parent is not
 * null, or for each element of its list. Only nulls are noted, so a value costs one store, and levels are left to
 * {@link Shredder} on another thread.
 */
public final class FieldBuffer extends ValueBuffer {
    private static final int[] NO_NULLS = {};

    public final Field field;
    public final FieldBuffer[] children;
    /** Whether a builder is filling this struct, list or map. */
    public boolean open;
    /** The builder that the writer reuses for this field. */
    public @Nullable Object builder;

    private final int bytesPerElement;
    int[] nulls = NO_NULLS;
    int nullCount;
    private @Nullable List<FieldBuffer[]> lineages;

    public FieldBuffer(Field field, WriteState state) {
        super(field.isLeaf() ? field.type() : null, state);
        this.field = field;
        bytesPerElement = fixedBytes(field);
        children = new FieldBuffer[field.children.size()];
        for (int i = 0; i < children.length; i++) {
            children[i] = new FieldBuffer(field.children.get(i), state);
        }
    }

    /** Returns what each row or element is counted as, apart from its strings and lists. */
    public static int fixedBytes(Field field) {
        return Long.BYTES * field.leaves().size();
    }

    public int slots() {
        return count + nullCount;
    }

    @Override
    public void addNull() {
        if (!field.nullable || open) {
            throw open ? unfinished() : missing();
        }
        int index = nullCount;
        if (index >= nulls.length) {
            nulls = Bytes.ensure(nulls, index + 16L);
        }
        nulls[index] = count + index;
        nullCount = index + 1;
    }

    /** Adds a range of a primitive array, with the nulls that a validity of the same slots marks. */
    public void addArray(Object values, Validity validity, int from, int to) {
        ArrayValues.copy(this, values, from, to);
        long[] words = validity.words();
        if (words == null || validity.nextNull(from, to) == to) {
            ArrayValues.accept(this, to - from);
            return;
        }
        if (!field.nullable) {
            throw missing();
        }
        long[] numbers = numbers();
        int[] noted = Bytes.ensure(nulls, nullCount + 1L + to - from);
        nulls = noted;
        int kept = count;
        int nullsNoted = nullCount;
        // Both stores always happen, and only one of the counts moves on, so that no branch depends on the data.
        for (int i = from, shift = count - from, slot = slots(); i < to; i++, slot++) {
            int present = (int) (words[i >>> 6] >>> i) & 1;
            numbers[kept] = numbers[i + shift];
            noted[nullsNoted] = slot;
            kept += present;
            nullsNoted += present ^ 1;
        }
        ArrayValues.accept(this, kept - count);
        nullCount = nullsNoted;
    }

    /** Counts a list or map of the elements that were added since the last one. */
    public void addList() {
        if (children[0].open) {
            throw children[0].unfinished();
        }
        addList(children[0].slots());
    }

    /** Counts a list or map whose elements end at this slot of its child. */
    public void addList(int end) {
        state.bytes += (long) (end - (count == 0 ? 0 : ends()[count - 1])) * bytesPerElement;
        addEnd(end);
    }

    /** Adds all that the same field holds in another stage. */
    public void addAll(FieldBuffer other) {
        if (other.nullCount > 0) {
            nulls = Bytes.ensure(nulls, (long) nullCount + other.nullCount);
            for (int i = 0, shift = slots(); i < other.nullCount; i++) {
                nulls[nullCount++] = other.nulls[i] + shift;
            }
        }
        if (field.isLeaf()) {
            addValues(other);
        } else if (field.isRepeating()) {
            for (int i = 0; i < other.count; i++) {
                addEnd(other.ends()[i] + children[0].slots());
            }
        } else {
            added(other.count);
        }
        for (int i = 0; i < children.length; i++) {
            children[i].addAll(other.children[i]);
        }
    }

    /** Cuts this field and all under it back to a number of slots. This is all that undoing a row takes. */
    public void truncate(int slots) {
        while (nullCount > 0 && nulls[nullCount - 1] >= slots) {
            nullCount--;
        }
        keep(slots - nullCount);
        open = false;
        for (FieldBuffer child : children) {
            child.truncate(!field.isRepeating() || count == 0 ? count : ends()[count - 1]);
        }
    }

    /** Empties this field and all under it, for the next slice. */
    public void clear() {
        shrink();
        nullCount = 0;
        keep(0);
        for (FieldBuffer child : children) {
            child.clear();
        }
    }

    /** Returns, for each leaf under this root, the stages from the top level down to it. */
    public List<FieldBuffer[]> lineages() {
        if (lineages == null) {
            lineages = new ArrayList<>();
            collectLineages(new FieldBuffer[0], lineages);
        }
        return lineages;
    }

    private void collectLineages(FieldBuffer[] above, List<FieldBuffer[]> found) {
        for (FieldBuffer child : children) {
            FieldBuffer[] lineage = Arrays.copyOf(above, above.length + 1);
            lineage[above.length] = child;
            if (child.field.isLeaf()) {
                found.add(lineage);
            }
            child.collectLineages(lineage, found);
        }
    }

    @Override
    public InvalidValueException invalid(String reason) {
        return new InvalidValueException(field.path(), reason);
    }

    private boolean isElement() {
        return field.parent != null && field.parent.isRepeating();
    }

    private InvalidValueException missing() {
        return invalid(
                isElement()
                        ? "has REQUIRED elements; none of them can be null"
                        : "is REQUIRED; it must be set to a non-null value in every record");
    }

    @Override
    public RuntimeException wrongType(String accessor) {
        String verb = isElement() ? "add" : "set";
        String subject = isElement() ? "An element of field " : "Field ";
        return state.misused(new IllegalArgumentException(subject + field.path() + " is " + field + ", which " + verb
                + accessor + " does not write; call " + verb + field.accessor()));
    }

    public RuntimeException unfinished() {
        return state.misused(new IllegalStateException("Field " + field.path()
                + " is still being filled; finish its filler, or call end() on its builder, first"));
    }
}
