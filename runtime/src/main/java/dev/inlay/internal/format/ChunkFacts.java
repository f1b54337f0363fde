package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.value.Key;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.ByteRange;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.Statistics;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a reader makes of a chunk's structs. */
record ChunkFacts(
        ValueType valueType,
        List<String> path,
        PhysicalType type,
        int codecId,
        Set<Encoding> encodings,
        Map<Encoding, Integer> dataPages,
        long numValues,
        long totalUncompressedSize,
        long totalCompressedSize,
        long offset,
        long dataPageOffset,
        long dictionaryPageOffset,
        @Nullable Statistics statistics,
        @Nullable ByteRange columnIndex,
        @Nullable ByteRange offsetIndex,
        @Nullable ByteRange bloomFilter,
        boolean encrypted,
        @Nullable String filePath)
        implements ColumnChunk {
    private static final List<CompressionCodec> CODECS = List.of(CompressionCodec.values());

    ChunkFacts(Field leaf, ColumnChunkStruct chunk, ColumnMetaData meta, @Nullable Statistics statistics) {
        this(
                leaf.type(),
                leaf.storedPath,
                SchemaFormat.physicalType(meta.type),
                meta.codec,
                encodings(meta),
                dataPages(meta),
                meta.numValues,
                meta.totalUncompressedSize,
                meta.totalCompressedSize,
                meta.offset(),
                meta.dataPageOffset,
                meta.dictionaryPageOffset,
                statistics,
                range(chunk.columnIndexOffset, chunk.columnIndexLength),
                range(chunk.offsetIndexOffset, chunk.offsetIndexLength),
                range(meta.bloomFilterOffset, meta.bloomFilterLength),
                chunk.encrypted,
                chunk.filePath.isEmpty() ? null : chunk.filePath);
    }

    private static @Nullable ByteRange range(long offset, long length) {
        return offset > 0 ? new ByteRange(offset, length) : null;
    }

    private static Set<Encoding> encodings(ColumnMetaData meta) {
        Set<Encoding> known = EnumSet.noneOf(Encoding.class);
        for (long left = meta.encodings; left != 0; left &= left - 1) {
            Encoding encoding = Encoding.ofId(Long.numberOfTrailingZeros(left));
            if (encoding != null) {
                known.add(encoding);
            }
        }
        return Collections.unmodifiableSet(known);
    }

    /** Counts that leave pages out would mislead, so there are all or none. */
    private static Map<Encoding, Integer> dataPages(ColumnMetaData meta) {
        Map<Encoding, Integer> pages = new HashMap<>();
        for (ColumnMetaData.PageEncodingStats stats : meta.encodingStats) {
            boolean isData = stats.pageType() == PageHeader.DATA || stats.pageType() == PageHeader.DATA_V2;
            Encoding encoding = Encoding.ofId(stats.encoding());
            if (isData && encoding != null) {
                pages.put(encoding, pages.getOrDefault(encoding, 0) + stats.count());
            } else if (isData || stats.pageType() < 0) {
                return Map.of();
            }
        }
        return Collections.unmodifiableMap(pages);
    }

    @Override
    public @Nullable CompressionCodec codec() {
        return codecId >= 0 && codecId < CODECS.size() ? CODECS.get(codecId) : null;
    }

    @Override
    public @Nullable Object min() {
        return statistics == null ? null : decode(statistics.minValue());
    }

    @Override
    public @Nullable Object max() {
        return statistics == null ? null : decode(statistics.maxValue());
    }

    private @Nullable Object decode(byte @Nullable [] bound) {
        Key key = Key.ofBound(valueType, bound);
        // A number that is corrected as it is read need not bound the corrected values.
        if (bound == null || key == null || (valueType.repair != null && valueType.repair.affects(valueType, key))) {
            return null;
        }
        ByteSink plain = new ByteSink();
        if (valueType.width == 0) {
            plain.writeInt(bound.length);
        }
        plain.write(bound);
        try {
            Vector value = valueType.newVector();
            value.readPlain(plain.source(), 1);
            return valueType.read(value, 0);
        } catch (UnfitValue | ParquetReadException cutShort) {
            // A writer may cut a bound anywhere, even inside a character.
            return null;
        }
    }
}
