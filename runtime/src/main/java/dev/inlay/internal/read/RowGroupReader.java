package dev.inlay.internal.read;

import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.ColumnIndex;
import dev.inlay.internal.format.Footer;
import dev.inlay.internal.format.FooterSeal;
import dev.inlay.internal.format.ModuleCipher;
import dev.inlay.internal.format.ModuleCipher.Part;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.format.WriterFaults;
import dev.inlay.internal.io.FileBytes;
import dev.inlay.internal.io.RangeReader;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.metadata.ByteRange;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.RowGroup;
import dev.inlay.metadata.Statistics;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One row group of an open file: each chunk's metadata, indexes and dictionary, read when first asked for. */
public final class RowGroupReader {
    private static final int USUAL_PAGE_ROWS = 20_000;

    final FileBytes file;
    final RangeReader ranges;
    final ReaderConfig config;
    public final ExecutionContext context;

    /** Set if the file is remote. */
    public final @Nullable PageRequests requests;

    private final Footer footer;
    private final int ordinal;
    private final RowGroup group;
    private final Map<Field, Known> known = new ConcurrentHashMap<>();
    private final Map<Long, Page> kept = new HashMap<>();
    private final AtomicInteger drops = new AtomicInteger();
    private long keptRoom;

    /** Creates a reader that keeps up to {@code keptRoom} bytes of the pages that a filter has decoded. */
    public RowGroupReader(
            FileBytes file, Footer footer, int ordinal, ReaderConfig config, ExecutionContext context, long keptRoom) {
        this.file = file;
        this.footer = footer;
        this.ordinal = ordinal;
        this.config = config;
        this.context = context;
        this.keptRoom = keptRoom;
        ranges = new RangeReader(file, context.scheduler.waiters());
        requests = ranges.remote == null ? null : new PageRequests(this, ranges.remote);
        group = footer.metaData().rowGroups().get(ordinal);
    }

    public long rows() {
        return group.numRows();
    }

    /** Returns a chunk's metadata, or throws if Inlay cannot read the chunk. */
    public ColumnChunk chunk(Field leaf) {
        return known(leaf).chunk;
    }

    /** States which rows of which local columns will be decoded, so that up to {@code room} bytes can be fetched ahead. */
    public void want(List<Field> leaves, RowRanges wanted, long room) throws IOException {
        List<ByteRange> chunks = new ArrayList<>(leaves.size());
        for (Field leaf : leaves) {
            chunks.add(new ByteRange(chunk(leaf).offset(), chunk(leaf).totalCompressedSize()));
        }
        if (wanted.rowCount() > rows() / 2) {
            ranges.want(chunks, room);
        }
    }

    /** Tells the context that so many of a column's rows will be decoded, and returns about how many bytes that is. */
    public long expect(Field leaf, long wantedRows) {
        ColumnChunk chunk = chunk(leaf);
        double share = Math.min(1, (double) Math.max(wantedRows, USUAL_PAGE_ROWS) / rows());
        long bytes = (long) Math.min(
                Integer.MAX_VALUE, share * Math.max((double) chunk.totalUncompressedSize(), 2.0 * chunk.numValues()));
        context.expect(bytes);
        return bytes;
    }

    /** See {@link Footer#hasKnownOrder}. The bounds of a column index mean nothing without it. */
    public boolean hasKnownOrder(Field leaf) {
        return footer.hasKnownOrder(leaf);
    }

    /** Returns what can be believed of a chunk's statistics. */
    public @Nullable Statistics statistics(Field leaf) {
        ColumnChunk chunk = chunk(leaf);
        Statistics stated = config.ignoreStatistics() ? null : chunk.statistics();
        return stated == null || footer.isSealed() ? stated : trust(leaf).ofChunk(stated);
    }

    boolean isSealed() {
        return footer.isSealed();
    }

    /** Returns where the offset index is, or null if it is not to be used. */
    @Nullable
    ByteRange offsetIndexRange(Field leaf) {
        Known column = known(leaf);
        ByteRange range = column.chunk.offsetIndex();
        return range == null || column.dropped || config.ignoreStatistics() || carriesPrefixes(leaf) ? null : range;
    }

    /** Returns the offset index, or null if there is none that can be used. */
    public @Nullable OffsetIndex offsetIndex(Field leaf) throws IOException {
        Known column = known(leaf);
        ByteRange range = offsetIndexRange(leaf);
        if (range == null) {
            return null;
        }
        if (column.offsetIndex == null) {
            try {
                OffsetIndex pages = OffsetIndex.read(index(leaf, FooterSeal.OFFSET_INDEX, range), rows());
                if (!footer.isSealed()) {
                    new PageAudit(this, leaf).screen(pages);
                }
                column.offsetIndex = pages;
            } catch (ParquetReadException fault) {
                throwIfDamage(leaf, range, fault);
                column.dropped = true;
            }
        }
        return column.offsetIndex;
    }

    /** Returns what can be believed of the pages of {@link #offsetIndex}, or null unless both indexes can be used. */
    public @Nullable ColumnIndex columnIndex(Field leaf) throws IOException {
        Known column = known(leaf);
        ByteRange range = column.chunk.columnIndex();
        OffsetIndex pages = range == null ? null : offsetIndex(leaf);
        if (range == null || pages == null) {
            return null;
        }
        if (!column.columnIndexRead) {
            try {
                ColumnIndex stated = ColumnIndex.read(index(leaf, FooterSeal.COLUMN_INDEX, range), pages.pages());
                column.columnIndex = footer.isSealed() ? stated : trust(leaf).ofPages(stated, pages, rows());
            } catch (ParquetReadException fault) {
                throwIfDamage(leaf, range, fault);
            }
            column.columnIndexRead = true;
        }
        return column.columnIndex;
    }

    /** Gives up a chunk's page index. Returns false in a sealed file, where a disagreement is damage. */
    boolean dropIndexes(Field leaf) {
        if (!footer.isSealed()) {
            known(leaf).dropped = true;
            drops.incrementAndGet();
        }
        return !footer.isSealed();
    }

    /** Returns how often an index has been given up after it was used. What was concluded from it is void. */
    public int drops() {
        return drops.get();
    }

    /** Returns false if the chunk has a bloom filter that holds none of these hashes. */
    public boolean mightContain(Field leaf, long[] hashes) throws IOException {
        ByteRange range = chunk(leaf).bloomFilter();
        if (range == null || config.ignoreStatistics()) {
            return true;
        }
        try {
            Long witness = footer.isSealed() ? null : trust(leaf).hashOfLeast();
            ModuleCipher cipher = known(leaf).cipher;
            if (cipher != null) {
                return BloomProbe.mightContain(
                        BloomProbe.decrypt(file, range, cipher, config.maxFooterBytes()), hashes);
            }
            return BloomProbe.mightContain(file, range, footer.isSealed(), hashes, witness, config.maxFooterBytes());
        } catch (ParquetReadException fault) {
            throwIfDamage(leaf, range, fault);
            return true;
        }
    }

    /** Returns whether the footer says that all of a chunk's values are in its dictionary. */
    public boolean isAllInDictionary(Field leaf) {
        Map<Encoding, Integer> pages = chunk(leaf).dataPages();
        boolean complete = !pages.isEmpty() && !config.ignoreStatistics();
        for (Encoding encoding : pages.keySet()) {
            complete &= encoding.usesDictionary();
        }
        return complete;
    }

    private void throwIfDamage(Field leaf, ByteRange range, ParquetReadException fault) {
        if (footer.isSealed() || fault instanceof ModuleCipher.Refusal) {
            throw locate(leaf, range.offset(), fault);
        }
    }

    private StatisticsTrust trust(Field leaf) {
        return new StatisticsTrust(leaf, chunk(leaf), faults(leaf), hasKnownOrder(leaf));
    }

    private int faults(Field leaf) {
        return footer.isSealed() ? 0 : footer.writerFaults().of(leaf, chunk(leaf));
    }

    boolean hasFault(Field leaf, int fault) {
        return (faults(leaf) & fault) != 0;
    }

    boolean carriesPrefixes(Field leaf) {
        return chunk(leaf).encodings().contains(Encoding.DELTA_BYTE_ARRAY)
                && hasFault(leaf, WriterFaults.CARRIED_PREFIX);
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
                String refusal = footer.refusal(leaf);
                if (refusal != null) {
                    throw new ParquetReadException(refusal + "; leave it out of the projection");
                }
                ColumnChunk stated = group.columns().get(leaf.firstColumn);
                ModuleCipher cipher = stated.encrypted() ? footer.cipher(ordinal, leaf) : null;
                column = new Known(checked(stated, leaf), cipher);
            } catch (ParquetReadException fault) {
                throw locate(leaf, -1, fault);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            known.put(leaf, column);
        }
        return column;
    }

    private ColumnChunk checked(ColumnChunk chunk, Field leaf) throws IOException {
        if (chunk.filePath() != null) {
            throw new ParquetReadException("its pages are in the file " + chunk.filePath() + "; open that one");
        } else if (chunk.codec() == null) {
            throw new ParquetReadException("it has the unknown codec " + chunk.codecId()
                    + "; leave it out of the projection, or rewrite the file with another codec");
        } else if (chunk.type() != leaf.type().physical) {
            throw new ParquetReadException(
                    "the chunk is " + chunk.type() + ", but the schema says " + leaf.type().physical);
        } else if (chunk.offset() < Integer.BYTES || chunk.offset() >= file.length) {
            throw new ParquetReadException("its " + chunk.totalCompressedSize() + " bytes at offset " + chunk.offset()
                    + " lie outside the file's data");
        }
        long bytes = chunk.totalCompressedSize() < 0 ? file.length - chunk.offset() : chunk.totalCompressedSize();
        long values = chunk.numValues();
        if (!fitsRows(leaf, values) && !footer.isSealed() && !chunk.encrypted()) {
            values = new PageAudit(this, leaf, chunk).countValues();
        }
        if (!fitsRows(leaf, values)) {
            throw new ParquetReadException("it has " + values + " values for " + rows() + " rows");
        }
        return values == chunk.numValues() && bytes == chunk.totalCompressedSize()
                ? chunk
                : footer.withTotals(ordinal, leaf, values, bytes);
    }

    private boolean fitsRows(Field leaf, long values) {
        return leaf.repetition == 0 ? values == rows() : values >= rows();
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

    ThriftReader index(Field leaf, int part, ByteRange range) throws IOException {
        if (range.length() > config.maxFooterBytes()) {
            throw Footer.overLimit(
                    "an index has " + range.length() + " bytes", config.maxFooterBytes(), "maxFooterBytes");
        }
        ByteSource in = ranges.slice(range.offset(), range.length()).source(range.offset(), range.length());
        verify(leaf, part, in.array(), in.position(), in.remaining());
        ModuleCipher cipher = known(leaf).cipher;
        if (cipher != null) {
            return new ThriftReader(
                    cipher.decrypt(part == FooterSeal.COLUMN_INDEX ? Part.COLUMN_INDEX : Part.OFFSET_INDEX, 0, in));
        }
        return new ThriftReader(in);
    }

    /** What has been read of one chunk. One job at a time works on it. */
    static final class Known {
        final ColumnChunk chunk;
        final @Nullable ModuleCipher cipher;
        boolean dropped;
        boolean columnIndexRead;

        @Nullable
        OffsetIndex offsetIndex;

        @Nullable
        ColumnIndex columnIndex;

        @Nullable
        Dictionary dictionary;

        Known(ColumnChunk chunk, @Nullable ModuleCipher cipher) {
            this.cipher = cipher;
            this.chunk = chunk;
        }
    }
}
