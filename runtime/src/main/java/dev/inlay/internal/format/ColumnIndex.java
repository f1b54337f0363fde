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
        boolean[] nullPages = new boolean[count];
        byte[][][] bounds = new byte[2][count][];
        @Nullable Long[] nulls = new Long[count];
        @Nullable Long[] nans = new Long[count];
        int required = 0;
        for (int field = in.firstField(TYPES); field != ThriftReader.STOP; field = in.nextField(field, TYPES)) {
            if (field < 1 || (field > 3 && field != 5 && field != 8)) {
                in.skip();
                continue;
            }
            if (in.beginList() != count) {
                throw new ParquetReadException("the column index and the offset index disagree on the number of pages");
            }
            required |= 1 << field;
            for (int page = 0; page < count; page++) {
                switch (field) {
                    case 1 -> nullPages[page] = in.readBooleanElement();
                    case 2, 3 -> bounds[field - 2][page] = in.readBinary();
                    case 5 -> nulls[page] = count(in);
                    default -> nans[page] = count(in);
                }
            }
        }
        if ((required & 0b1110) != 0b1110) {
            throw new ParquetReadException("the column index lacks its bounds");
        }
        List<Statistics> pages = new ArrayList<>(count);
        for (int page = 0; page < count; page++) {
            byte[] min = nullPages[page] ? null : bounds[0][page];
            byte[] max = nullPages[page] ? null : bounds[1][page];
            pages.add(new Statistics(min, max, nulls[page], nans[page], false, false));
        }
        return new ColumnIndex(pages, UNORDERED);
    }

    private static @Nullable Long count(ThriftReader in) {
        long number = in.readLong();
        return number < 0 ? null : number;
    }

    byte[] toBytes() {
        ByteSink sink = new ByteSink();
        ThriftWriter out = new ThriftWriter(sink).list(1, WireType.BOOL, pages.size());
        for (Statistics page : pages) {
            out.element(page.minValue() == null);
        }
        for (int field = 2; field <= 3; field++) {
            out.list(field, WireType.BINARY, pages.size());
            for (Statistics page : pages) {
                out.element(Objects.requireNonNullElse(field == 2 ? page.minValue() : page.maxValue(), Bytes.EMPTY));
            }
        }
        out.i32(4, boundaryOrder);
        for (int field : pages.get(0).nanCount() == null ? new int[] {5} : new int[] {5, 8}) {
            out.list(field, WireType.I64, pages.size());
            for (Statistics page : pages) {
                out.element(Objects.requireNonNull(field == 5 ? page.nullCount() : page.nanCount()));
            }
        }
        out.end();
        return sink.toByteArray();
    }
}
