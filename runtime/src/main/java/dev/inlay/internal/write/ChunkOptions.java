package dev.inlay.internal.write;

import dev.inlay.metadata.CompressionCodec;
import dev.inlay.metadata.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * How the chunks of one column are written.
 *
 * @param encoding the encoding of the values, or null for a dictionary where it pays and PLAIN elsewhere
 * @param bloomFalsePositives the bloom filter's rate of false positives, or 0 for no filter
 */
public record ChunkOptions(
        CompressionCodec codec,
        int level,
        @Nullable Encoding encoding,
        double bloomFalsePositives,
        int pageBytes,
        int pageRows,
        int dictionaryBytes,
        boolean pagesV2) {}
