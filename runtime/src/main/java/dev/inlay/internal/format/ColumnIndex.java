package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.internal.thrift.WireType;
import dev.inlay.metadata.Statistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The statistics of each data page of a chunk. A page without bounds holds only nulls.
 *
 * @param pages the statistics, in the order of the offset index
 * @param boundaryOrder whether the bounds rise or fall from page to page
 */
public record ColumnIndex(List<Statistics> pages, int boundaryOrder) {
    public static final int UNORDERED = 0;
    public static final int ASCENDING = 1;
    public static final int DESCENDING = 2;

    private static final String TYPES = "BSSiI..I";

    /** Reads an index that must describe this many pages. */
    public static ColumnIndex read(ThriftReader in, int count) {
        boolean[] nullPages = null;
        byte[][] minValues = null;
        byte[][] maxValues = null;
        int boundaryOrder = UNORDERED;
        @Nullable Long[] nullCounts = new Long[count];
        @Nullable Long[] nanCounts = new Long[count];
        for (int field = in.firstField(TYPES); field != ThriftReader.STOP; field = in.nextField(field, TYPES)) {
            switch (field) {
                case 1 -> {
                    nullPages = new boolean[beginList(in, count)];
                    for (int page = 0; page < count; page++) {
                        nullPages[page] = in.readBooleanElement();
                    }
                }
                case 2 -> minValues = readBounds(in, count);
                case 3 -> maxValues = readBounds(in, count);
                case 4 -> boundaryOrder = in.readIntOr(UNORDERED);
                case 5 -> readCounts(in, nullCounts);
                case 8 -> readCounts(in, nanCounts);
                default -> in.skip();
            }
        }
        if (nullPages == null || minValues == null || maxValues == null) {
            throw new ParquetReadException("the column index lacks its bounds");
        }
        List<Statistics> pages = new ArrayList<>(count);
        for (int page = 0; page < count; page++) {
            byte[] min = nullPages[page] ? null : minValues[page];
            byte[] max = nullPages[page] ? null : maxValues[page];
            pages.add(new ValueStatistics(min, max, nullCounts[page], nanCounts[page], false, false));
        }
        return new ColumnIndex(pages, boundaryOrder);
    }

    private static int beginList(ThriftReader in, int count) {
        if (in.beginList() != count) {
            throw new ParquetReadException("the column index and the offset index disagree on the number of pages");
        }
        return count;
    }

    private static byte[][] readBounds(ThriftReader in, int count) {
        byte[][] bounds = new byte[beginList(in, count)][];
        for (int page = 0; page < count; page++) {
            bounds[page] = in.readBinary();
        }
        return bounds;
    }

    private static void readCounts(ThriftReader in, @Nullable Long[] counts) {
        beginList(in, counts.length);
        for (int page = 0; page < counts.length; page++) {
            counts[page] = StatisticsStruct.count(in.readLong());
        }
    }

    /** Encodes an index whose pages all count their nulls. */
    public byte[] toBytes() {
        ByteSink sink = new ByteSink();
        ThriftWriter out = new ThriftWriter(sink).list(1, WireType.BOOL, pages.size());
        for (Statistics page : pages) {
            out.element(page.minValue() == null);
        }
        out.list(2, WireType.BINARY, pages.size());
        for (Statistics page : pages) {
            out.element(Objects.requireNonNullElse(page.minValue(), Bytes.EMPTY));
        }
        out.list(3, WireType.BINARY, pages.size());
        for (Statistics page : pages) {
            out.element(Objects.requireNonNullElse(page.maxValue(), Bytes.EMPTY));
        }
        out.i32(4, boundaryOrder).list(5, WireType.I64, pages.size());
        for (Statistics page : pages) {
            out.element(Objects.requireNonNull(page.nullCount()));
        }
        if (pages.get(0).nanCount() != null) {
            out.list(8, WireType.I64, pages.size());
            for (Statistics page : pages) {
                out.element(Objects.requireNonNull(page.nanCount()));
            }
        }
        out.end();
        return sink.toByteArray();
    }
}
