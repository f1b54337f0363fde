package dev.inlay.internal.write;

import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.BloomFilter;
import dev.inlay.internal.format.ColumnIndex;
import dev.inlay.internal.format.FileOutput;
import dev.inlay.internal.format.FooterWriter;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.format.XxHash64;
import dev.inlay.internal.value.Key;
import dev.inlay.metadata.ByteRange;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.Statistics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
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
    private long start;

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

    public void writePages(PageStore store, FileOutput file) throws IOException {
        start = file.position();
        if (dictionary != null) {
            store.writeTo(file, dictionary.address, dictionary.size());
        }
        for (EncodedPage page : pages) {
            store.writeTo(file, page.address, page.size());
        }
    }

    /** Writes the bloom filter, which belongs between row groups, and hands the rest to the footer. */
    public void writeMetaData(FileOutput file, FooterWriter footer) throws IOException {
        ByteRange bloomRange = bloomFilter.length == 0 ? null : new ByteRange(file.position(), bloomFilter.length);
        if (bloomRange != null) {
            file.write(bloomFilter);
            file.write(BloomFilter.crcs(bloomFilter));
        }
        Set<Encoding> used = new TreeSet<>(encodings.keySet());
        used.add(Encoding.RLE);
        long offset = start;
        long uncompressed = 0;
        int[] headerCrcs = new int[1 + pages.size()];
        if (dictionary != null) {
            used.add(Encoding.PLAIN);
            headerCrcs[0] = dictionary.headerCrc;
            offset += dictionary.size();
            uncompressed += dictionary.headerSize + dictionary.header.uncompressedSize;
        }
        OffsetIndex index = new OffsetIndex(pages.size());
        long rows = 0;
        long entries = 0;
        for (int i = 0; i < pages.size(); i++) {
            EncodedPage page = pages.get(i);
            index.set(i, offset, page.size(), rows);
            headerCrcs[1 + i] = page.headerCrc;
            offset += page.size();
            uncompressed += page.headerSize + page.header.uncompressedSize;
            rows += page.header.rowCount;
            entries += page.header.valueCount;
        }
        ColumnChunk chunk = new ColumnChunk(
                leaf.storedPath,
                leaf.type().physical,
                options.codec().ordinal(),
                used,
                encodings,
                entries,
                uncompressed,
                offset - start,
                index.offset(0),
                dictionary == null ? 0 : start,
                bounds.toStatistics(),
                null,
                null,
                bloomRange,
                false,
                null);
        footer.addChunk(chunk, indexable ? new ColumnIndex(pageStatistics, boundaryOrder()) : null, index, headerCrcs);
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
