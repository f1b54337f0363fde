package dev.inlay.contract;

import dev.inlay.Validity;

/** The columns of one batch of records: for each component, an array with one slot for each record. */
public abstract class Components {
    private final boolean[] missing;
    private final Validity present;

    /** Starts a batch. The reader calls this. */
    protected Components(boolean[] missing, Validity present) {
        this.missing = missing;
        this.present = present;
    }

    /** Returns whether there is a record in this slot, and not a null. */
    public final boolean isPresent(int slot) {
        return !present.isNull(slot);
    }

    /** Returns whether the file lacks a {@linkplain Component#defaulted defaulted} component. */
    public final boolean isMissing(int component) {
        return missing[component];
    }

    /** Returns a {@code boolean} component. */
    public final boolean[] booleans(int component) {
        return (boolean[]) array(component);
    }

    /** Returns a {@code byte}, {@code short}, {@code char} or {@code int} component. */
    public final int[] ints(int component) {
        return (int[]) array(component);
    }

    /** Returns a {@code long} component. */
    public final long[] longs(int component) {
        return (long[]) array(component);
    }

    /** Returns a {@code float} component. */
    public final float[] floats(int component) {
        return (float[]) array(component);
    }

    /** Returns a {@code double} component. */
    public final double[] doubles(int component) {
        return (double[]) array(component);
    }

    /** Returns any other component: one that is not a primitive, may be null or is converted. */
    public final Object[] objects(int component) {
        return (Object[]) array(component);
    }

    /** Returns the same objects without a copy for each slot, in an array that {@link #indexes} points into. */
    public abstract Object[] pool(int component);

    /** Returns where each slot's object stands in the {@link #pool}. */
    public abstract int[] indexes(int component);

    /** Returns the array of a component. */
    protected abstract Object array(int component);
}
