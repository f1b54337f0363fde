package dev.inlay.internal.dremel;

import dev.inlay.InvalidValueException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.value.WriteState;

/**
 * What one field holds in the slice of rows being staged. A field has one slot for each time that its parent is not
 * null, or for each element of its list. Only nulls are noted, so a value costs one store, and levels are left to
 * {@link Shredder} on another thread.
 */
public abstract sealed class FieldBuffer permits LeafBuffer, GroupBuffer {
    private static final int[] NO_NULLS = {};

    public final Field field;
    public final WriteState state;

    int[] nulls = NO_NULLS;
    int nullCount;

    FieldBuffer(Field field, WriteState state) {
        this.field = field;
        this.state = state;
    }

    /** Returns what each row or element is counted as, apart from its strings and lists. */
    public static int fixedBytes(Field field) {
        return Long.BYTES * field.leaves().size();
    }

    /** Returns how many slots are not null. */
    public abstract int count();

    public final int slots() {
        return count() + nullCount;
    }

    public void addNull() {
        if (!field.nullable) {
            throw missing();
        }
        int index = nullCount;
        if (index >= nulls.length) {
            nulls = Bytes.ensure(nulls, index + 16L);
        }
        nulls[index] = count() + index;
        nullCount = index + 1;
    }

    /** Adds all that the same field holds in another buffer, which must then be cleared. */
    public void addAll(FieldBuffer other) {
        nulls = other.nullCount == 0 ? nulls : Bytes.ensure(nulls, (long) nullCount + other.nullCount);
        for (int i = 0, shift = slots(); i < other.nullCount; i++) {
            nulls[nullCount++] = other.nulls[i] + shift;
        }
    }

    /** Appends all that this field holds, for {@link #restore}. */
    public void save(ByteSink out) {
        out.writeVarint(nullCount);
        for (int i = 0; i < nullCount; i++) {
            out.writeVarint(nulls[i]);
        }
    }

    /** Fills an empty buffer with what one of the same field has saved. */
    public void restore(ByteSource in) {
        nullCount = (int) in.readVarint();
        nulls = Bytes.ensure(nulls, nullCount);
        for (int i = 0; i < nullCount; i++) {
            nulls[i] = (int) in.readVarint();
        }
    }

    /** Cuts this field and all under it back to a number of slots. This is all that undoing a row takes. */
    public final void truncate(int slots) {
        while (nullCount > 0 && nulls[nullCount - 1] >= slots) {
            nullCount--;
        }
        keep(slots - nullCount);
    }

    abstract void keep(int count);

    /** Empties this field and all under it, for the next slice. */
    public abstract void clear();

    /** Returns this buffer as that of a group of one form, for the method with this suffix. */
    public final GroupBuffer as(Field.Form form, String accessor) {
        if (field.form != form) {
            throw wrongType(accessor);
        }
        return (GroupBuffer) this;
    }

    /** Returns the exception for bad data. The reason continues "Field x". */
    public final InvalidValueException invalid(String reason) {
        return new InvalidValueException(field.path(), reason);
    }

    private boolean isElement() {
        return field.parent != null && field.parent.isRepeating();
    }

    final InvalidValueException missing() {
        return invalid(
                isElement()
                        ? "has REQUIRED elements; none of them can be null"
                        : "is REQUIRED; it must be set to a non-null value in every record");
    }

    /** Returns the exception for a method, named by its suffix, that does not fit the field. */
    public final RuntimeException wrongType(String accessor) {
        String verb = isElement() ? "add" : "set";
        String subject = isElement() ? "An element of field " : "Field ";
        return state.misused(new IllegalArgumentException(subject + field.path() + " is " + field + ", which " + verb
                + accessor + " does not write; call " + verb + field.accessor()));
    }
}
