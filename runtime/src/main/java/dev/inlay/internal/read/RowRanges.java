package dev.inlay.internal.read;

import dev.inlay.internal.buffer.Bytes;
import java.util.Arrays;

/** Some rows of a row group, as ranges that ascend and do not touch. Each range leaves out its end. Immutable. */
public final class RowRanges {
    public static final RowRanges NONE = new Builder().build();

    private final long[] bounds;

    private RowRanges(long[] bounds) {
        this.bounds = bounds;
    }

    public static RowRanges all(long rows) {
        return new Builder().add(0, rows).build();
    }

    /** Returns the number of ranges. */
    public int size() {
        return bounds.length / 2;
    }

    public boolean isEmpty() {
        return bounds.length == 0;
    }

    public long from(int range) {
        return bounds[2 * range];
    }

    public long to(int range) {
        return bounds[2 * range + 1];
    }

    /** Returns the row after the last. */
    public long end() {
        return isEmpty() ? 0 : bounds[bounds.length - 1];
    }

    public long rowCount() {
        long rows = 0;
        for (int range = 0; range < size(); range++) {
            rows += to(range) - from(range);
        }
        return rows;
    }

    public boolean overlaps(long from, long to) {
        int found = Arrays.binarySearch(bounds, from);
        int next = found >= 0 ? found + 1 : -found - 1;
        return from < to && (next % 2 == 1 || (next < bounds.length && bounds[next] < to));
    }

    public RowRanges union(RowRanges other) {
        Builder either = new Builder();
        for (int a = 0, b = 0; a < size() || b < other.size(); ) {
            if (b == other.size() || (a < size() && from(a) < other.from(b))) {
                either.add(from(a), to(a++));
            } else {
                either.add(other.from(b), other.to(b++));
            }
        }
        return either.build();
    }

    public RowRanges intersect(RowRanges other) {
        Builder both = new Builder();
        for (int a = 0, b = 0; a < size() && b < other.size(); ) {
            both.add(Math.max(from(a), other.from(b)), Math.min(to(a), other.to(b)));
            if (to(a) < other.to(b)) {
                a++;
            } else {
                b++;
            }
        }
        return both.build();
    }

    /** Collects ranges in the order of their starts. */
    public static final class Builder {
        private long[] bounds = new long[2];
        private int used;

        public Builder add(long from, long to) {
            if (from >= to) {
                return this;
            }
            if (used > 0 && from <= bounds[used - 1]) {
                bounds[used - 1] = Math.max(to, bounds[used - 1]);
            } else {
                bounds = Bytes.ensure(bounds, used + 2L);
                bounds[used++] = from;
                bounds[used++] = to;
            }
            return this;
        }

        public RowRanges build() {
            return new RowRanges(Arrays.copyOf(bounds, used));
        }
    }
}
