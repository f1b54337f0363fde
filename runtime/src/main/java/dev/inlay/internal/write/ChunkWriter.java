package dev.inlay.internal.write;

import dev.inlay.internal.buffer.BufferPool;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.Shredder;
import dev.inlay.internal.encoding.BitPacking;
import dev.inlay.internal.encoding.DenseValues;
import dev.inlay.internal.encoding.RleEncoder;
import dev.inlay.internal.encoding.Transcoder;
import dev.inlay.internal.format.PageHeader;
import dev.inlay.internal.format.XxHash64;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.PhysicalType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the slices of one column into the pages of one chunk. One job at a time uses it. */
public final class ChunkWriter {
    /** Fewer values than this in a whole chunk never pay for a dictionary page. */
    private static final int FEWEST_INDEXED = 24;

    private final Field leaf;
    private final ValueType type;
    private final ChunkOptions options;
    private final PageStore store;
    private final BufferPool buffers;
    private final EncodedChunk chunk;
    private final ByteSink repetition = new ByteSink();
    private final ByteSink definition = new ByteSink();
    private final List<EncodedPage> cut = new ArrayList<>(2);

    /** Null once the chunk has turned to PLAIN. */
    private @Nullable IndexedValues indexed;

    private ByteSink plain = new ByteSink();
    private Bounds bounds;
    private int rows;
    private int entries;
    private int values;
    private long[] hashes = {};
    private int hashCount;
    private boolean finished;

    /** Starts a chunk. {@code onlySlice} is the number of its values if they all come at once, and otherwise -1. */
    public ChunkWriter(Field leaf, ChunkOptions options, PageStore store, int onlySlice) {
        this.leaf = leaf;
        this.options = options;
        this.store = store;
        type = leaf.type();
        buffers = store.context.buffers;
        chunk = new EncodedChunk(leaf, options);
        bounds = new Bounds(type);
        Encoding encoding = options.encoding();
        boolean wanted = encoding == null ? onlySlice < 0 || onlySlice >= FEWEST_INDEXED : encoding.usesDictionary();
        indexed = wanted && type.physical != PhysicalType.BOOLEAN
                ? new IndexedValues(type, options.dictionaryBytes())
                : null;
    }

    /** Adds whole rows, given their levels and values. Pages are cut only here, and so only between rows. */
    public void add(int newRows, Shredder levels, DenseValues slice) {
        boolean huge = slice.hasLonger(Math.max(Bytes.HUGE, options.dictionaryBytes()));
        if (huge && indexed != null) {
            dropDictionary(indexed, true);
        }
        if (huge || rows + newRows > options.pageRows()) {
            cutPage();
        }
        if (indexed != null && !indexed.add(slice)) {
            dropDictionary(indexed, true);
        }
        if (indexed == null) {
            addPlain(slice, huge);
        }
        if (type.isNumber()) {
            bounds.addNumbers(slice.numbers(), slice.count());
        }
        if (leaf.definition > 0) {
            definition.write(levels.definition(), 0, levels.entries());
        }
        if (leaf.repetition > 0) {
            repetition.write(levels.repetition(), 0, levels.entries());
        }
        rows += newRows;
        entries += levels.entries();
        values += slice.count();
        if (indexed != null && hasLost(indexed)) {
            dropDictionary(indexed, indexed.isFull());
        }
        long valueBytes = indexed == null ? plain.size() : 4L * values;
        if (rows >= options.pageRows() || Math.max(valueBytes, entries) >= options.pageBytes()) {
            cutPage();
        }
    }

    private boolean hasLost(IndexedValues page) {
        return page.isFull() || (options.encoding() == null && !chunk.hasPages() && page.willOutgrow());
    }

    private void addPlain(DenseValues slice, boolean huge) {
        if (!type.isNumber()) {
            bounds.addBytes(slice, null, slice.count());
        }
        addHashes(slice);
        if (huge) {
            plain = slice.takePlain();
        } else {
            slice.writePlain(plain);
        }
    }

    private void addHashes(DenseValues source) {
        if (options.bloomFalsePositives() == 0) {
            return;
        }
        hashes = Bytes.ensure(hashes, (long) hashCount + source.count());
        for (int i = 0; i < source.count(); i++) {
            hashes[hashCount++] = type.isNumber()
                    ? XxHash64.hash(source.numbers()[i], type.width)
                    : XxHash64.hash(source.bytes(), source.start(i), source.ends()[i] - source.start(i));
        }
    }

    /** Goes on in PLAIN. The dictionary is written only if a page uses it. */
    private void dropDictionary(IndexedValues page, boolean mayKeep) {
        addHashes(page.dictionary.entries());
        if (chunk.hasPages() || (mayKeep && page.hasPaid()) || (options.encoding() != null && values > 0)) {
            cutPage();
            PageHeader header = new PageHeader();
            header.type = PageHeader.DICTIONARY;
            header.numValues = page.dictionary.size();
            header.encoding = Encoding.PLAIN.id();
            ByteSink entriesInPlain = buffers.take(page.dictionary.plainBytes());
            page.dictionary.entries().writePlain(entriesInPlain);
            chunk.dictionary = seal(header, buffers.take(0), entriesInPlain);
        } else {
            page.writePlain(plain);
            if (!type.isNumber()) {
                page.bound(bounds);
            }
        }
        indexed = null;
    }

    private void cutPage() {
        if (rows == 0) {
            return;
        }
        PageHeader header = new PageHeader();
        header.type = options.pagesV2() ? PageHeader.DATA_V2 : PageHeader.DATA;
        header.numValues = entries;
        header.numNulls = entries - values;
        header.numRows = rows;
        Encoding encoding = indexed != null ? Encoding.RLE_DICTIONARY : plainEncoding();
        header.encoding = encoding.id();
        ByteSink body = encodeValues(encoding);
        ByteSink levels = buffers.take(leaf.definition == 0 ? 0 : body.size() + entries / 4L);
        header.repetitionLevelsByteLength = encodeLevels(repetition, leaf.repetition, levels);
        header.definitionLevelsByteLength = encodeLevels(definition, leaf.definition, levels);
        bounds.nulls = header.numNulls;
        chunk.add(seal(header, levels, body), encoding, bounds);
        bounds = new Bounds(type);
        rows = 0;
        entries = 0;
        values = 0;
    }

    private Encoding plainEncoding() {
        Encoding chosen = options.encoding();
        return chosen == null || chosen.usesDictionary() ? Encoding.PLAIN : chosen;
    }

    private ByteSink encodeValues(Encoding encoding) {
        if (indexed != null) {
            if (!type.isNumber()) {
                indexed.bound(bounds);
            }
            ByteSink indexes = buffers.take(values * (indexed.width() + 1L) / 8 + 16);
            indexed.writeIndexes(indexes);
            return indexes;
        }
        ByteSink filled = plain;
        ByteSink spare = buffers.take((finished || store.frugal) && encoding == Encoding.PLAIN ? 0 : filled.size());
        if (encoding == Encoding.PLAIN && type.physical != PhysicalType.BOOLEAN) {
            plain = spare;
            return filled;
        }
        new Transcoder(type.physical, type.width).encode(encoding, filled, values, spare);
        filled.clear(Bytes.HUGE);
        return spare;
    }

    private int encodeLevels(ByteSink levels, int max, ByteSink out) {
        if (max == 0) {
            return 0;
        }
        if (!options.pagesV2()) {
            out.writeInt(0);
        }
        int start = out.size();
        RleEncoder.encode(levels.array(), entries, BitPacking.width(max), out);
        if (!options.pagesV2()) {
            Bytes.putInt(out.array(), start - Integer.BYTES, out.size() - start);
        }
        levels.resize(0);
        return out.size() - start;
    }

    private EncodedPage seal(PageHeader header, ByteSink levels, ByteSink body) {
        EncodedPage page = new EncodedPage(header, levels, body, options, store);
        cut.add(page);
        store.context.scheduler.submit(page);
        return page;
    }

    /** Cuts the last page. The chunk can be written once the jobs of all its pages have run. */
    public EncodedChunk finish() {
        finished = true;
        if (indexed != null) {
            dropDictionary(indexed, true);
        }
        cutPage();
        buffers.give(plain);
        if (hashCount > 0) {
            chunk.addBloomFilter(hashes, hashCount);
        }
        return chunk;
    }

    /** Moves the pages that were cut since the last call into a list. */
    public void drainPages(List<EncodedPage> into) {
        if (!cut.isEmpty()) {
            into.addAll(cut);
            cut.clear();
        }
    }

    /** Returns the memory that is not yet in a page. */
    public long heldBytes() {
        return (indexed == null ? plain.size() : indexed.heldBytes())
                + repetition.size()
                + definition.size()
                + 8L * hashCount;
    }
}
