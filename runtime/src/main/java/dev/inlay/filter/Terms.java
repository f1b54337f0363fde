package dev.inlay.filter;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The operands of an and, or of an or, with those of the same kind dissolved among them. They are laid end to end only
 * when first read, so that a chain built in a loop takes constant time for each link.
 */
@SuppressWarnings("serial") // It is replaced by a plain list.
final class Terms extends AbstractList<FilterPredicate> implements RandomAccess, Serializable {
    /** What walks a filter recurses, serialization included, and this many levels fit any usual stack. */
    private static final int MOST_LEVELS = 100;

    /** Each is an operand, or the terms of a dissolved one. */
    private final Object[] parts;

    private final int size;
    private final int levels;
    private volatile FilterPredicate @Nullable [] flat;

    Terms(Class<? extends FilterPredicate> kind, List<FilterPredicate> operands) {
        parts = operands.toArray(new Object[0]);
        int count = 0;
        int deepest = 1;
        for (int i = 0; i < parts.length; i++) {
            Terms inner = under((FilterPredicate) Objects.requireNonNull(parts[i], "operand"));
            if (inner != null && kind.isInstance(parts[i])) {
                parts[i] = inner;
                count = Math.addExact(count, inner.size);
                deepest = Math.max(deepest, inner.levels);
            } else {
                count++;
                deepest = Math.max(deepest, inner == null ? 1 : inner.levels + 1);
            }
        }
        if (deepest > MOST_LEVELS) {
            throw new IllegalArgumentException("The filter nests and, or and not more than " + MOST_LEVELS
                    + " levels deep; write it as an or of ands, which may be of any length");
        }
        size = count;
        levels = deepest;
    }

    private static @Nullable Terms under(FilterPredicate predicate) {
        if (predicate instanceof FilterPredicate.Not not) {
            return under(not.operand());
        } else if (predicate instanceof FilterPredicate.Elements elements) {
            return under(elements.test());
        } else if (predicate instanceof FilterPredicate.And and) {
            return (Terms) and.operands();
        }
        return predicate instanceof FilterPredicate.Or or ? (Terms) or.operands() : null;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public FilterPredicate get(int index) {
        FilterPredicate[] all = flat;
        if (all == null) {
            all = flatten();
            flat = all;
        }
        return all[index];
    }

    private FilterPredicate[] flatten() {
        FilterPredicate[] all = new FilterPredicate[size];
        Deque<Object> pending = new ArrayDeque<>();
        pending.push(this);
        for (int free = size; free > 0; ) {
            Object last = pending.pop();
            if (last instanceof Terms terms) {
                for (Object part : terms.parts) {
                    pending.push(part);
                }
            } else {
                all[--free] = (FilterPredicate) last;
            }
        }
        return all;
    }

    private Object writeReplace() {
        return List.copyOf(this);
    }
}
