package dev.inlay.internal.read;

import dev.inlay.Validity;
import dev.inlay.internal.buffer.Bitmaps;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of a row group that are decoded together, of which all or some are kept. */
public final class RowSelection {
    public final long first;
    public final long length;

    /** A bit for each row, or null if all are kept. */
    final long @Nullable [] keep;

    public final long kept;

    public RowSelection(long first, long length) {
        this.first = first;
        this.length = length;
        this.keep = null;
        this.kept = length;
    }

    private RowSelection(long first, int length, long[] keep) {
        this.first = first;
        this.length = length;
        this.kept = Bitmaps.count(keep, length);
        this.keep = kept == length ? null : keep;
    }

    /** Returns the shortest selection of the rows that have a bit, among those from {@code from} up to {@code to}. */
    public static RowSelection of(long first, long[] bitmap, int from, int to) {
        int start = Validity.of(bitmap).nextNotNull(from, to);
        int end = to;
        while (end > start && !Bitmaps.get(bitmap, end - 1)) {
            end--;
        }
        long[] keep = new long[Bitmaps.words(end - start)];
        for (int word = 0, source = start >>> 6; word < keep.length; word++, source++) {
            long next = (start & 63) != 0 && source + 1 < bitmap.length ? bitmap[source + 1] << -start : 0;
            keep[word] = bitmap[source] >>> start | next;
        }
        return new RowSelection(first + start, end - start, Bitmaps.trim(keep, end - start));
    }

    /** Returns the selection of {@code count} of the kept rows, after the first {@code skipped} of them. */
    public RowSelection part(long skipped, long count) {
        if (keep == null) {
            return new RowSelection(first + skipped, count);
        }
        return count == kept
                ? this
                : of(first, keep, (int) (rowOf(skipped) - first), (int) (rowOf(skipped + count - 1) - first) + 1);
    }

    /** Returns how many of the first so many rows are kept. */
    public long keptAmong(long rows) {
        if (keep == null || rows >= length) {
            return Math.min(rows, kept);
        }
        return Bitmaps.count(Bitmaps.trim(keep.clone(), (int) rows), (int) rows);
    }

    /** Cuts this into parts in which fewer than so many rows lie between any two that are kept. */
    public List<RowSelection> withoutGaps(long rows) {
        List<RowSelection> parts = new ArrayList<>(1);
        RowSelection rest = this;
        while (rest.keep != null && rest.length > rows) {
            long count = rest.keptAmong(rows);
            parts.add(rest.part(0, count));
            rest = rest.part(count, rest.kept - count);
        }
        parts.add(rest);
        return parts;
    }

    /** Returns the row, in its row group, that is kept at this position. */
    public long rowOf(long position) {
        if (keep == null) {
            return first + position;
        }
        int word = 0;
        long left = position;
        for (; left >= Long.bitCount(keep[word]); word++) {
            left -= Long.bitCount(keep[word]);
        }
        long bits = keep[word];
        for (; left > 0; left--) {
            bits &= bits - 1;
        }
        return first + 64L * word + Long.numberOfTrailingZeros(bits);
    }
}
