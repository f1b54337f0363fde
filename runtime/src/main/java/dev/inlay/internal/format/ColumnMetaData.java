package dev.inlay.internal.format;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.internal.thrift.WireType;
import dev.inlay.metadata.PhysicalType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The format's ColumnMetaData. Enums stay numbers, so that unknown ones survive. An offset of 0 stands for none. */
public final class ColumnMetaData {
    private static final String TYPES = "iI..iii...irRii";

    public int type;
    /** A bit for each encoding's number. */
    long encodings;

    public int codec;
    public long numValues;
    public long totalUncompressedSize;
    public long totalCompressedSize;
    public long dataPageOffset;
    public long dictionaryPageOffset;
    public @Nullable StatisticsStruct statistics;
    public final List<PageEncodingStats> encodingStats = new ArrayList<>(2);
    long bloomFilterOffset;
    long bloomFilterLength;

    /** The type is the schema's, which stands unless the footer states another. */
    public ColumnMetaData(PhysicalType type) {
        this.type = SchemaFormat.id(type);
    }

    public void addEncoding(int id) {
        encodings |= id >= 0 && id < Long.SIZE ? 1L << id : 0;
    }

    /** The path is skipped, since the schema has it. */
    void read(ThriftReader in) {
        for (int field = in.firstField(TYPES); field != ThriftReader.STOP; field = in.nextField(field, TYPES)) {
            switch (field) {
                case 1 -> type = (int) in.readLong();
                case 2 -> {
                    for (int left = in.beginList(); left > 0; left--) {
                        addEncoding(in.readIntOr(-1));
                    }
                }
                case 4 -> codec = (int) in.readLong();
                case 5 -> numValues = in.readLong();
                case 6 -> totalUncompressedSize = in.readLong();
                case 7 -> totalCompressedSize = in.readLong();
                case 9 -> dataPageOffset = in.readLong();
                case 11 -> dictionaryPageOffset = in.readLong();
                case 12 -> statistics = new StatisticsStruct(in);
                case 13 -> {
                    for (int left = in.beginList(); left > 0; left--) {
                        encodingStats.add(PageEncodingStats.read(in));
                    }
                }
                case 14 -> bloomFilterOffset = in.readLong();
                case 15 -> bloomFilterLength = in.readLong();
                default -> in.skip();
            }
        }
        // No page starts inside the opening magic.
        dictionaryPageOffset = dictionaryPageOffset < Integer.BYTES ? 0 : dictionaryPageOffset;
    }

    byte[] toBytes(List<String> pathInSchema) {
        ByteSink sink = new ByteSink();
        ThriftWriter out = new ThriftWriter(sink).i32(1, type).list(2, WireType.I32, Long.bitCount(encodings));
        for (long left = encodings; left != 0; left &= left - 1) {
            out.element(Long.numberOfTrailingZeros(left));
        }
        out.list(3, WireType.BINARY, pathInSchema.size());
        for (String name : pathInSchema) {
            out.element(name);
        }
        out.i32(4, codec).i64(5, numValues);
        out.i64(6, totalUncompressedSize).i64(7, totalCompressedSize).i64(9, dataPageOffset);
        if (dictionaryPageOffset > 0) {
            out.i64(11, dictionaryPageOffset);
        }
        if (statistics != null) {
            statistics.write(out.struct(12));
        }
        if (!encodingStats.isEmpty()) {
            out.list(13, WireType.STRUCT, encodingStats.size());
        }
        for (PageEncodingStats stats : encodingStats) {
            stats.write(out.structElement());
        }
        if (bloomFilterOffset > 0) {
            out.i64(14, bloomFilterOffset).i32(15, (int) bloomFilterLength);
        }
        out.end();
        return sink.toByteArray();
    }

    /** Returns where the first page starts. Writers leave out offsets, or set them to 0, so it is the lowest positive one. */
    long offset() {
        boolean dictionaryFirst =
                dictionaryPageOffset > 0 && (dataPageOffset <= 0 || dictionaryPageOffset < dataPageOffset);
        return dictionaryFirst ? dictionaryPageOffset : dataPageOffset;
    }

    /** How many pages have one type and encoding. A number that is missing or garbled is -1. */
    public record PageEncodingStats(int pageType, int encoding, int count) {
        static PageEncodingStats read(ThriftReader in) {
            int pageType = -1;
            int encoding = -1;
            int count = 0;
            for (int field = in.firstField(); field != ThriftReader.STOP; field = in.nextField(field)) {
                switch (field) {
                    case 1 -> pageType = in.readIntOr(-1);
                    case 2 -> encoding = in.readIntOr(-1);
                    case 3 -> count = in.readIntOr(-1);
                    default -> in.skip();
                }
            }
            return new PageEncodingStats(pageType, encoding, count);
        }

        void write(ThriftWriter out) {
            out.i32(1, pageType).i32(2, encoding).i32(3, count).end();
        }
    }
}
