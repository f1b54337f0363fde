package dev.inlay.internal.read;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.format.PageHeader;
import dev.inlay.internal.format.WriterFaults;
import dev.inlay.metadata.ColumnChunk;
import java.io.IOException;

/** Holds what a footer or an offset index says of a chunk against the headers of its pages. */
final class PageAudit {
    private static final String SUSPECT = "comes from a writer that gets it wrong";

    private final RowGroupReader group;
    private final Field leaf;
    private final ColumnChunk chunk;
    private final PageReader reader;

    PageAudit(RowGroupReader group, Field leaf) {
        this(group, leaf, group.chunk(leaf));
    }

    PageAudit(RowGroupReader group, Field leaf, ColumnChunk chunk) {
        this.group = group;
        this.leaf = leaf;
        this.chunk = chunk;
        reader = new PageReader(group, leaf, chunk, RowRanges.NONE, null, 0);
    }

    /**
     * Throws unless an index is fit to jump by. Each page is checked when it is read, but that cannot show an error which
     * was carried over from the pages before. The last page shows what has added up. All are checked only where that is
     * free or called for, since it would cost a look-up more than its own pages do.
     */
    void screen(OffsetIndex index) throws IOException {
        checkLayout(index);
        boolean free = group.file.isInMemory(chunk.offset());
        boolean suspect = !free && group.hasFault(leaf, WriterFaults.FIRST_ROWS);
        require(!suspect || group.file.readsAreCheap(), SUSPECT);
        int last = index.pages() - 1;
        for (int ordinal = free || suspect ? 0 : last; ordinal <= last; ordinal++) {
            Page page = checkHeader(index, ordinal);
            if (!rowIsValue() && page.header.type == PageHeader.DATA && last > 0) {
                require(!suspect, SUSPECT);
                checkLevels(index, ordinal, page);
            }
        }
    }

    /** Throws unless an index is right about every page. */
    void prove(OffsetIndex index) throws IOException {
        checkLayout(index);
        for (int ordinal = 0; ordinal < index.pages(); ordinal++) {
            Page page = checkHeader(index, ordinal);
            if (leaf.repetition > 0 && !group.carriesPrefixes(leaf)) {
                checkLevels(index, ordinal, page);
            }
        }
    }

    private boolean rowIsValue() {
        return leaf.repetition == 0 || chunk.numValues() == group.rows();
    }

    private void checkLevels(OffsetIndex index, int ordinal, Page page) throws IOException {
        page.firstRow = index.firstRow(ordinal);
        page.endRow = index.endRow(ordinal, group.rows());
        try {
            page.run();
            require(page.repetition != null && page.repetition[0] == 0, "has a page that starts inside a row");
        } catch (Bytes.BufferLimitException tooLarge) {
            throw new ParquetReadException("the offset index points at a page that is too large", tooLarge);
        } finally {
            page.release();
        }
    }

    private void checkLayout(OffsetIndex index) {
        require(index.offset(0) >= chunk.offset(), "starts before its chunk");
        for (int page = 0; page < index.pages(); page++) {
            require(index.firstRow(page) < index.endRow(page, group.rows()), "has a page without rows");
            require(
                    page + 1 == index.pages() || index.offset(page) + index.size(page) == index.offset(page + 1),
                    "has pages that do not follow each other");
        }
    }

    private Page checkHeader(OffsetIndex index, int ordinal) throws IOException {
        Page page = reader.pageAt(index.offset(ordinal), ordinal);
        PageHeader header = page.header;
        require(header.isData() && page.end() - page.offset == index.size(ordinal), "does not point at a data page");
        long rows = index.endRow(ordinal, group.rows()) - index.firstRow(ordinal);
        require(
                rowIsValue()
                        ? header.numValues == rows
                        : header.type == PageHeader.DATA_V2 ? header.numRows == rows : header.numValues >= rows,
                "gives a page the wrong rows");
        return page;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ParquetReadException("the offset index " + otherwise);
        }
    }

    /** Returns the number of values that the pages within the chunk's bytes hold. */
    long countValues() throws IOException {
        long values = 0;
        for (long at = chunk.offset(); at - chunk.offset() < chunk.totalCompressedSize(); ) {
            Page page = reader.pageAt(at, 0);
            values += page.header.isData() ? page.header.numValues : 0;
            at = page.end();
        }
        return values;
    }
}
