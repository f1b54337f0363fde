package dev.inlay.internal.binding;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.file.Batch;
import dev.inlay.internal.value.UnfitValue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one field gives for a batch: an array with a value for each slot, and the reasons why some have none. */
public final class Slots {
    /** A value that could not be made, which fails its row and no other. */
    record Fault(String column, UnfitValue reason) {}

    public final Object array;
    final int count;

    @Nullable
    Fault @Nullable [] faults;

    Slots(Object array, int count) {
        this.array = array;
        this.count = count;
    }

    @Nullable
    Object[] objects() {
        return (Object[]) array;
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
    void inherit(Slots inner, int @Nullable [] offsets) {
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
    public ParquetReadException errorAt(int row, Batch<Slots> batch) {
        Fault fault = Objects.requireNonNull(Objects.requireNonNull(faults)[row]);
        return batch.locate(fault.column, row, fault.reason);
    }
}
