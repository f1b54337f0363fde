package dev.inlay.internal.read;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.BloomFilter;
import dev.inlay.internal.format.ColumnIndex;
import dev.inlay.internal.format.FooterSeal;
import dev.inlay.internal.format.ModuleCipher;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.format.XxHash64;
import dev.inlay.internal.value.Key;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.ByteRange;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.Statistics;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Compares all that a file states about one chunk with its values, whether or not a read would believe it. */
public final class ChunkCheck {
    private static final int MOST_ROWS = 4096;
    private static final int BATCH_BYTES = 1 << 20;

    private final RowGroupReader group;
    private final Field leaf;
    private final ValueType type;
    private final ColumnChunk chunk;
    private @Nullable OffsetIndex pages;
    private @Nullable ColumnIndex bounds;
    private @Nullable ByteSource bloom;

    public ChunkCheck(RowGroupReader group, Field leaf) {
        this.group = group;
        this.leaf = leaf;
        type = leaf.type();
        chunk = group.chunk(leaf);
    }

    /** Throws at the first disagreement. */
    public void run() throws IOException {
        try {
            readIndexes();
        } catch (ParquetReadException fault) {
            throw group.locate(leaf, -1, fault);
        }
        ColumnCursor cursor = new ColumnCursor(group, leaf, RowRanges.all(group.rows()), 0);
        LeafDecoder decoder = new LeafDecoder();
        LeafBatch batch = new LeafBatch(leaf);
        long rowBytes = Math.max(1, chunk.totalUncompressedSize() / group.rows());
        long step = Math.max(1, Math.min(MOST_ROWS, BATCH_BYTES / rowBytes));
        Claim whole = new Claim("the statistics", chunk.statistics(), true);
        long row = 0;
        for (int page = 0; row < group.rows(); page++) {
            long end = pages == null ? group.rows() : pages.endRow(page, group.rows());
            Statistics stated = bounds == null ? null : bounds.pages().get(page);
            Claim part = new Claim("the column index at page " + page, stated, group.hasKnownOrder(leaf));
            for (; row < end; row += Math.min(step, end - row)) {
                cursor.read(new RowSelection(row, Math.min(step, end - row)), decoder, batch);
                compare(batch, whole, part);
            }
            part.finish();
            part.require(
                    stated == null || stated.minValue() != null || part.values == 0,
                    "a page has values, but is marked as all null");
        }
        whole.finish();
    }

    private void readIndexes() throws IOException {
        ByteRange offsets = chunk.offsetIndex();
        ByteRange columns = chunk.columnIndex();
        ByteRange filter = chunk.bloomFilter();
        if (offsets != null) {
            OffsetIndex index = OffsetIndex.read(group.index(leaf, FooterSeal.OFFSET_INDEX, offsets), group.rows());
            new PageAudit(group, leaf).prove(index);
            pages = index;
            if (columns != null) {
                bounds = ColumnIndex.read(group.index(leaf, FooterSeal.COLUMN_INDEX, columns), index.pages());
            }
        }
        ModuleCipher cipher = group.known(leaf).cipher;
        if (filter != null && type.kind != Kind.BOOLEAN && cipher != null) {
            bloom = BloomProbe.decrypt(group.file, filter, cipher, group.config.maxFooterBytes());
        } else if (filter != null && type.kind != Kind.BOOLEAN) {
            ByteRange bits = BloomProbe.bitsByHeader(group.file, filter);
            if (bits == null || bits.length() == 0 || bits.length() > group.config.maxFooterBytes()) {
                throw new ParquetReadException("the bloom filter is malformed, too large or of an unknown kind");
            }
            bloom = group.file.read(bits.offset(), bits.length());
        }
    }

    private void compare(LeafBatch batch, Claim whole, Claim part) {
        for (int slot = 0; slot < batch.slots; slot++) {
            int index = batch.index(slot);
            Key value = null;
            if (index != batch.source.size()) {
                long bits = type.isNumber() ? batch.source.bits(index) : 0;
                value = type.isNumber()
                        ? Key.of(type.order.key(bits))
                        : Key.of(((BinaryVector) batch.source).copy(index));
                probe(value, bits);
            }
            whole.add(value);
            part.add(value);
        }
    }

    /** Statistics and bloom filters describe what is stored, which a corrected value no longer is. */
    private boolean mayBeCorrected(Key value) {
        return type.repair != null && !type.repair.refuses() && type.repair.hides(type, value);
    }

    private void probe(Key value, long bits) {
        ByteSource filter = bloom;
        // Writers differ on which NaN they hash, and no filter looks one up.
        if (filter != null && !type.order.isNaN(value.number) && !mayBeCorrected(value)) {
            long hash =
                    type.isNumber() ? XxHash64.hash(bits, type.width) : XxHash64.hash(value.bytes, 0, value.length());
            int block = filter.position() + BloomFilter.blockOffset(hash, filter.remaining());
            if (!BloomFilter.mightContain(filter.array(), block, hash)) {
                throw group.locate(leaf, -1, new ParquetReadException("the bloom filter lacks one of the values"));
            }
        }
    }

    /** Statistics, and a count of the values that they describe. */
    private final class Claim {
        private final String place;
        private final @Nullable Statistics stated;
        private final @Nullable Key min;
        private final @Nullable Key max;
        private long values;
        private long nulls;
        private long nans;

        Claim(String place, @Nullable Statistics stated, boolean knownOrder) {
            this.place = place;
            this.stated = stated;
            min = stated == null || !knownOrder ? null : Key.ofBound(type, stated.minValue());
            max = stated == null || !knownOrder ? null : Key.ofBound(type, stated.maxValue());
        }

        void add(@Nullable Key value) {
            if (value == null) {
                nulls++;
                return;
            }
            values++;
            if (type.order.isNaN(value.number)) {
                nans++;
            } else if (!mayBeCorrected(value)) {
                require(min == null || min.compareTo(value, type.order) <= 0, "a value lies below the minimum");
                require(max == null || max.compareTo(value, type.order) >= 0, "a value lies above the maximum");
            }
        }

        void finish() {
            if (stated != null) {
                // Writers disagree on whether a null list counts as a null of the leaves in it.
                requireCount(leaf.repetition > 0 ? null : stated.nullCount(), nulls, "null");
                requireCount(stated.nanCount(), nans, "NaN");
            }
        }

        private void requireCount(@Nullable Long claimed, long found, String what) {
            require(
                    claimed == null || claimed == found,
                    "the " + what + " count is " + claimed + ", but should be " + found);
        }

        void require(boolean holds, String otherwise) {
            if (!holds) {
                throw group.locate(
                        leaf,
                        -1,
                        new ParquetReadException("in " + place + ", " + otherwise
                                + "; rewrite the file, or read it with ReaderConfig.ignoreStatistics"));
            }
        }
    }
}
