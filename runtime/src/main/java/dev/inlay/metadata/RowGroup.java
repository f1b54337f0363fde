package dev.inlay.metadata;

import java.util.List;

/** A run of rows, stored column by column. */
public interface RowGroup {
    /** Returns the number of rows. */
    long numRows();

    /** Returns the size of all its pages before compression. */
    long totalByteSize();

    /** Returns one chunk for each leaf column, in schema order. */
    List<ColumnChunk> columns();
}
