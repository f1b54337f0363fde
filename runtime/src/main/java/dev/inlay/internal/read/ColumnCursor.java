package dev.inlay.internal.read;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.encoding.Levels;
import dev.inlay.internal.encoding.RleDecoder;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Moves forward through the rows of one chunk, skipping some and decoding others. One job at a time uses it. */
public final class ColumnCursor {
    private final RowGroupReader group;
    private final Field leaf;
    private final RowRanges wanted;
    private final long room;
    private final long endRow;
    private PageReader pages;
    private @Nullable Page page;
    private @Nullable Dictionary dictionary;
    private boolean released;
    private boolean keepsPages;
    private long row;
    private int entry;
    private int entries;

    /** Creates a cursor that will be asked for these rows, and may take this many bytes for pages ahead. */
    public ColumnCursor(RowGroupReader group, Field leaf, RowRanges wanted, long room) throws IOException {
        this.group = group;
        this.leaf = leaf;
        this.wanted = wanted;
        this.room = room;
        endRow = wanted.end();
        pages = new PageReader(
                group, leaf, wanted, wanted.rowCount() < group.rows() ? group.offsetIndex(leaf) : null, room);
    }

    /** Leaves the decoded pages for a second cursor over the same rows. */
    public ColumnCursor keepingPages() {
        keepsPages = true;
        return this;
    }

    /** Decodes the kept rows of a selection, which starts at or after the end of the last one. */
    public void read(RowSelection selection, LeafDecoder decoder, LeafBatch out) throws IOException {
        try {
            seek(selection.first);
            decoder.begin(leaf, out);
            advance(selection.length, decoder);
            decoder.finish(selection);
            if (row == group.rows() && entry < entries) {
                throw new ParquetReadException("the pages hold more than the row group's " + row + " rows");
            }
            if (row == endRow) {
                release();
            }
        } catch (ParquetReadException | Bytes.BufferLimitException fault) {
            if (!pages.usesIndex() || !group.dropIndexes(leaf)) {
                throw group.locate(leaf, pages.offset, fault);
            }
            // The index may be what is wrong. From header to header, real damage shows again.
            pages = new PageReader(group, leaf, wanted, null, room);
            page = null;
            row = 0;
            entry = 0;
            entries = 0;
            read(selection, decoder, out);
        }
    }

    private void seek(long target) throws IOException {
        if (row < target) {
            while (pages.knowsRows() && (page == null || page.endRow <= target)) {
                row = nextPage().firstRow;
            }
            advance(target - row, null);
        }
    }

    /** Passes rows, into a decoder if there is one. A row ends where the next starts, maybe pages later. */
    private void advance(long rows, @Nullable LeafDecoder decoder) throws IOException {
        long left = rows;
        while (left > 0 || (entry == entries && !pages.knowsRows() && pages.hasNext())) {
            Page current = page == null || entry == entries ? nextPage() : page;
            byte[] repetition = current.repetition;
            int end = repetition == null
                    ? entry + (int) Math.min(left, entries - entry)
                    : Levels.skipRows(repetition, entry, entries, left);
            left -= end - entry - (repetition == null ? 0 : Levels.countAtLeast(repetition, entry, end, 1));
            pass(current, end, decoder);
            entry = end;
        }
        row += rows;
    }

    private void pass(Page current, int end, @Nullable LeafDecoder decoder) throws IOException {
        int values = current.definition == null
                ? end - entry
                : Levels.countAtLeast(current.definition, entry, end, leaf.definition);
        RleDecoder indexes = current.indexes;
        if (decoder == null) {
            if (indexes != null) {
                indexes.skip(values);
            } else {
                leaf.type().newVector().skipPlain(current.values, values);
            }
            return;
        }
        decoder.addLevels(current, entry, end, group.config.maxPageBytes());
        if (values > 0 && indexes != null) {
            decoder.addIndexes(dictionary(), indexes, values);
        } else if (values > 0) {
            decoder.addPlain(current.values, values);
        }
    }

    private Dictionary dictionary() throws IOException {
        Dictionary loaded = dictionary != null ? dictionary : pages.dictionary();
        if (loaded == null) {
            throw new ParquetReadException("a page refers to a dictionary, but the chunk has none");
        }
        dictionary = loaded;
        return loaded;
    }

    private Page nextPage() throws IOException {
        boolean startsRow = page == null || pages.knowsRows();
        release();
        Page next = pages.next();
        page = next;
        released = false;
        entry = 0;
        entries = next.header.numValues;
        if (startsRow && next.repetition != null && next.repetition[0] != 0) {
            throw new ParquetReadException("a page that must start a row starts inside one");
        }
        return next;
    }

    private void release() {
        if (page != null && !released) {
            released = true;
            if (keepsPages) {
                group.keep(page);
            } else {
                page.release();
            }
        }
    }
}
