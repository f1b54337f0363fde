package dev.inlay.internal.read;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.ColumnIndex;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.format.ValueStatistics;
import dev.inlay.internal.format.WriterFaults;
import dev.inlay.internal.format.XxHash64;
import dev.inlay.internal.value.Key;
import dev.inlay.internal.value.SortOrder;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what to believe of the statistics that another writer gave one chunk and its pages. */
final class StatisticsTrust {
    /** No writer is known to cut a bound shorter than this. */
    private static final int SHORTEST_CUT = 16;

    private final Field leaf;
    private final ValueType type;
    private final ColumnChunk chunk;
    private final int faults;
    private final boolean knownOrder;

    StatisticsTrust(Field leaf, ColumnChunk chunk, int faults, boolean knownOrder) {
        this.leaf = leaf;
        this.chunk = chunk;
        this.faults = faults;
        this.knownOrder = knownOrder;
        type = leaf.type();
    }

    @Nullable
    Statistics ofChunk(Statistics stated) {
        return isPossible(stated, chunk.numValues()) ? withoutFaults(stated) : null;
    }

    /** Returns null if a page contradicts itself or the chunk, since the others are then in doubt too. */
    @Nullable
    ColumnIndex ofPages(ColumnIndex stated, OffsetIndex pages, long rows) {
        List<Statistics> believed = new ArrayList<>(pages.pages());
        long nulls = 0;
        for (int page = 0; page < pages.pages(); page++) {
            Statistics each = stated.pages().get(page);
            long values = pages.endRow(page, rows) - pages.firstRow(page);
            Long count = each.nullCount();
            boolean saysAllNull = each.minValue() == null;
            if (leaf.repetition == 0
                    && (!isPossible(each, values) || (saysAllNull && count != null && count != values))) {
                return null;
            }
            nulls = count == null || nulls < 0 ? -1 : nulls + count;
            believed.add(withoutFaults(each));
        }
        Statistics whole = chunk.statistics();
        if (whole != null) {
            boolean otherNulls =
                    leaf.repetition == 0 && nulls >= 0 && whole.nullCount() != null && whole.nullCount() != nulls;
            if (otherNulls || (knownOrder && !reach(believed, whole))) {
                return null;
            }
        }
        return new ColumnIndex(believed, stated.boundaryOrder());
    }

    /** Returns the hash of the chunk's least value, if the statistics give that exactly. */
    @Nullable
    Long hashOfLeast() {
        Statistics stated = chunk.statistics();
        Statistics believed = stated == null ? null : ofChunk(stated);
        Key min = believed == null ? null : Key.ofBound(type, believed.minValue());
        if (believed == null || min == null || (type.order.isFloat() && min.number == 0)) {
            return null;
        } else if (type.isNumber()) {
            return XxHash64.hash(type.order.bits(min.number, false), type.width);
        }
        boolean exact = believed.isMinValueExact() || min.length() < SHORTEST_CUT || min.length() == type.width;
        return exact ? XxHash64.hash(min.bytes, 0, min.length()) : null;
    }

    private boolean isPossible(Statistics stated, long values) {
        long nulls = stated.nullCount() == null ? 0 : stated.nullCount();
        long nans = stated.nanCount() == null ? 0 : stated.nanCount();
        boolean hasBound = stated.minValue() != null || stated.maxValue() != null;
        if (nulls > (leaf.definition == 0 ? 0 : values) || nans > values - nulls || (nulls == values && hasBound)) {
            return false;
        }
        Key min = Key.ofBound(type, stated.minValue());
        Key max = Key.ofBound(type, stated.maxValue());
        return min == null || max == null || min.compareTo(max, type.order) <= 0;
    }

    /** Returns whether the pages' bounds meet the chunk's, and take in its least and greatest value. */
    private boolean reach(List<Statistics> pages, Statistics whole) {
        Key least = Key.ofBound(type, whole.minValue());
        Key greatest = Key.ofBound(type, whole.maxValue());
        if (least == null || greatest == null) {
            return true;
        }
        boolean neverCut = type.order != SortOrder.UNSIGNED_BYTES;
        boolean hasLeast = !neverCut && !whole.isMinValueExact() && least.length() >= SHORTEST_CUT;
        boolean hasGreatest = false;
        boolean maxMayBeRounded = !neverCut && !whole.isMaxValueExact() && greatest.length() >= SHORTEST_CUT;
        boolean cutShort = false;
        for (Statistics page : pages) {
            Key min = Key.ofBound(type, page.minValue());
            Key max = Key.ofBound(type, page.maxValue());
            if (min == null || max == null) {
                // Without bounds it is never ruled out by them, so it may hold anything, unless it is all null.
                boolean open = page.minValue() != null;
                hasLeast |= open;
                hasGreatest |= open;
            } else if (min.compareTo(greatest, type.order) > 0 || max.compareTo(least, type.order) < 0) {
                return false;
            } else {
                hasLeast |= min.compareTo(least, type.order) <= 0;
                hasGreatest |= max.compareTo(greatest, type.order) >= 0;
                cutShort |= maxMayBeRounded
                        && max.length() < greatest.length()
                        && Arrays.equals(max.bytes, 0, max.length(), greatest.bytes, 0, max.length());
            }
        }
        return hasLeast && (hasGreatest || (maxMayBeRounded && !cutShort));
    }

    private Statistics withoutFaults(Statistics stated) {
        if (faults == 0) {
            return stated;
        }
        boolean bounds = (faults & WriterFaults.BOUNDS) == 0;
        boolean cut = (faults & WriterFaults.CUT_MAX) != 0 && type.order == SortOrder.UNSIGNED_BYTES;
        Long nulls = stated.nullCount();
        // A filter asks only whether there are no nulls, or nothing else.
        int misleading = nulls != null && nulls == 0 ? WriterFaults.TOO_FEW_NULLS : WriterFaults.TOO_MANY_NULLS;
        return new ValueStatistics(
                bounds ? stated.minValue() : null,
                !bounds ? null : cut ? abovePrefix(stated.maxValue()) : stated.maxValue(),
                (faults & misleading) == 0 ? nulls : null,
                stated.nanCount(),
                stated.isMinValueExact(),
                stated.isMaxValueExact() && !cut);
    }

    /** Returns bytes above all that start with these, or null if there are none. */
    private static byte @Nullable [] abovePrefix(byte @Nullable [] prefix) {
        for (int end = prefix == null ? 0 : prefix.length; prefix != null && end > 0; end--) {
            if (prefix[end - 1] != -1) {
                byte[] above = Arrays.copyOf(prefix, end);
                above[end - 1]++;
                return above;
            }
        }
        return null;
    }
}
