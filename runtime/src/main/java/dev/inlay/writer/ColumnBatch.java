package dev.inlay.writer;

import dev.inlay.Validity;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.ValueType;
import dev.inlay.internal.value.WriteState;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.schema.FieldPath;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes the arrays of one batch, in the layout that a column reader gives: a null keeps its slot, also in the fields of
 * a null struct, and each list or map adds offsets into the slots of its elements. Arrays may be longer than needed.
 *
 * <p>A path is dot-separated, with or without the wrappers of lists and maps. The path of a list of plain values also
 * names those values. The batch is valid only inside its filler.
 */
public final class ColumnBatch {
    private final ColumnSource root;
    private final WriteState state;
    private boolean expired;

    ColumnBatch(ColumnSource root, WriteState state) {
        this.root = root;
        this.state = state;
    }

    /** Gives a BOOLEAN column without nulls. */
    public ColumnBatch booleans(String path, boolean[] values) {
        return booleans(path, values, Validity.NO_NULLS);
    }

    /** Gives the stored values of a BOOLEAN column. */
    public ColumnBatch booleans(String path, boolean[] values, Validity validity) {
        return give(leaf(path, "booleans", PhysicalType.BOOLEAN), values, validity);
    }

    /** Gives an INT32 column without nulls. */
    public ColumnBatch ints(String path, int[] values) {
        return ints(path, values, Validity.NO_NULLS);
    }

    /** Gives the stored values of an INT32 column: days for a DATE, unscaled for a DECIMAL, and the raw bits if unsigned. */
    public ColumnBatch ints(String path, int[] values, Validity validity) {
        return give(leaf(path, "ints", PhysicalType.INT32), values, validity);
    }

    /** Gives an INT64 column without nulls. */
    public ColumnBatch longs(String path, long[] values) {
        return longs(path, values, Validity.NO_NULLS);
    }

    /** Gives the stored values of an INT64 column: ticks for a time, unscaled for a DECIMAL, and the raw bits if unsigned. */
    public ColumnBatch longs(String path, long[] values, Validity validity) {
        return give(leaf(path, "longs", PhysicalType.INT64), values, validity);
    }

    /** Gives a FLOAT column without nulls. */
    public ColumnBatch floats(String path, float[] values) {
        return floats(path, values, Validity.NO_NULLS);
    }

    /** Gives the stored values of a FLOAT column. */
    public ColumnBatch floats(String path, float[] values, Validity validity) {
        return give(leaf(path, "floats", PhysicalType.FLOAT), values, validity);
    }

    /** Gives a DOUBLE column without nulls. */
    public ColumnBatch doubles(String path, double[] values) {
        return doubles(path, values, Validity.NO_NULLS);
    }

    /** Gives the stored values of a DOUBLE column. */
    public ColumnBatch doubles(String path, double[] values, Validity validity) {
        return give(leaf(path, "doubles", PhysicalType.DOUBLE), values, validity);
    }

    /** Gives a column of text. A null element is a null. */
    public ColumnBatch strings(String path, @Nullable String[] values) {
        return values(path, values);
    }

    /** Gives the stored bytes of a BYTE_ARRAY or FIXED_LEN_BYTE_ARRAY column. A null element is a null. */
    public ColumnBatch binaries(String path, byte[] @Nullable [] values) {
        return values(path, values);
    }

    /** Gives a column of any type as the objects that {@link StructBuilder#setValue(int, Object)} takes. */
    public ColumnBatch values(String path, @Nullable Object[] values) {
        return give(leaf(path, "values", null), values, Validity.NO_NULLS);
    }

    /** Gives the offsets of a list or map that is never null. */
    public ColumnBatch list(String path, int[] offsets) {
        return list(path, offsets, Validity.NO_NULLS);
    }

    /**
     * Gives the offsets of a list or map: slot {@code i} has the elements from {@code offsets[i]} up to
     * {@code offsets[i + 1]}. For a list of lists, call this again with the same path.
     */
    public ColumnBatch list(String path, int[] offsets, Validity validity) {
        ColumnSource list = find(path);
        while (list.given && list.field.isRepeating() && list.children[0].field.isRepeating()) {
            list = list.children[0];
        }
        if (!list.field.isRepeating()) {
            throw mistake(list, "is " + list.field + ", which has no offsets");
        }
        return give(list, offsets, validity);
    }

    /** Says where a struct or an annotated group is null. Without this it never is. */
    public ColumnBatch struct(String path, Validity validity) {
        ColumnSource struct = innermost(path);
        if (struct.field.isLeaf()) {
            throw mistake(struct, "is " + struct.field + ", not a struct");
        }
        return give(struct, null, validity);
    }

    void expire() {
        expired = true;
    }

    private ColumnSource leaf(String path, String method, @Nullable PhysicalType type) {
        ColumnSource leaf = innermost(path);
        if (!leaf.field.isLeaf()) {
            throw mistake(leaf, "is " + leaf.field + "; give each of its columns");
        }
        ValueType held = leaf.field.type();
        if (type != null && (held.physical != type || held.kind == Kind.NULL)) {
            throw mistake(
                    leaf, "is " + held + ", stored as " + held.physical + ", which " + method + "() does not write");
        }
        return leaf;
    }

    private ColumnSource innermost(String path) {
        ColumnSource source = find(path);
        while (source.field.isRepeating()) {
            source = source.children[0];
        }
        return source;
    }

    private ColumnSource find(String path) {
        if (expired) {
            throw state.misused(new IllegalStateException("The batch has expired: it is valid only inside its filler"));
        }
        // A top-level name that holds a dot comes before the nested field that it also spells.
        int index = root.field.indexOf(path);
        try {
            return index >= 0 ? root.children[index] : root.find(root.field.findOne(FieldPath.dotted(path)));
        } catch (IllegalArgumentException unknown) {
            throw state.misused(unknown);
        }
    }

    private ColumnBatch give(ColumnSource source, @Nullable Object array, Validity validity) {
        if (source.given) {
            throw mistake(source, "is given twice in one batch");
        }
        source.given = true;
        source.array = array;
        source.validity = Objects.requireNonNull(validity, "validity");
        return this;
    }

    private RuntimeException mistake(ColumnSource source, String reason) {
        return state.misused(new IllegalArgumentException("Field " + source.field.path() + " " + reason));
    }
}
