package dev.inlay.internal.write;

import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.BloomFilter;
import dev.inlay.internal.format.ChunkSource;
import dev.inlay.internal.format.ColumnIndex;
import dev.inlay.internal.format.ColumnMetaData;
import dev.inlay.internal.format.ColumnMetaData.PageEncodingStats;
import dev.inlay.internal.format.FileOutput;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.format.PageHeader;
import dev.inlay.internal.format.StatisticsStruct;
import dev.inlay.internal.format.XxHash64;
import dev.inlay.internal.value.Key;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.Statistics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The pages of one chunk as they are cut, and what the footer and the page index will say of them. */
public final class EncodedChunk {
    @Nullable
    EncodedPage dictionary;

    private final Field leaf;
    private final ChunkOptions options;
    private final Bounds bounds;
    private final List<EncodedPage> pages = new ArrayList<>();
    private final List<Statistics> pageStatistics = new ArrayList<>();
    private final Map<Encoding, Integer> encodings = new TreeMap<>();
    /** False once a page has values but no bounds, which a column index cannot express. */
    private boolean indexable;

    private byte[] bloomFilter = Bytes.EMPTY;

    EncodedChunk(Field leaf, ChunkOptions options) {
        this.leaf = leaf;
        this.options = options;
        bounds = new Bounds(leaf.type());
        indexable = leaf.type().hasBounds();
    }

    boolean hasPages() {
        return !pages.isEmpty();
    }

    void add(EncodedPage page, Encoding encoding, Bounds pageBounds) {
        Statistics statistics = pageBounds.toStatistics();
        indexable &= statistics.minValue() != null || !pageBounds.hasValues();
        pages.add(page);
        pageStatistics.add(statistics);
        bounds.add(pageBounds);
        encodings.put(encoding, encodings.getOrDefault(encoding, 0) + 1);
    }

    void addBloomFilter(long[] hashes, int count) {
        long[] all = hashes;
        if (bounds.hasNaN()) {
            // An engine for which all NaNs are equal looks for the usual one, whatever bits the stored ones have.
            long infinity = leaf.type().order.infinity;
            all = Arrays.copyOf(hashes, count + 1);
            all[count] = XxHash64.hash(infinity | infinity >>> 1, leaf.type().width);
        }
        bloomFilter = BloomFilter.build(all, all == hashes ? count : count + 1, options.bloomFalsePositives());
    }

    /** Describes the chunk, once its pages are in the store, as if it were the first of a file. */
    public ChunkSource finish(PageStore store) {
        List<EncodedPage> stored = new ArrayList<>(pages);
        ColumnMetaData meta = new ColumnMetaData(leaf.type().physical);
        ChunkSource chunk = new ChunkSource(meta) {
            @Override
            protected void writePages(FileOutput file) throws IOException {
                for (EncodedPage page : stored) {
                    store.writeTo(file, page.address, page.size());
                }
            }
        };
        meta.addEncoding(Encoding.RLE.id());
        int[] headerCrcs = new int[1 + pages.size()];
        meta.dataPageOffset = Integer.BYTES;
        if (dictionary != null) {
            stored.add(0, dictionary);
            meta.addEncoding(Encoding.PLAIN.id());
            headerCrcs[0] = dictionary.headerCrc;
            meta.dictionaryPageOffset = meta.dataPageOffset;
            meta.dataPageOffset += dictionary.size();
            meta.encodingStats.add(new PageEncodingStats(PageHeader.DICTIONARY, Encoding.PLAIN.id(), 1));
        }
        OffsetIndex index = new OffsetIndex(pages.size());
        long offset = meta.dataPageOffset;
        long rows = 0;
        for (int i = 0; i < pages.size(); i++) {
            EncodedPage page = pages.get(i);
            index.set(i, offset, page.size(), rows);
            headerCrcs[1 + i] = page.headerCrc;
            offset += page.size();
            rows += page.header.numRows;
            meta.numValues += page.header.numValues;
        }
        for (EncodedPage page : stored) {
            meta.totalCompressedSize += page.size();
            meta.totalUncompressedSize += page.headerSize + page.header.uncompressedPageSize;
        }
        for (Map.Entry<Encoding, Integer> each : encodings.entrySet()) {
            meta.addEncoding(each.getKey().id());
            meta.encodingStats.add(new PageEncodingStats(
                    pages.get(0).header.type, each.getKey().id(), each.getValue()));
        }
        meta.codec = options.codec().ordinal();
        meta.statistics = new StatisticsStruct(bounds.toStatistics());
        chunk.offsetIndex = index;
        chunk.columnIndex = indexable ? new ColumnIndex(pageStatistics, boundaryOrder()).toBytes() : Bytes.EMPTY;
        chunk.bloomFilter = bloomFilter;
        chunk.headerCrcs = headerCrcs;
        return chunk;
    }

    private int boundaryOrder() {
        boolean ascending = true;
        boolean descending = true;
        for (boolean lower : new boolean[] {true, false}) {
            Key previous = null;
            for (Statistics page : pageStatistics) {
                Key bound = Key.ofBound(leaf.type(), lower ? page.minValue() : page.maxValue());
                int step = bound == null || previous == null ? 0 : bound.compareTo(previous, leaf.type().order);
                ascending &= step >= 0;
                descending &= step <= 0;
                previous = bound == null ? previous : bound;
            }
        }
        return ascending ? ColumnIndex.ASCENDING : descending ? ColumnIndex.DESCENDING : ColumnIndex.UNORDERED;
    }
}
