package dev.inlay.internal.scan;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.predicate.Target;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a scan reads of one file, and what it makes of each batch. Its methods run on any thread.
 *
 * @param <R> what a batch becomes
 */
public abstract class ReadPlan<R> {
    /** Finds the paths of the filter in this file. */
    final Target.Resolver paths;

    final List<Field> leaves = new ArrayList<>();
    private final Map<Field, Integer> columns = new HashMap<>();
    private final BitSet flattened = new BitSet();
    private final BitSet copied = new BitSet();
    private final Map<Field, Integer> witnesses = new HashMap<>();

    protected ReadPlan(Target.Resolver paths) {
        this.paths = paths;
    }

    /** Has a leaf read, and returns its place in each batch. If it is wanted flat, that is done while it is in the cache. */
    public final int read(Field leaf, boolean flat) {
        Integer column = columns.get(leaf);
        if (column == null) {
            column = leaves.size();
            columns.put(leaf, column);
            leaves.add(leaf);
        }
        if (flat) {
            flattened.set(column);
        }
        return column;
    }

    /** Returns the place of any column whose layers include this field's, having one more read if need be. */
    public final int readAnyUnder(Field field) {
        Integer column = witnesses.get(field);
        List<Field> under = field.leaves();
        for (int i = 0; column == null && i < under.size(); i++) {
            column = columns.get(under.get(i));
        }
        column = column != null ? column : read(field.witness(), false);
        witnesses.put(field, column);
        return column;
    }

    /** Notes that each row gets its own copy of a column's value, though the column's type could share them. */
    public final void noteCopied(int column) {
        copied.set(column);
    }

    final boolean isCopied(int column) {
        return copied.get(column) || !leaves.get(column).type().isShareable();
    }

    final boolean isFlattened(int column) {
        return flattened.get(column);
    }

    protected abstract R finish(Batch<R> batch);

    /** Makes the plan of each file. */
    public interface Planner<R> {
        ReadPlan<R> plan(OpenFile file);
    }
}
