package dev.inlay.internal.read;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.encoding.Transcoder;
import dev.inlay.internal.format.FooterSeal;
import dev.inlay.internal.format.ModuleCipher.Part;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.format.PageHeader;
import dev.inlay.internal.io.FileBytes;
import dev.inlay.internal.io.FileSlice;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.work.JobScheduler;
import dev.inlay.metadata.ColumnChunk;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the pages of a chunk that hold wanted rows, and has the next few decoded ahead. */
final class PageReader {
    /** Where pages are large, only their headers are read here, and their bodies by their own jobs. */
    private static final int HEADER_READ = 256;

    private static final int SMALL_PAGE = 1 << 12;
    private static final int SMALL_PAGES_READ = 1 << 16;
    private static final int MOST_AHEAD_BYTES = 1 << 20;

    /** Where the page stands that is being found or waited for, for error messages. */
    long offset;

    private final RowGroupReader group;
    private final Field leaf;
    private final ColumnChunk chunk;
    private final RowRanges wanted;
    private final @Nullable OffsetIndex index;
    private final long room;
    private final Deque<Page> ahead = new ArrayDeque<>(4);
    private FileSlice slice = FileSlice.NONE;
    private int nextReadSize;
    private long position;
    private int nextOrdinal;
    private long valuesPassed;
    private long aheadBytes;
    /** The last value so far, if each page needs that of the one before, and so none can be passed over. */
    private byte @Nullable [] carried;

    private boolean started;
    private @Nullable Page dictionaryPage;

    /**
     * Creates a reader.
     *
     * @param index to jump by, or null to go from header to header
     * @param room the bytes that pages ahead may take
     */
    PageReader(RowGroupReader group, Field leaf, RowRanges wanted, @Nullable OffsetIndex index, long room) {
        this(group, leaf, group.chunk(leaf), wanted, index, room);
        carried = group.carriesPrefixes(leaf) ? Bytes.EMPTY : null;
    }

    /** Creates a reader of a chunk whose metadata may not have been accepted yet. */
    PageReader(
            RowGroupReader group,
            Field leaf,
            ColumnChunk chunk,
            RowRanges wanted,
            @Nullable OffsetIndex index,
            long room) {
        this.group = group;
        this.leaf = leaf;
        this.wanted = wanted;
        this.index = index;
        this.room = room;
        this.chunk = chunk;
        position = chunk.offset();
        offset = position;
        nextReadSize =
                index == null && chunk.totalCompressedSize() <= SMALL_PAGES_READ ? SMALL_PAGES_READ : HEADER_READ;
    }

    /** Returns whether each page says which rows it holds. Otherwise a row can run on into the next page. */
    boolean knowsRows() {
        return index != null || leaf.repetition == 0;
    }

    boolean usesIndex() {
        return index != null;
    }

    boolean hasNext() throws IOException {
        if (ahead.isEmpty()) {
            findNext();
        }
        return !ahead.isEmpty();
    }

    /** Returns the next page, decoded. */
    Page next() throws IOException {
        if (!hasNext()) {
            throw new ParquetReadException("the pages end before the row group's " + group.rows() + " rows");
        }
        Page page = ahead.remove();
        aheadBytes -= page.size();
        if (carried == null) {
            lookAhead(page.size());
        } else if (!page.isDone()) {
            page.carried = carried;
        }
        offset = page.offset;
        group.context.scheduler.join(page);
        carried = page.carried;
        return page;
    }

    @Nullable
    Dictionary dictionary() throws IOException {
        RowGroupReader.Known known = group.known(leaf);
        start();
        Page page = dictionaryPage;
        if (known.dictionary == null && page != null) {
            long dataOffset = offset;
            offset = page.offset;
            group.context.scheduler.join(page);
            offset = dataOffset;
            known.dictionary = page.dictionary;
        }
        return known.dictionary;
    }

    /** Keeps one page ahead, or several if the pages are large enough to be this column's main cost. */
    private void lookAhead(long typicalSize) throws IOException {
        JobScheduler scheduler = group.context.scheduler;
        int most = !scheduler.isParallel() || typicalSize < SMALL_PAGE
                ? 0
                : Math.min(group.context.pagesAhead, typicalSize < MOST_AHEAD_BYTES / 8 ? 1 : scheduler.threads());
        while (ahead.size() < most && aheadBytes + typicalSize <= room && findNext()) {
            if (!ahead.getLast().isDone()) {
                scheduler.submit(ahead.getLast());
            }
        }
    }

    private void start() throws IOException {
        if (started) {
            return;
        }
        started = true;
        if (index == null || (position < index.offset(0) && group.known(leaf).dictionary == null)) {
            Page first = pageAt(position, HEADER_READ, 0);
            if (first.header.type == PageHeader.DICTIONARY) {
                dictionaryPage = first;
                if (group.known(leaf).dictionary == null) {
                    first.gather();
                }
                first.wholeChunk = wanted.rowCount() == group.rows();
                position = first.end();
            }
        }
    }

    private boolean findNext() throws IOException {
        start();
        Page page = index == null ? nextInSequence() : nextByIndex(index);
        if (page != null) {
            page.gather();
            ahead.add(page);
            aheadBytes += page.size();
        }
        return page != null;
    }

    private @Nullable Page nextByIndex(OffsetIndex pages) throws IOException {
        while (nextOrdinal < pages.pages()) {
            int ordinal = nextOrdinal++;
            if (wanted.overlaps(pages.firstRow(ordinal), pages.endRow(ordinal, group.rows()))) {
                int size = pages.size(ordinal);
                Page page = pageAt(pages.offset(ordinal), size <= SMALL_PAGES_READ ? size : HEADER_READ, ordinal);
                if (!page.header.isData()) {
                    throw new ParquetReadException("the offset index points at a page that holds no rows");
                }
                page.firstRow = pages.firstRow(ordinal);
                page.endRow = pages.endRow(ordinal, group.rows());
                return page;
            }
        }
        return null;
    }

    /** The values end a chunk, not its size, which old writers understated. */
    private @Nullable Page nextInSequence() throws IOException {
        while (valuesPassed < (knowsRows() ? wanted.end() : chunk.numValues())) {
            Page page = pageAt(position, nextReadSize, nextOrdinal++);
            position = page.end();
            nextReadSize = page.header.compressedPageSize < SMALL_PAGE ? SMALL_PAGES_READ : HEADER_READ;
            if (page.header.type == PageHeader.DICTIONARY) {
                throw new ParquetReadException("a dictionary page stands after the first page");
            }
            long before = valuesPassed;
            valuesPassed += page.header.isData() ? page.header.numValues : 0;
            if (valuesPassed > chunk.numValues()) {
                throw new ParquetReadException("the pages hold more than the chunk's " + chunk.numValues() + " values");
            }
            if (knowsRows()) {
                page.firstRow = before;
                page.endRow = valuesPassed;
            }
            if ((knowsRows() && carried == null) ? wanted.overlaps(before, valuesPassed) : valuesPassed > before) {
                return page;
            }
        }
        return null;
    }

    /** Reads the header of a page, whose ordinal counts data pages. */
    Page pageAt(long at, int ordinal) throws IOException {
        return pageAt(at, HEADER_READ, ordinal);
    }

    private Page pageAt(long at, int readSize, int ordinal) throws IOException {
        offset = at;
        Page decoded = wanted.isEmpty() ? null : group.takeKept(leaf, at);
        if (decoded != null) {
            return decoded;
        }
        FileBytes file = group.file;
        long inChunk = chunk.offset() + Math.min(chunk.totalCompressedSize(), file.length) - at;
        long rest = Math.max(inChunk, HEADER_READ);
        for (long least = 1; ; ) {
            if (!slice.covers(at, least)) {
                slice = group.ranges.take(at, least, Math.max(readSize, HEADER_READ), index == null ? room : 0, rest);
            }
            long available = slice.end() - at;
            ByteSource in = slice.source(at, available);
            try {
                int start = in.position();
                PageHeader header =
                        PageHeader.read(new ThriftReader(chunk.encrypted() ? decryptHeader(in, at, ordinal) : in));
                int part = header.type == PageHeader.DICTIONARY
                        ? FooterSeal.DICTIONARY_HEADER
                        : FooterSeal.FIRST_DATA_HEADER + ordinal;
                group.verify(leaf, part, in.array(), start, in.position() - start);
                return new Page(group, leaf, header, ordinal, at, slice.end() - in.remaining(), slice);
            } catch (ByteSource.EndOfBytes longerHeader) {
                if (slice.end() == file.length) {
                    throw longerHeader;
                }
                Transcoder.checkSize(available, group.config.maxPageBytes() / 4);
                least = 4 * available;
            }
        }
    }

    private ByteSource decryptHeader(ByteSource in, long at, int ordinal) {
        Part module = at == chunk.dictionaryPageOffset() ? Part.DICTIONARY_PAGE_HEADER : Part.DATA_PAGE_HEADER;
        return Objects.requireNonNull(group.known(leaf).cipher).decrypt(module, ordinal, in);
    }
}
