package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.internal.thrift.WireType;
import java.util.Arrays;

/** Where each data page of a chunk is, and the row that it starts with. */
public final class OffsetIndex {
    private final long[] offsets;
    private final long[] firstRows;
    private final int[] sizes;

    public OffsetIndex(int pages) {
        offsets = new long[pages];
        firstRows = new long[pages];
        sizes = new int[pages];
    }

    /** Reads an index, and checks that its pages follow each other within a row group of this many rows. */
    public static OffsetIndex read(ThriftReader in, long rows) {
        OffsetIndex index = new OffsetIndex(0);
        for (int field = in.firstField(); field != ThriftReader.STOP; field = in.nextField(field)) {
            if (field == 1) {
                index = new OffsetIndex(in.beginList());
                for (int page = 0; page < index.pages(); page++) {
                    index.readLocation(in, page);
                }
            } else {
                in.skip();
            }
        }
        boolean ordered = index.pages() > 0 && index.firstRows[0] == 0 && index.firstRows[index.pages() - 1] <= rows;
        for (int page = 1; page < index.pages(); page++) {
            ordered &=
                    index.firstRows[page] >= index.firstRows[page - 1] && index.offsets[page] > index.offsets[page - 1];
        }
        if (!ordered) {
            throw new ParquetReadException("the pages of the offset index are out of order");
        }
        return index;
    }

    private void readLocation(ThriftReader in, int page) {
        for (int field = in.firstField(); field != ThriftReader.STOP; field = in.nextField(field)) {
            switch (field) {
                case 1 -> offsets[page] = in.readLong();
                case 2 -> sizes[page] = in.readInt();
                case 3 -> firstRows[page] = in.readLong();
                default -> in.skip();
            }
        }
    }

    public void set(int page, long offset, int size, long firstRow) {
        offsets[page] = offset;
        sizes[page] = size;
        firstRows[page] = firstRow;
    }

    public int pages() {
        return offsets.length;
    }

    public long offset(int page) {
        return offsets[page];
    }

    public int size(int page) {
        return sizes[page];
    }

    public long firstRow(int page) {
        return firstRows[page];
    }

    /** Returns the page that holds a row. */
    public int pageOf(long row) {
        int found = Arrays.binarySearch(firstRows, row);
        return found >= 0 ? found : -found - 2;
    }

    /** Returns the row after a page's last, in a row group of this many rows. */
    public long endRow(int page, long rows) {
        return page + 1 < pages() ? firstRows[page + 1] : rows;
    }

    /** Encodes the index for pages that have moved by so many bytes. */
    byte[] toBytes(long shift) {
        ByteSink sink = new ByteSink();
        ThriftWriter out = new ThriftWriter(sink).list(1, WireType.STRUCT, pages());
        for (int page = 0; page < pages(); page++) {
            out.structElement()
                    .i64(1, offsets[page] + shift)
                    .i32(2, sizes[page])
                    .i64(3, firstRows[page])
                    .end();
        }
        out.end();
        return sink.toByteArray();
    }
}
