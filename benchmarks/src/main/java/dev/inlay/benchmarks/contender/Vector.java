package dev.inlay.benchmarks.contender;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One column of a batch. The values are an array, or {@link Slices}. A null keeps its slot, and has a clear bit in the
 * validity, which is itself null when every slot has a value.
 */
@SuppressWarnings("ArrayRecordComponent")
public record Vector(int column, int rows, List<Layer> layers, Object values, long @Nullable [] validity) {
    /** A list or map above the values, or an optional struct, which has no offsets. */
    public record Layer(int @Nullable [] offsets, long @Nullable [] validity) {}

    /** Byte strings in one array. Slot {@code i} runs from {@code starts[i]} to {@code ends[i]}. */
    public record Slices(byte[] bytes, int[] starts, int[] ends) {}
}
