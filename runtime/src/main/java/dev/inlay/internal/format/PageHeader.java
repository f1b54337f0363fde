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
    private static final String V2 = "......b";

    public int type = -1;
    public int uncompressedPageSize = -1;
    public int compressedPageSize = -1;
    public boolean hasCrc;
    public int crc;
    /** The number of levels in a data page, or of entries in a dictionary. */
    public int numValues = -1;

    public int encoding;
    public int definitionLevelEncoding = Encoding.RLE.id();
    public int repetitionLevelEncoding = Encoding.RLE.id();
    // Only in a V2 page.
    public int numNulls;
    public int numRows = -1;
    public int definitionLevelsByteLength;
    public int repetitionLevelsByteLength;
    public boolean isCompressed = true;

    public static PageHeader read(ThriftReader in) {
        PageHeader header = new PageHeader();
        int detailType = -1;
        for (int field = in.firstField(HEADER); field != ThriftReader.STOP; field = in.nextField(field, HEADER)) {
            switch (field) {
                case 1 -> header.type = in.readInt();
                case 2 -> header.uncompressedPageSize = in.readInt();
                case 3 -> header.compressedPageSize = in.readInt();
                case 4 -> {
                    header.hasCrc = true;
                    header.crc = (int) in.readLong();
                }
                case 5 -> detailType = header.readDataPageHeader(in);
                case 7 -> detailType = header.readDictionaryPageHeader(in);
                case 8 -> detailType = header.readDataPageHeaderV2(in);
                default -> in.skip();
            }
        }
        boolean known = header.type == DATA || header.type == DICTIONARY || header.type == DATA_V2;
        boolean consistent =
                known ? detailType == header.type && header.numValues >= 0 : detailType < 0 && header.type > 0;
        if (!consistent || header.uncompressedPageSize < 0 || header.compressedPageSize < 0) {
            throw new ParquetReadException(
                    "a page header lacks its type, sizes or count, or they contradict each other");
        }
        return header;
    }

    /** This and the next two return the type of page that their struct belongs to. */
    private int readDataPageHeader(ThriftReader in) {
        for (int field = in.firstField(); field != ThriftReader.STOP; field = in.nextField(field)) {
            switch (field) {
                case 1 -> numValues = in.readInt();
                case 2 -> encoding = in.readInt();
                case 3 -> definitionLevelEncoding = in.readInt();
                case 4 -> repetitionLevelEncoding = in.readInt();
                default -> in.skip();
            }
        }
        return DATA;
    }

    private int readDictionaryPageHeader(ThriftReader in) {
        for (int field = in.firstField(); field != ThriftReader.STOP; field = in.nextField(field)) {
            switch (field) {
                case 1 -> numValues = in.readInt();
                case 2 -> encoding = in.readInt();
                default -> in.skip();
            }
        }
        return DICTIONARY;
    }

    private int readDataPageHeaderV2(ThriftReader in) {
        for (int field = in.firstField(V2); field != ThriftReader.STOP; field = in.nextField(field, V2)) {
            switch (field) {
                case 1 -> numValues = in.readInt();
                case 2 -> numNulls = in.readIntOr(0);
                case 3 -> numRows = in.readIntOr(-1);
                case 4 -> encoding = in.readInt();
                case 5 -> definitionLevelsByteLength = in.readInt();
                case 6 -> repetitionLevelsByteLength = in.readInt();
                case 7 -> isCompressed = in.readBoolean();
                default -> in.skip();
            }
        }
        return DATA_V2;
    }

    public boolean isData() {
        return type == DATA || type == DATA_V2;
    }

    public void write(ByteSink sink) {
        ThriftWriter out = new ThriftWriter(sink);
        out.i32(1, type).i32(2, uncompressedPageSize).i32(3, compressedPageSize).i32(4, crc);
        switch (type) {
            case DATA -> {
                out.struct(5).i32(1, numValues).i32(2, encoding);
                out.i32(3, definitionLevelEncoding).i32(4, repetitionLevelEncoding);
            }
            case DICTIONARY -> out.struct(7).i32(1, numValues).i32(2, encoding);
            case DATA_V2 -> {
                out.struct(8).i32(1, numValues).i32(2, numNulls).i32(3, numRows);
                out.i32(4, encoding).i32(5, definitionLevelsByteLength).i32(6, repetitionLevelsByteLength);
            }
            default -> throw new IllegalStateException("A page of type " + type + " cannot be written");
        }
        out.end().end();
    }
}
