package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.metadata.Encoding;

/** The header of a page of any type. */
public final class PageHeader {
    public static final int DATA = 0;
    public static final int DICTIONARY = 2;
    public static final int DATA_V2 = 3;

    // The types of the fields that decoding can do without.
    private static final String HEADER = "...ir.rr";
    private static final String DETAIL = "......b";

    public int type = -1;
    public int uncompressedSize = -1;
    public int compressedSize = -1;
    public boolean hasCrc;
    public int crc;
    /** The number of levels in a data page, or of entries in a dictionary. */
    public int valueCount = -1;

    public int encoding;
    public int definitionEncoding = Encoding.RLE.id();
    public int repetitionEncoding = Encoding.RLE.id();
    // Only in a V2 page.
    public int nullCount;
    public int rowCount = -1;
    public int definitionBytes;
    public int repetitionBytes;
    public boolean isCompressed = true;

    public static PageHeader read(ThriftReader in) {
        PageHeader header = new PageHeader();
        int detail = 0;
        for (int field = in.firstField(HEADER); field != ThriftReader.STOP; field = in.nextField(field, HEADER)) {
            switch (field) {
                case 1 -> header.type = in.readInt();
                case 2 -> header.uncompressedSize = in.readInt();
                case 3 -> header.compressedSize = in.readInt();
                case 4 -> {
                    header.hasCrc = true;
                    header.crc = (int) in.readLong();
                }
                case 5, 7, 8 -> {
                    detail = field;
                    header.readDetail(in, field - 5);
                }
                default -> in.skip();
            }
        }
        boolean known = header.type == DATA || header.type == DICTIONARY || header.type == DATA_V2;
        boolean consistent =
                known ? detail == header.type + 5 && header.valueCount >= 0 : detail == 0 && header.type > 0;
        if (!consistent || header.uncompressedSize < 0 || header.compressedSize < 0) {
            throw new ParquetReadException(
                    "a page header lacks its type, sizes or count, or they contradict each other");
        }
        return header;
    }

    private void readDetail(ThriftReader in, int pageType) {
        for (int field = in.firstField(DETAIL); field != ThriftReader.STOP; field = in.nextField(field, DETAIL)) {
            if (field == 1) {
                valueCount = in.readInt();
            } else if (pageType == DATA_V2) {
                readV2Field(in, field);
            } else if (field == 2) {
                encoding = in.readInt();
            } else if (field == 3 && pageType == DATA) {
                definitionEncoding = in.readInt();
            } else if (field == 4 && pageType == DATA) {
                repetitionEncoding = in.readInt();
            } else {
                in.skip();
            }
        }
    }

    private void readV2Field(ThriftReader in, int field) {
        switch (field) {
            case 2 -> nullCount = in.readIntOr(0);
            case 3 -> rowCount = in.readIntOr(-1);
            case 4 -> encoding = in.readInt();
            case 5 -> definitionBytes = in.readInt();
            case 6 -> repetitionBytes = in.readInt();
            case 7 -> isCompressed = in.readBoolean();
            default -> in.skip();
        }
    }

    public boolean isData() {
        return type == DATA || type == DATA_V2;
    }

    public void write(ByteSink sink) {
        ThriftWriter out = new ThriftWriter(sink);
        out.i32(1, type).i32(2, uncompressedSize).i32(3, compressedSize).i32(4, crc);
        out.struct(type + 5).i32(1, valueCount);
        if (type == DATA_V2) {
            out.i32(2, nullCount)
                    .i32(3, rowCount)
                    .i32(4, encoding)
                    .i32(5, definitionBytes)
                    .i32(6, repetitionBytes);
        } else if (type == DATA) {
            out.i32(2, encoding).i32(3, definitionEncoding).i32(4, repetitionEncoding);
        } else {
            out.i32(2, encoding);
        }
        out.end().end();
    }
}
