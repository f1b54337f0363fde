package dev.inlay.metadata;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pages of one column in one row group. */
public interface ColumnChunk {
    /** Returns the names from the root to the column, wrappers of lists and maps included. */
    List<String> path();

    /** Returns the physical type. */
    PhysicalType type();

    /** Returns the codec, or null if Inlay does not know it. */
    @Nullable
    CompressionCodec codec();

    /** Returns the codec's number in the format. */
    int codecId();

    /** Returns the encodings of its values and levels, less any that Inlay does not know. */
    Set<Encoding> encodings();

    /** Returns how many data pages have each encoding; empty if the writer did not say. */
    Map<Encoding, Integer> dataPages();

    /** Returns the number of values, with nulls and empty lists. */
    long numValues();

    /** Returns the size of its pages and their headers before compression. */
    long totalUncompressedSize();

    /** Returns the size of its pages and their headers in the file. */
    long totalCompressedSize();

    /** Returns where its first page starts. */
    long offset();

    /** Returns where its first data page starts. */
    long dataPageOffset();

    /** Returns where its dictionary page starts; 0 if there is none or the writer did not say. */
    long dictionaryPageOffset();

    /** Returns its bounds and counts. */
    @Nullable
    Statistics statistics();

    /** Returns the stated lower bound as a row's {@code getValue} would give it, or null if that is no such value. */
    @Nullable
    Object min();

    /** Returns the stated upper bound, as {@link #min} does the lower. */
    @Nullable
    Object max();

    /** Returns where the bounds of its pages are. */
    @Nullable
    ByteRange columnIndex();

    /** Returns where the places of its pages are. */
    @Nullable
    ByteRange offsetIndex();

    /** Returns where its bloom filter is; the length is 0 if the writer did not say. */
    @Nullable
    ByteRange bloomFilter();

    /** Returns whether its pages are encrypted. */
    boolean encrypted();

    /** Returns the other file that holds its pages, as in a {@code _metadata} summary. */
    @Nullable
    String filePath();
}
