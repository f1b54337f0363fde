package dev.inlay.internal.predicate;

import dev.inlay.internal.value.Key;
import dev.inlay.internal.value.SortOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stored values that a condition accepts, as the rising edges at which membership changes. The keys of NaN lie
 * beyond the infinities, so a plain complement gives them the results that IEEE 754 does.
 */
final class ValueSet {
    /** The place just before a value, or just after it. */
    record Edge(Key key, boolean after) {}

    private record Step(Edge edge, int change) {}

    final SortOrder order;
    /** Whether the values below the first edge are members. */
    final boolean startsInside;

    final Edge[] edges;

    private ValueSet(SortOrder order, boolean startsInside, Edge... edges) {
        this.order = order;
        this.startsInside = startsInside;
        this.edges = edges;
    }

    /** Returns the set of just these values, and sorts the list. */
    static ValueSet of(SortOrder order, List<Key> keys) {
        keys.sort((a, b) -> a.compareTo(b, order));
        Edge[] edges = new Edge[2 * keys.size()];
        int count = 0;
        for (Key key : keys) {
            if (count == 0 || key.compareTo(edges[count - 1].key, order) != 0) {
                edges[count++] = new Edge(key, false);
                edges[count++] = new Edge(key, true);
            }
        }
        return new ValueSet(order, false, Arrays.copyOf(edges, count));
    }

    /** Returns the values below an edge, or those above it. NaN is neither. */
    static ValueSet beyond(SortOrder order, Edge edge, boolean below) {
        ValueSet side = new ValueSet(order, below, edge);
        if (!order.isFloat()) {
            return side;
        }
        ValueSet ordered = new ValueSet(
                order, false, new Edge(Key.of(-order.infinity), false), new Edge(Key.of(order.infinity), true));
        return inAtLeast(2, List.of(side, ordered));
    }

    /** Returns the values that are in so many of the sets: one for their union, and all for their intersection. */
    static ValueSet inAtLeast(int needed, List<ValueSet> sets) {
        ValueSet first = sets.get(0);
        List<Step> steps = new ArrayList<>();
        int depth = 0;
        for (ValueSet set : sets) {
            depth += set.startsInside ? 1 : 0;
            for (int i = 0; i < set.edges.length; i++) {
                steps.add(new Step(set.edges[i], set.isInside(i) ? -1 : 1));
            }
        }
        steps.sort((a, b) -> first.compare(a.edge, b.edge));
        boolean startsInside = depth >= needed;
        boolean inside = startsInside;
        List<Edge> edges = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Edge edge = steps.get(i).edge;
            depth += steps.get(i).change;
            boolean lastHere = i + 1 == steps.size() || first.compare(edge, steps.get(i + 1).edge) != 0;
            if (lastHere && inside != (depth >= needed)) {
                inside = !inside;
                edges.add(edge);
            }
        }
        return new ValueSet(first.order, startsInside, edges.toArray(new Edge[0]));
    }

    private int compare(Edge a, Edge b) {
        int byKey = a.key.compareTo(b.key, order);
        return byKey != 0 ? byKey : Boolean.compare(a.after, b.after);
    }

    ValueSet complement() {
        return new ValueSet(order, !startsInside, edges);
    }

    boolean isEmpty() {
        return edges.length == 0 && !startsInside;
    }

    boolean containsNaN() {
        return order.isFloat() && startsInside;
    }

    /** Returns whether the set is a list of single values, or all but such a list. */
    boolean isList() {
        for (int i = 0; i < edges.length; i += 2) {
            if (i + 1 == edges.length || edges[i].key.compareTo(edges[i + 1].key, order) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the values that have this many edges below them are members. */
    boolean isInside(int rank) {
        return startsInside != ((rank & 1) != 0);
    }

    /** Returns how many edges lie below a value. */
    int rank(Key value) {
        return rank(value, value.bytes, 0, value.length());
    }

    boolean contains(byte[] bytes, int from, int length) {
        return isInside(rank(null, bytes, from, length));
    }

    /** Searches for the key if there is one, and otherwise for the bytes, which a row has no key for. */
    private int rank(@Nullable Key value, byte[] bytes, int from, int length) {
        int low = 0;
        int high = edges.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            Edge edge = edges[middle];
            int side =
                    value != null ? edge.key.compareTo(value, order) : edge.key.compareTo(bytes, from, length, order);
            if (side < 0 || (side == 0 && !edge.after)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
