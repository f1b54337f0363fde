package dev.inlay.internal.chunk;

import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.ColumnIndex;
import dev.inlay.internal.format.Footer;
import dev.inlay.internal.format.FooterSeal;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.metadata.ByteRange;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.RowGroup;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One row group of an open file: each chunk's metadata, indexes and dictionary, read when first asked for. */
public final class ChunkIndexes {
    private static final int USUAL_PAGE_ROWS = 20_000;

    final FileBytes file;
    final ReaderConfig config;
    public final Workshop workshop;

    private final Footer footer;
    private final int ordinal;
    private final RowGroup group;
    private final Map<Field, Known> known = new ConcurrentHashMap<>();
    private final Map<Long, Page> kept = new HashMap<>();
    private long keptRoom;

    public ChunkIndexes(FileBytes file, Footer footer, int ordinal, ReaderConfig config, Workshop workshop) {
        this.file = file;
        this.footer = footer;
        this.ordinal = ordinal;
        this.config = config;
        this.workshop = workshop;
        keptRoom = config.readAheadBytes() / 32;
        group = footer.metaData().rowGroups().get(ordinal);
    }

    public long rows() {
        return group.numRows();
    }

    /** Returns a chunk's metadata, or throws if Inlay cannot read the chunk. */
    public ColumnChunk chunk(Field leaf) {
        return known(leaf).chunk;
    }

    /** Tells the workshop that so many of a column's rows will be decoded, and returns about how many bytes that is. */
    public long expect(Field leaf, long wantedRows) {
        ColumnChunk chunk = chunk(leaf);
        double share = Math.min(1, (double) Math.max(wantedRows, USUAL_PAGE_ROWS) / rows());
        long bytes = (long) Math.min(
                Integer.MAX_VALUE, share * Math.max((double) chunk.totalUncompressedSize(), 2.0 * chunk.numValues()));
        workshop.expect(bytes);
        return bytes;
    }

    /** See {@link Footer#hasKnownOrder}. The bounds of a column index mean nothing without it. */
    public boolean hasKnownOrder(Field leaf) {
        return footer.hasKnownOrder(leaf);
    }

    public @Nullable OffsetIndex offsetIndex(Field leaf) throws IOException {
        Known column = known(leaf);
        ByteRange range = column.chunk.offsetIndex();
        if (column.offsetIndex == null && range != null) {
            try {
                column.offsetIndex = OffsetIndex.read(index(leaf, FooterSeal.OFFSET_INDEX, range), rows());
            } catch (ParquetReadException fault) {
                throw locate(leaf, range.offset(), fault);
            }
        }
        return column.offsetIndex;
    }

    /** Returns the statistics of the pages of {@link #offsetIndex}, or null unless the chunk has both indexes. */
    public @Nullable ColumnIndex columnIndex(Field leaf) throws IOException {
        Known column = known(leaf);
        ByteRange range = column.chunk.columnIndex();
        OffsetIndex pages = range == null ? null : offsetIndex(leaf);
        if (column.columnIndex == null && range != null && pages != null) {
            try {
                column.columnIndex = ColumnIndex.read(index(leaf, FooterSeal.COLUMN_INDEX, range), pages.pages());
            } catch (ParquetReadException fault) {
                throw locate(leaf, range.offset(), fault);
            }
        }
        return column.columnIndex;
    }

    /** Returns false if the chunk has a bloom filter that holds none of these hashes. */
    public boolean mightContain(Field leaf, long[] hashes) throws IOException {
        ByteRange range = chunk(leaf).bloomFilter();
        if (range == null) {
            return true;
        }
        try {
            return BloomProbe.mightContain(file, range, footer.isSealed(), hashes, config.maxFooterBytes());
        } catch (ParquetReadException fault) {
            throw locate(leaf, range.offset(), fault);
        }
    }

    /** Returns the entries of the chunk's dictionary page, if it has one. Later pages may hold other values. */
    public @Nullable Vector dictionary(Field leaf) throws IOException {
        try {
            Dictionary dictionary = new PageReader(this, leaf, RowRanges.NONE, null, 0).dictionary();
            return dictionary == null ? null : dictionary.values;
        } catch (ParquetReadException fault) {
            throw locate(leaf, chunk(leaf).offset(), fault);
        }
    }

    /** Returns a fault with the file, row group, column and, unless it is negative, the offset in front. */
    public ParquetReadException locate(Field leaf, long offset, RuntimeException fault) {
        return new ParquetReadException(
                file.name + ", row group " + ordinal + ", column " + leaf.path()
                        + (offset < 0 ? "" : ", offset " + offset) + ": " + fault.getMessage(),
                fault);
    }

    Known known(Field leaf) {
        Known column = known.get(leaf);
        if (column == null) {
            try {
                column = new Known(checked(group.columns().get(leaf.firstColumn), leaf));
            } catch (ParquetReadException fault) {
                throw locate(leaf, -1, fault);
            }
            known.put(leaf, column);
        }
        return column;
    }

    private ColumnChunk checked(ColumnChunk chunk, Field leaf) {
        if (chunk.encrypted()) {
            throw new ParquetReadException(
                    "it is encrypted, which Inlay does not read; leave it out of the projection");
        } else if (chunk.filePath() != null) {
            throw new ParquetReadException("its pages are in the file " + chunk.filePath() + "; open that one");
        } else if (chunk.codec() == null) {
            throw new ParquetReadException("it has the unknown codec " + chunk.codecId()
                    + "; leave it out of the projection, or rewrite the file with another codec");
        } else if (chunk.type() != leaf.type().physical) {
            throw new ParquetReadException(
                    "the chunk is " + chunk.type() + ", but the schema says " + leaf.type().physical);
        } else if (leaf.repetition == 0 ? chunk.numValues() != rows() : chunk.numValues() < rows()) {
            throw new ParquetReadException("it has " + chunk.numValues() + " values for " + rows() + " rows");
        } else if (chunk.totalCompressedSize() < 0 || chunk.offset() < Integer.BYTES || chunk.offset() >= file.length) {
            throw new ParquetReadException("its " + chunk.totalCompressedSize() + " bytes at offset " + chunk.offset()
                    + " lie outside the file's data");
        }
        return chunk;
    }

    /** Keeps a page that a filter has decoded for the read that follows, or releases it if too many are kept. */
    synchronized void keep(Page page) {
        if (page.size() <= keptRoom) {
            keptRoom -= page.size();
            page.rewind();
            kept.put(page.offset, page);
        } else {
            page.release();
        }
    }

    synchronized @Nullable Page takeKept(Field leaf, long offset) {
        Page page = kept.get(offset);
        return page != null && page.leaf == leaf ? kept.remove(offset) : null;
    }

    void verify(Field leaf, int part, byte[] bytes, int from, int length) {
        footer.verify(ordinal, leaf, part, bytes, from, length);
    }

    private ThriftReader index(Field leaf, int part, ByteRange range) throws IOException {
        if (range.length() > config.maxFooterBytes()) {
            throw Footer.overLimit(
                    "an index has " + range.length() + " bytes", config.maxFooterBytes(), "maxFooterBytes");
        }
        ByteSource in = file.read(range.offset(), range.length());
        verify(leaf, part, in.array(), in.position(), in.remaining());
        return new ThriftReader(in);
    }

    /** What has been read of one chunk. One job at a time works on it. */
    static final class Known {
        final ColumnChunk chunk;

        @Nullable
        OffsetIndex offsetIndex;

        @Nullable
        ColumnIndex columnIndex;

        @Nullable
        Dictionary dictionary;

        Known(ColumnChunk chunk) {
            this.chunk = chunk;
        }
    }
}
