package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * CRCs of what the format leaves unprotected: the footer, the page index and the page headers. They stand in the field
 * that the format reserves for extensions, at the very end of the footer: other readers skip it, and a tool that
 * rewrites the footer drops it.
 *
 * <p>The payload is little-endian ints and then a mark. For each chunk: the number of its parts, and the CRC of each.
 * Then the length of that table, and the CRC of the footer up to there.
 */
public final class FooterSeal {
    // The parts of a chunk. The headers of its data pages follow in order.
    public static final int COLUMN_INDEX = 0;
    public static final int OFFSET_INDEX = 1;
    public static final int DICTIONARY_HEADER = 2;
    public static final int FIRST_DATA_HEADER = 3;

    /** The header of a binary field with the reserved id, as the format's document on extensions spells it. */
    private static final byte[] FIELD = {0x08, (byte) 0xff, (byte) 0xff, 0x01};

    private static final byte[] MARK = "inlay:footer-crc".getBytes(StandardCharsets.US_ASCII);

    private final byte[] bytes;
    /** Where each chunk's CRCs start. */
    private int[] starts = {};

    private int chunks;

    private FooterSeal(ByteSource table) {
        bytes = table.array();
        while (table.remaining() > 0) {
            starts = Bytes.ensure(starts, chunks + 1L);
            starts[chunks++] = table.take(4L * table.readInt());
        }
    }

    public static int crc(byte[] bytes, int from, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, from, length);
        return (int) crc.getValue();
    }

    /** Appends the seal up to the footer's own CRC. */
    static void begin(ByteSink table, ByteSink out) {
        out.write(FIELD);
        out.writeVarint(table.size() + 2L * Integer.BYTES + MARK.length);
        out.write(table);
        out.writeInt(table.size());
    }

    /** Ends a footer whose bytes so far have this CRC. */
    static void end(int crc, ByteSink out) {
        out.writeInt(crc);
        out.write(MARK);
        out.writeByte(0);
    }

    /** Returns a footer's seal if it has one, and throws if that does not match it. */
    static @Nullable FooterSeal read(byte[] bytes, int from, int to) {
        int crcAt = to - 1 - MARK.length - Integer.BYTES;
        int tableEnd = crcAt - Integer.BYTES;
        if (tableEnd < from || !Arrays.equals(bytes, crcAt + Integer.BYTES, to - 1, MARK, 0, MARK.length)) {
            return null;
        }
        int tableLength = Bytes.getInt(bytes, tableEnd);
        if (crc(bytes, from, crcAt - from) != Bytes.getInt(bytes, crcAt)
                || tableLength < 0
                || tableLength > tableEnd - from) {
            throw new ParquetReadException("its CRC checksum does not match, so it is damaged");
        }
        return new FooterSeal(new ByteSource(bytes, tableEnd - tableLength, tableEnd));
    }

    /** Throws unless these bytes are a part of a chunk, which is counted through all row groups. */
    void verify(long chunk, int part, byte[] actual, int from, int length) {
        int start = chunk < chunks ? starts[(int) chunk] : -1;
        if (start < 0
                || part >= Bytes.getInt(bytes, start - Integer.BYTES)
                || Bytes.getInt(bytes, start + 4 * part) != crc(actual, from, length)) {
            throw new ParquetReadException((part < DICTIONARY_HEADER ? "the page index" : "a page header")
                    + " does not match its CRC checksum, so it is damaged");
        }
    }
}
