package dev.inlay.benchmarks.shape;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vector of 768 floats, as a language model gives for a passage. */
@ParquetRecord(timeUnit = TimePrecision.MICROS)
@SuppressWarnings("ArrayRecordComponent")
public record Embedding(long id, String source, float[] vector) {
    /** The same row for Carpet, which cannot map a {@code float[]}. */
    public record Boxed(long id, String source, List<Float> vector) {
        public Embedding unboxed() {
            float[] floats = new float[vector.size()];
            for (int i = 0; i < floats.length; i++) {
                floats[i] = vector.get(i);
            }
            return new Embedding(id, source, floats);
        }
    }

    static Embedding draw(Dice dice, int index) {
        float[] vector = new float[768];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = (float) (dice.gaussian() / 28);
        }
        return new Embedding(index, "document-" + index / 20, vector);
    }

    public Boxed boxed() {
        List<Float> floats = new ArrayList<>(vector.length);
        for (float value : vector) {
            floats.add(value);
        }
        return new Boxed(id, source, floats);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Embedding that
                && id == that.id
                && source.equals(that.source)
                && Arrays.equals(vector, that.vector);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }
}
