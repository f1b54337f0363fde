package dev.inlay.record.mapping;

import dev.inlay.Validity;

/** The columns of one batch of records: for each component, an array with one slot for each record. */
public final class Components {
    private final Object[] columns;
    private final boolean[] missing;
    private final Validity present;

    /** Wraps the arrays of a batch. The reader calls this. */
    public Components(Object[] columns, boolean[] missing, Validity present) {
        this.columns = columns;
        this.missing = missing;
        this.present = present;
    }

    /** Returns whether there is a record in this slot, and not a null. */
    public boolean isPresent(int slot) {
        return !present.isNull(slot);
    }

    /** Returns whether the file lacks a {@linkplain Component#defaulted defaulted} component. */
    public boolean isMissing(int component) {
        return missing[component];
    }

    /** Returns a {@code boolean} component. */
    public boolean[] booleans(int component) {
        return (boolean[]) columns[component];
    }

    /** Returns a {@code byte}, {@code short}, {@code char} or {@code int} component. */
    public int[] ints(int component) {
        return (int[]) columns[component];
    }

    /** Returns a {@code long} component. */
    public long[] longs(int component) {
        return (long[]) columns[component];
    }

    /** Returns a {@code float} component. */
    public float[] floats(int component) {
        return (float[]) columns[component];
    }

    /** Returns a {@code double} component. */
    public double[] doubles(int component) {
        return (double[]) columns[component];
    }

    /** Returns any other component: one that is not a primitive, may be null or is converted. */
    public Object[] objects(int component) {
        return (Object[]) columns[component];
    }
}
