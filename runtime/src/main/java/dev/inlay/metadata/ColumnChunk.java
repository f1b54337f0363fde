package dev.inlay.metadata;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The pages of one column in one row group.
 *
 * @param path the names from the root to the column, wrappers of lists and maps included
 * @param type the physical type
 * @param codecId the codec's number in the format; see {@link #codec()}
 * @param encodings the encodings of its values and levels, less any that Inlay does not know
 * @param dataPages how many data pages have each encoding; empty if the writer did not say
 * @param numValues the number of values, with nulls and empty lists
 * @param totalUncompressedSize the size of its pages and their headers before compression
 * @param totalCompressedSize the size of its pages and their headers in the file
 * @param dataPageOffset where its first data page starts
 * @param dictionaryPageOffset where its dictionary page starts; 0 if there is none or the writer did not say
 * @param statistics its bounds and counts
 * @param columnIndex where the bounds of its pages are
 * @param offsetIndex where the places of its pages are
 * @param bloomFilter where its bloom filter is; the length is 0 if the writer did not say
 * @param encrypted whether its pages are encrypted
 * @param filePath the other file that holds its pages, as in a {@code _metadata} summary
 */
public record ColumnChunk(
        List<String> path,
        PhysicalType type,
        int codecId,
        Set<Encoding> encodings,
        Map<Encoding, Integer> dataPages,
        long numValues,
        long totalUncompressedSize,
        long totalCompressedSize,
        long dataPageOffset,
        long dictionaryPageOffset,
        @Nullable Statistics statistics,
        @Nullable ByteRange columnIndex,
        @Nullable ByteRange offsetIndex,
        @Nullable ByteRange bloomFilter,
        boolean encrypted,
        @Nullable String filePath) {
    private static final List<CompressionCodec> CODECS = List.of(CompressionCodec.values());

    /** Returns the codec, or null if Inlay does not know it. */
    public @Nullable CompressionCodec codec() {
        return codecId >= 0 && codecId < CODECS.size() ? CODECS.get(codecId) : null;
    }

    /** Returns where the first page starts. Writers leave out offsets, or set them to 0, so it is the lowest positive one. */
    public long offset() {
        boolean dictionaryFirst =
                dictionaryPageOffset > 0 && (dataPageOffset <= 0 || dictionaryPageOffset < dataPageOffset);
        return dictionaryFirst ? dictionaryPageOffset : dataPageOffset;
    }
}
