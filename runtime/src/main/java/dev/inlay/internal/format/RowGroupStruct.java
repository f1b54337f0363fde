package dev.inlay.internal.format;

import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.internal.thrift.WireType;

/** The format's RowGroup. Its columns are read and written one at a time, since a wide file has very many. */
final class RowGroupStruct {
    private static final String TYPES = "Rii";

    /** Where each column starts in the footer's bytes, and where the last one ends. */
    int[] columnStarts = {0};

    long totalByteSize;
    long numRows = -1;
    long fileOffset;
    long totalCompressedSize;
    /** The place that encrypted chunks are bound to, or -1 if it is not stated. */
    int ordinal = -1;

    /** The offset and the compressed size are skipped: writers get them wrong, and the columns have them. */
    RowGroupStruct read(ThriftReader in) {
        for (int field = in.firstField(TYPES); field != ThriftReader.STOP; field = in.nextField(field, TYPES)) {
            switch (field) {
                case 1 -> columnStarts = in.skipList();
                case 2 -> totalByteSize = in.readLong();
                case 3 -> numRows = in.readLong();
                case 7 -> ordinal = in.readIntOr(-1);
                default -> in.skip();
            }
        }
        return this;
    }

    /** Opens the struct. Its columns must follow. */
    void writeStart(ThriftWriter out, int columns) {
        out.structElement().list(1, WireType.STRUCT, columns);
    }

    void writeEnd(ThriftWriter out) {
        out.i64(2, totalByteSize).i64(3, numRows);
        out.i64(5, fileOffset).i64(6, totalCompressedSize);
        if (ordinal >= 0) {
            out.i16(7, ordinal);
        }
        out.end();
    }
}
