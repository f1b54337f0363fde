package dev.inlay.metadata;

import java.util.List;

/**
 * A run of rows, stored column by column.
 *
 * @param numRows the number of rows
 * @param totalByteSize the size of all its pages before compression
 * @param columns one chunk for each leaf column, in schema order
 */
public record RowGroup(long numRows, long totalByteSize, List<ColumnChunk> columns) {}
