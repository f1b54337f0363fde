package dev.inlay.internal.binding;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.scan.Batch;
import dev.inlay.internal.value.UnfitValue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one field gives for a batch: an array with a value for each slot, and the reasons why some have none. */
public final class FieldValues {
    /** A value that could not be made, which fails its row and no other. */
    record Fault(String column, UnfitValue reason) {}

    private static volatile int[] counting = {};

    final int count;
    private Object array;
    /** If set, the array is a pool of objects, and this says which one each slot has. */
    private int @Nullable [] indexes;

    @Nullable
    Fault @Nullable [] faults;

    FieldValues(Object array, int count) {
        this(array, null, count);
    }

    FieldValues(Object array, int @Nullable [] indexes, int count) {
        this.array = array;
        this.indexes = indexes;
        this.count = count;
    }

    Object array() {
        if (indexes != null) {
            array = LeafBatch.gather(pool(), indexes, count);
            indexes = null;
        }
        return array;
    }

    @SuppressWarnings("NullAway") // Generated code knows which components can be null.
    Object[] pool() {
        return (Object[]) array;
    }

    int[] indexes() {
        int[] known = indexes != null ? indexes : counting;
        if (known.length < count) {
            known = new int[count];
            for (int slot = 0; slot < count; slot++) {
                known[slot] = slot;
            }
            // Shared while it is small enough to keep for good.
            counting = count <= 1 << 16 ? known : counting;
        }
        return known;
    }

    @Nullable
    Object[] objects() {
        return (Object[]) array();
    }

    boolean hasFailed(int slot) {
        return faults != null && faults[slot] != null;
    }

    /** Notes a slot's first fault. */
    void fail(int slot, Fault fault) {
        if (faults == null) {
            faults = new Fault[count];
        }
        if (faults[slot] == null) {
            faults[slot] = fault;
        }
    }

    /** Takes over the faults of a field inside this one, whose slots these offsets delimit, or are the same. */
    void inherit(FieldValues inner, int @Nullable [] offsets) {
        @Nullable Fault[] innerFaults = inner.faults;
        for (int slot = 0, at = 0; innerFaults != null && slot < count; slot++) {
            for (int end = offsets == null ? slot + 1 : offsets[slot + 1]; at < end; at++) {
                Fault fault = innerFaults[at];
                if (fault != null) {
                    fail(slot, fault);
                }
            }
        }
    }

    /** Returns the error of a row that has no record. */
    public ParquetReadException errorAt(int row, Batch<FieldValues> batch) {
        Fault fault = Objects.requireNonNull(Objects.requireNonNull(faults)[row]);
        return batch.locate(fault.column, row, fault.reason);
    }
}
