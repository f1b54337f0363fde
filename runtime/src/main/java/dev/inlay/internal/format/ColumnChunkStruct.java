package dev.inlay.internal.format;

import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;

/** The format's ColumnChunk, whose {@link ColumnMetaData} is given apart. An offset of 0 stands for none. */
final class ColumnChunkStruct {
    private static final String TYPES = "s..iiii";

    String filePath = "";
    long offsetIndexOffset;
    long offsetIndexLength;
    long columnIndexOffset;
    long columnIndexLength;
    /** Whether there is crypto_metadata or encrypted_column_metadata. */
    boolean encrypted;

    void read(ThriftReader in, ColumnMetaData metaData) {
        for (int field = in.firstField(TYPES); field != ThriftReader.STOP; field = in.nextField(field, TYPES)) {
            switch (field) {
                case 1 -> filePath = in.readString();
                case 3 -> metaData.read(in);
                case 4 -> offsetIndexOffset = in.readLong();
                case 5 -> offsetIndexLength = in.readLong();
                case 6 -> columnIndexOffset = in.readLong();
                case 7 -> columnIndexLength = in.readLong();
                case 8, 9 -> {
                    encrypted = true;
                    in.skip();
                }
                default -> in.skip();
            }
        }
    }

    /** The deprecated file_offset is required, and so is written as 0. */
    void write(ThriftWriter out, byte[] metaData) {
        out.i64(2, 0).struct(3, metaData);
        if (offsetIndexLength > 0) {
            out.i64(4, offsetIndexOffset).i32(5, (int) offsetIndexLength);
        }
        if (columnIndexLength > 0) {
            out.i64(6, columnIndexOffset).i32(7, (int) columnIndexLength);
        }
        out.end();
    }
}
