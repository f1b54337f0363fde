package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/**
 * CRCs of what the format leaves unprotected: the footer, the page index and the page headers. They stand just before
 * the footer, where nothing points, so no other reader meets them. A seal also says that each bloom filter is followed
 * by {@linkplain BloomFilter#crcs its CRCs}.
 *
 * <p>All numbers are little-endian ints. A table gives, for each chunk, the number of its parts and the CRC of each.
 * The label follows: the table's length and CRC, the footer's length and its CRC after the {@link #OPENING}, the
 * version, and a mark. Every version ends in those last two.
 */
public final class FooterSeal {
    // The parts of a chunk. The headers of its data pages follow in order.
    public static final int COLUMN_INDEX = 0;
    public static final int OFFSET_INDEX = 1;
    public static final int DICTIONARY_HEADER = 2;
    public static final int FIRST_DATA_HEADER = 3;

    public static final int LABEL_BYTES = 30;

    /**
     * The footer's first field, {@code version = 1}, with its number in two bytes where one would do. A tool that
     * decodes the footer and writes it again uses one. That tells its work from damage, which no CRC can: it may leave
     * the seal in place, and change a single bit of a value.
     */
    static final byte[] OPENING = {0x15, (byte) 0x82, 0x00};

    private static final int VERSION = 1;
    private static final byte[] MARK = "inlay:seal".getBytes(StandardCharsets.US_ASCII);

    // Places in the label, which starts with the table's length.
    private static final int TABLE_CRC_AT = 4;
    private static final int FOOTER_LENGTH_AT = 8;
    private static final int FOOTER_CRC_AT = 12;
    private static final int VERSION_AT = 16;
    private static final int MARK_AT = 20;

    private final byte[] bytes;
    /** Where each chunk's CRCs start. */
    private int[] starts = {};

    private int chunks;

    /** Reads a table and the label after it. */
    public FooterSeal(ByteSource seal) {
        bytes = seal.array();
        ByteSource table = seal.slice(seal.remaining() - LABEL_BYTES);
        if (crc(bytes, table.position(), table.remaining()) != Bytes.getInt(bytes, table.end() + TABLE_CRC_AT)) {
            throw damaged();
        }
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

    /** Makes a table into the seal of the footer that has these pieces after its opening. Returns that footer's length. */
    static int label(ByteSink table, List<byte[]> footer) {
        CRC32 footerCrc = new CRC32();
        int footerLength = OPENING.length;
        for (byte[] piece : footer) {
            footerCrc.update(piece);
            footerLength = Math.addExact(footerLength, piece.length);
        }
        int tableLength = table.size();
        int tableCrc = crc(table.array(), 0, tableLength);
        table.writeInt(tableLength);
        table.writeInt(tableCrc);
        table.writeInt(footerLength);
        table.writeInt((int) footerCrc.getValue());
        table.writeInt(VERSION);
        table.write(MARK);
        return footerLength;
    }

    /**
     * Checks a footer against the {@link #LABEL_BYTES} before it, and throws if it is damaged.
     *
     * @return the length of its seal, or 0 if there is none, or one of another footer or of an unknown version
     */
    public static long check(byte[] bytes, int from, int to) {
        int label = from - LABEL_BYTES;
        int rest = from + OPENING.length;
        if (rest > to
                || !Arrays.equals(bytes, label + MARK_AT, from, MARK, 0, MARK.length)
                || Bytes.getInt(bytes, label + VERSION_AT) != VERSION
                || Bytes.getInt(bytes, label + FOOTER_LENGTH_AT) != to - from) {
            return 0;
        }
        // Another tool's footer fails both tests, and damage only one.
        boolean opensAsOurs = Arrays.equals(bytes, from, rest, OPENING, 0, OPENING.length);
        if (opensAsOurs != (crc(bytes, rest, to - rest) == Bytes.getInt(bytes, label + FOOTER_CRC_AT))) {
            throw damaged();
        }
        return opensAsOurs ? Integer.toUnsignedLong(Bytes.getInt(bytes, label)) + LABEL_BYTES : 0;
    }

    private static ParquetReadException damaged() {
        return new ParquetReadException("its CRC checksum does not match, so it is damaged");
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
