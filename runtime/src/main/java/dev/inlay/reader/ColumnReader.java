package dev.inlay.reader;

import dev.inlay.Validity;
import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.value.ObjectReader;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.row.StructAccessor;
import dev.inlay.schema.SchemaNode;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One column's part of the current batch. A null keeps its slot, which holds zero, and shows in the validity. Arrays
 * may be longer than the batch, and are valid until the next {@code nextBatch()}.
 *
 * <p>Each list, map or optional struct above the column is a layer, outermost first. The first has a slot for each
 * row. A struct passes its slots on, and a list has offsets into the slots of what follows it.
 */
public final class ColumnReader implements Closeable {
    /** What a layer stands for. */
    public enum LayerKind {
        /** An optional struct, which has only a validity. */
        STRUCT,
        /** A list or map, which has offsets too. */
        REPEATED
    }

    /** A decoded column, and its strings once they have been made. */
    static final class Values {
        final LeafBatch column;

        @Nullable
        String @Nullable [] strings;

        Values(LeafBatch column) {
            this.column = column;
        }
    }

    private final ColumnReaders group;
    private final Field leaf;
    private final int index;
    private final List<Field> layers = new ArrayList<>(0);
    private final ObjectReader text;
    private boolean alone;
    private boolean tookBytes;

    ColumnReader(ColumnReaders group, Field leaf, int index) {
        this.group = group;
        this.leaf = leaf;
        this.index = index;
        text = ObjectReader.ofText(leaf.type());
        for (Field field : leaf.lineage()) {
            if (field.isRepeating() || (field.nullable && !field.isLeaf())) {
                layers.add(field);
            }
        }
    }

    ColumnReader alone() {
        alone = true;
        return this;
    }

    Values prepare(LeafBatch column) {
        Values values = new Values(column);
        if (group.demand.wantsObjects(index)) {
            values.strings = strings(column);
        }
        if (group.demand.wantsBytes(index)) {
            column.starts();
        }
        return values;
    }

    private @Nullable String[] strings(LeafBatch column) {
        return Arrays.copyOf(column.objects(text), column.slots, String[].class);
    }

    /** Returns the names from the root down to the column, without the wrappers of lists and maps. */
    public List<String> getPath() {
        return leaf.names();
    }

    /** Returns the column's field in the schema. */
    public SchemaNode getColumnSchema() {
        return leaf.node;
    }

    /**
     * Moves a reader from {@link ParquetFileReader#columnReader} to its next batch, or returns false at the end.
     *
     * @throws IllegalStateException for a reader that belongs to a {@link ColumnReaders}
     */
    public boolean nextBatch() throws IOException {
        if (!alone) {
            throw new IllegalStateException(
                    "Column " + leaf.path() + " advances with its group; call nextBatch() on the ColumnReaders");
        }
        return group.nextBatch();
    }

    /** Returns the number of rows in the batch. */
    public int getRecordCount() {
        return group.getRecordCount();
    }

    /** Returns the number of slots, null ones included. Outside any list, that is the number of rows. */
    public int getValueCount() {
        return column().slots;
    }

    /** Returns which slots hold a value. A slot in a null struct does not. */
    public Validity getValidity() {
        return column().validity;
    }

    /** Returns the values of a BOOLEAN column. */
    public boolean[] getBooleans() {
        return (boolean[]) stored(PhysicalType.BOOLEAN, "getBooleans");
    }

    /** Returns the stored values of an INT32 column: days for a DATE, unscaled for a DECIMAL, raw bits if unsigned. */
    public int[] getInts() {
        return (int[]) stored(PhysicalType.INT32, "getInts");
    }

    /** Returns the stored values of an INT64 column: ticks for a time, unscaled for a DECIMAL, raw bits if unsigned. */
    public long[] getLongs() {
        return (long[]) stored(PhysicalType.INT64, "getLongs");
    }

    /** Returns the values of a FLOAT column. */
    public float[] getFloats() {
        return (float[]) stored(PhysicalType.FLOAT, "getFloats");
    }

    /** Returns the values of a DOUBLE column. */
    public double[] getDoubles() {
        return (double[]) stored(PhysicalType.DOUBLE, "getDoubles");
    }

    /** Returns the values of a column of text, with null in each null slot. */
    public @Nullable String[] getStrings() {
        check(leaf.type().holdsText(), "getStrings");
        Values values = values();
        LeafBatch column = values.column;
        @Nullable String[] strings = values.strings;
        if (strings == null) {
            group.demand.noteObjects(index);
            strings = strings(column);
            values.strings = strings;
        }
        for (int slot = 0; column.hasUnfit && slot < strings.length; slot++) {
            if (strings[slot] == null) {
                read(text, slot);
            }
        }
        return strings;
    }

    /** Returns the array that holds the values of a column of bytes. Equal values may share their bytes, which are not to be changed. */
    public byte[] getBinaryValues() {
        return ((BinaryVector) bytes("getBinaryValues").source).array();
    }

    /** Returns where each slot starts in {@link #getBinaryValues()}. */
    public int[] getBinaryStarts() {
        return bytes("getBinaryStarts").starts();
    }

    /** Returns where each slot ends in {@link #getBinaryValues()}. A null slot is empty. */
    public int[] getBinaryEnds() {
        return bytes("getBinaryEnds").ends();
    }

    /** Returns one slot as {@link StructAccessor#getValue(int)} would. */
    public @Nullable Object getValue(int slot) {
        return read(leaf.type(), Objects.checkIndex(slot, getValueCount()));
    }

    /** Returns the number of layers above the column. */
    public int getLayerCount() {
        return layers.size();
    }

    /** Returns what a layer stands for. */
    public LayerKind getLayerKind(int layer) {
        return layers.get(layer).isRepeating() ? LayerKind.REPEATED : LayerKind.STRUCT;
    }

    /** Returns which slots of a layer are not null. */
    public Validity getLayerValidity(int layer) {
        return column().layers[layers.get(layer).depth].validity;
    }

    /** Returns the offsets of a repeated layer: slot {@code i} has the elements from {@code offsets[i]} up to {@code offsets[i + 1]}. */
    public int[] getLayerOffsets(int layer) {
        if (getLayerKind(layer) != LayerKind.REPEATED) {
            throw new IllegalArgumentException("Layer " + layer + " of " + leaf.path()
                    + " is a struct, which has no offsets; call getLayerValidity");
        }
        return column().layers[layers.get(layer).depth].offsets;
    }

    /** Closes a reader from {@link ParquetFileReader#columnReader}. One in a group closes only with its group. */
    @Override
    public void close() throws IOException {
        if (alone) {
            group.close();
        }
    }

    private Values values() {
        return group.batch().result()[index];
    }

    private LeafBatch column() {
        return values().column;
    }

    private Object stored(PhysicalType type, String getter) {
        check(leaf.type().physical == type, getter);
        return column().flat().array();
    }

    private LeafBatch bytes(String getter) {
        check(leaf.type().isBytes(), getter);
        if (!tookBytes) {
            tookBytes = true;
            group.demand.noteBytes(index);
        }
        return column();
    }

    private @Nullable Object read(ObjectReader reader, int slot) {
        LeafBatch column = column();
        try {
            return column.validity.isNull(slot) ? null : reader.read(column.source, column.index(slot));
        } catch (UnfitValue unfit) {
            throw group.batch().locate(leaf.path(), column.rowOf(leaf.depth, slot), unfit);
        }
    }

    private void check(boolean fits, String getter) {
        if (!fits) {
            String right = switch (leaf.type().physical) {
                case BOOLEAN -> "getBooleans";
                case INT32 -> "getInts";
                case INT64 -> "getLongs";
                case FLOAT -> "getFloats";
                case DOUBLE -> "getDoubles";
                default -> leaf.type().holdsText() ? "getStrings" : "getBinaryValues";
            };
            throw new IllegalArgumentException(
                    "Column " + leaf.path() + " is " + leaf + ", which " + getter + " does not read; call " + right);
        }
    }
}
