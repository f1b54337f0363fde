package dev.inlay.internal.predicate;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.XxHash64;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.read.RowGroupReader;
import dev.inlay.internal.read.RowRanges;
import dev.inlay.internal.value.Key;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.SortOrder;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.Statistics;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Matches where a column holds a value of a set. A null is in no set. */
final class Condition extends ColumnTest {
    final ValueSet set;
    private final ValueType type;
    /** For numbers: the keys at which membership changes. */
    private final long[] changes;
    /** Whether an operand lies among values that are stored as other numbers. */
    private final boolean seeksShifted;
    /** What to look up in a bloom filter, or null if that can rule nothing out. */
    private final long @Nullable [] hashes;

    /** Creates the same condition for a column of the same type. */
    Condition(Field leaf, Condition same) {
        super(leaf);
        set = same.set;
        type = same.type;
        changes = same.changes;
        seeksShifted = same.seeksShifted;
        hashes = same.hashes;
    }

    Condition(Field leaf, ValueSet set) {
        super(leaf);
        this.set = set;
        type = leaf.type();
        long[] keys = new long[type.isNumber() ? set.edges.length : 0];
        int count = 0;
        for (int i = 0; i < keys.length; i++) {
            ValueSet.Edge edge = set.edges[i];
            if (!edge.after() || edge.key().number < Long.MAX_VALUE) {
                keys[count++] = edge.key().number + (edge.after() ? 1 : 0);
            }
        }
        changes = Arrays.copyOf(keys, count);
        seeksShifted = seeksShifted(type, set);
        hashes = seeksShifted ? null : hashes(type, set);
    }

    @Override
    boolean mayMatch(Statistics statistics, long rows, boolean orderKnown) {
        if (set.isEmpty() || (leaf.repetition == 0 && hasNulls(statistics, rows))) {
            return false;
        }
        Key min = Key.ofBound(type, statistics.minValue());
        Key max = Key.ofBound(type, statistics.maxValue());
        boolean mayHoldNaN = statistics.nanCount() == null || statistics.nanCount() != 0;
        if (!orderKnown
                || min == null
                || max == null
                || (type.repair != null && (type.repair.affects(type, min) || type.repair.affects(type, max)))
                || min.compareTo(max, type.order) > 0
                || (set.containsNaN() && mayHoldNaN)) {
            return true;
        }
        int rank = set.rank(min);
        return set.isInside(rank) || set.rank(max) != rank;
    }

    @Override
    RowRanges candidates(Selector selector) throws IOException {
        RowRanges rows = super.candidates(selector);
        return rows.isEmpty() || (passesBloomFilter(selector.group) && passesDictionary(selector))
                ? rows
                : RowRanges.NONE;
    }

    private boolean passesBloomFilter(RowGroupReader group) throws IOException {
        return hashes == null || group.mightContain(leaf, hashes);
    }

    private static long @Nullable [] hashes(ValueType type, ValueSet set) {
        // A filter hashes bytes, so it says nothing where one value has several spellings.
        boolean oneSpelling =
                type.order != SortOrder.INT96 && (type.order != SortOrder.SIGNED_BYTES || type.width != 0);
        if (set.startsInside || !set.isList() || !oneSpelling || type.kind == Kind.BOOLEAN) {
            return null;
        }
        int count = 0;
        long[] hashes = new long[set.edges.length];
        for (int i = 0; i < hashes.length; i++) {
            // Each value is two edges, which serve for the two signs of a zero.
            Key key = set.edges[i].key();
            long hash = type.isNumber()
                    ? XxHash64.hash(type.order.bits(key.number, i % 2 == 0), type.width)
                    : XxHash64.hash(key.bytes, 0, key.length());
            if (count == 0 || hash != hashes[count - 1]) {
                hashes[count++] = hash;
            }
        }
        return Arrays.copyOf(hashes, count);
    }

    private static boolean seeksShifted(ValueType type, ValueSet set) {
        for (int i = 0; type.repair != null && i < set.edges.length; i++) {
            if (type.repair.hides(type, set.edges[i].key())) {
                return true;
            }
        }
        return false;
    }

    private boolean passesDictionary(Selector selector) throws IOException {
        Vector entries = selector.group.isAllInDictionary(leaf) ? selector.group.dictionary(leaf) : null;
        return entries == null || Bitmaps.count(matchingEntries(selector, entries), entries.size()) > 0;
    }

    private long[] matchingEntries(Selector selector, Vector entries) {
        return selector.matchingEntries.computeIfAbsent(this, self -> matches(selector, entries));
    }

    @Override
    long[] test(Selector selector, int rows) throws IOException {
        LeafBatch batch = selector.column(leaf);
        long[] matching =
                batch.isDictionary() ? matchingEntries(selector, batch.source) : matches(selector, batch.source);
        int[] ids = batch.ids;
        if (ids == null) {
            return matching;
        }
        long[] matches = new long[Bitmaps.words(rows)];
        for (int word = 0; word < matches.length; word++) {
            long bits = 0;
            for (int row = word << 6, end = Math.min(rows, row + 64); row < end; row++) {
                bits |= (matching[ids[row] >>> 6] >>> ids[row] & 1) << row;
            }
            matches[word] = bits;
        }
        return matches;
    }

    /** Returns a bit for each value, and a zero after them for null slots to find. */
    private long[] matches(Selector selector, Vector values) {
        if (type.repair != null && type.repair.refuses() && seeksShifted) {
            type.repair.checkAll(type, values, leaf.path());
        }
        int count = values.size();
        long[] matches = new long[Bitmaps.words(count + 1)];
        if (!type.isNumber()) {
            BinaryVector bytes = (BinaryVector) values;
            for (int i = 0; i < count; i++) {
                matches[i >>> 6] |= set.contains(bytes.array(), bytes.start(i), bytes.length(i)) ? 1L << i : 0;
            }
            return matches;
        }
        long[] numbers = selector.numbers(values);
        SortOrder order = type.order;
        long inverted = set.startsInside ? -1L : 0;
        boolean oneRange = changes.length == 1 || (changes.length == 2 && changes[0] < changes[1]);
        long least = oneRange ? changes[0] : 0;
        long greatest = oneRange && changes.length == 2 ? changes[1] - 1 : Long.MAX_VALUE;
        for (int word = 0; word < Bitmaps.words(count); word++) {
            long bits = 0;
            for (int i = word << 6, end = Math.min(count, i + 64); i < end; i++) {
                long key = order.key(numbers[i]);
                long odd = oneRange ? (key >= least ? 1L : 0L) & (key <= greatest ? 1L : 0L) : changesUpTo(key) & 1;
                bits |= odd << i;
            }
            matches[word] = bits ^ inverted;
        }
        return Bitmaps.trim(matches, count);
    }

    private int changesUpTo(long key) {
        int low = 0;
        for (int high = changes.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (changes[middle] <= key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
