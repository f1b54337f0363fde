package dev.inlay.internal.read;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.Encoding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Says how many rows of some columns can be decoded at once in bounded memory, however large their values are. */
public final class Stride {
    private static final int MOST_PAGES = 4;
    /** Any batch of values up to this length is small. */
    private static final int SHORT_VALUE = 256;

    private final RowGroupReader group;
    private final long heavyBytes;
    private final List<OffsetIndex> heavyColumns = new ArrayList<>();
    private double bytes;

    /** Creates a stride that looks at the pages of each chunk above {@code heavyBytes}. */
    public Stride(RowGroupReader group, long heavyBytes) {
        this.group = group;
        this.heavyBytes = heavyBytes;
    }

    /** Returns about how many bytes a chunk decodes to, if its values stay in their dictionary. */
    public static double weight(ColumnChunk chunk) {
        return Math.max((double) chunk.totalUncompressedSize(), 8.0 * chunk.numValues());
    }

    /** Returns how many rows of some columns take so many bytes on average, by the footer alone. */
    public static long averageRows(RowGroupReader group, List<Field> leaves, long bytes) {
        double total = 1;
        for (Field leaf : leaves) {
            total += weight(group.chunk(leaf));
        }
        return Math.max(1, (long) (bytes / total * group.rows()));
    }

    /** Counts a column in. It is {@code copied} if each row may get its own copy of a dictionary's entry. */
    public void add(Field leaf, boolean copied) throws IOException {
        ColumnChunk chunk = group.chunk(leaf);
        double weight = weight(chunk);
        bytes += Math.max(weight, (double) longestCopy(leaf, copied) * chunk.numValues());
        // An average hides a run of huge rows. The pages, each of bounded size, show it.
        boolean varies = leaf.repetition > 0 || leaf.type().width == 0;
        OffsetIndex pages =
                varies && group.file.readsAreCheap() && weight > heavyBytes ? group.offsetIndex(leaf) : null;
        if (pages != null) {
            heavyColumns.add(pages);
        }
    }

    private int longestCopy(Field leaf, boolean copied) throws IOException {
        Collection<Encoding> encodings = group.chunk(leaf).encodings();
        if ((leaf.type().width > 0 && leaf.type().width <= SHORT_VALUE)
                || !(encodings.contains(Encoding.RLE_DICTIONARY) || encodings.contains(Encoding.PLAIN_DICTIONARY))) {
            return 0;
        }
        // The batch in which a chunk gives up its dictionary copies the entries too.
        boolean givesUp = !group.isAllInDictionary(leaf)
                && (encodings.contains(Encoding.PLAIN) || encodings.contains(Encoding.DELTA_BYTE_ARRAY));
        int longest = 0;
        if ((copied || givesUp) && group.dictionary(leaf) instanceof BinaryVector entries) {
            for (int i = 0; i < entries.size(); i++) {
                longest = Math.max(longest, entries.length(i));
            }
        }
        return longest > SHORT_VALUE ? longest : 0;
    }

    public double rowBytes() {
        return Math.max(1, bytes / group.rows());
    }

    /** Returns how many rows from this one on take about so many bytes, and at least one. */
    public long rowsFrom(long first, long mostBytes) {
        long rows = (long) (mostBytes / rowBytes());
        for (OffsetIndex pages : heavyColumns) {
            rows = Math.min(rows, pages.endRow(pages.pageOf(first) + MOST_PAGES - 1, group.rows()) - first);
        }
        return Math.max(1, rows);
    }
}
