package dev.inlay.internal.format;

import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.internal.thrift.WireType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The format's ColumnChunk, whose {@link ColumnMetaData} is given apart. An offset of 0 stands for none. */
final class ColumnChunkStruct {
    // The members of ColumnCryptoMetaData.
    private static final int FOOTER_KEY = 1;
    private static final int COLUMN_KEY = 2;

    private static final String TYPES = "s..iiiirs";

    String filePath = "";
    long offsetIndexOffset;
    long offsetIndexLength;
    long columnIndexOffset;
    long columnIndexLength;
    /** Whether there is crypto_metadata or encrypted_column_metadata. */
    boolean encrypted;
    /** Null for a chunk that has the footer's key. */
    byte @Nullable [] keyMetadata;

    byte @Nullable [] encryptedMetaData;
    /** Only written, and only beside {@link #keyMetadata}. */
    List<String> path = List.of();

    void read(ThriftReader in, ColumnMetaData metaData) {
        for (int field = in.firstField(TYPES); field != ThriftReader.STOP; field = in.nextField(field, TYPES)) {
            switch (field) {
                case 1 -> filePath = in.readString();
                case 3 -> metaData.read(in);
                case 4 -> offsetIndexOffset = in.readLong();
                case 5 -> offsetIndexLength = in.readLong();
                case 6 -> columnIndexOffset = in.readLong();
                case 7 -> columnIndexLength = in.readLong();
                case 8 -> readCryptoMetaData(in);
                case 9 -> {
                    encrypted = true;
                    encryptedMetaData = in.readBinary();
                }
                default -> in.skip();
            }
        }
    }

    private void readCryptoMetaData(ThriftReader in) {
        encrypted = true;
        for (int member = in.firstField(); member != ThriftReader.STOP; member = in.nextField(member)) {
            if (member != COLUMN_KEY) {
                in.skip();
                continue;
            }
            keyMetadata = new byte[0];
            for (int field = in.firstField(); field != ThriftReader.STOP; field = in.nextField(field)) {
                if (field == 2) {
                    keyMetadata = in.readBinary();
                } else {
                    in.skip();
                }
            }
        }
    }

    private void writeCryptoMetaData(ThriftWriter out) {
        if (keyMetadata == null) {
            out.union(8, FOOTER_KEY);
        } else {
            out.struct(8).struct(COLUMN_KEY).list(1, WireType.BINARY, path.size());
            path.forEach(out::element);
            out.binary(2, keyMetadata).end().end();
        }
        if (encryptedMetaData != null) {
            out.binary(9, encryptedMetaData);
        }
    }

    /** The deprecated file_offset is required, and so is written as 0. */
    void write(ThriftWriter out, byte[] metaData) {
        out.i64(2, 0);
        if (metaData.length > 0) {
            out.struct(3, metaData);
        }
        if (offsetIndexLength > 0) {
            out.i64(4, offsetIndexOffset).i32(5, (int) offsetIndexLength);
        }
        if (columnIndexLength > 0) {
            out.i64(6, columnIndexOffset).i32(7, (int) columnIndexLength);
        }
        if (encrypted) {
            writeCryptoMetaData(out);
        }
        out.end();
    }
}
