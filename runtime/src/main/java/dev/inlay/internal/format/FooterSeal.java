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
 * The label follows: the table's length and CRC, the footer's length, where its notes start and end, the CRC of the
 * rest and that of the notes, the version, and a mark. Every version ends in those last two.
 *
 * <p>A tool may write its own footer and leave the seal before it. If that has another length, the seal is void. An
 * edit that keeps the length is allowed only in the notes, which no row depends on: the caller's entries and the
 * writer's name. The footer cannot carry a sign that a rewrite would drop, because fastparquet does not truncate the
 * file, and so would break it.
 */
public final class FooterSeal {
    // The parts of a chunk. The headers of its data pages follow in order.
    public static final int COLUMN_INDEX = 0;
    public static final int OFFSET_INDEX = 1;
    public static final int DICTIONARY_HEADER = 2;
    public static final int FIRST_DATA_HEADER = 3;

    public static final int LABEL_BYTES = 42;

    /** That of CRC-32, lowest bit first. */
    private static final int POLYNOMIAL = 0xedb88320;

    private static final int VERSION = 1;
    private static final byte[] MARK = "inlay:seal".getBytes(StandardCharsets.US_ASCII);

    // Places in the label, which starts with the table's length.
    private static final int TABLE_CRC_AT = 4;
    private static final int FOOTER_LENGTH_AT = 8;
    private static final int NOTES_START_AT = 12;
    private static final int NOTES_END_AT = 16;
    private static final int REST_CRC_AT = 20;
    private static final int NOTES_CRC_AT = 24;
    private static final int VERSION_AT = 28;
    private static final int MARK_AT = 32;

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

    static void addChunk(ByteSink table, byte[] columnIndex, byte[] offsetIndex, int[] headerCrcs) {
        table.writeInt(DICTIONARY_HEADER + headerCrcs.length);
        table.writeInt(crc(columnIndex, 0, columnIndex.length));
        table.writeInt(crc(offsetIndex, 0, offsetIndex.length));
        for (int headerCrc : headerCrcs) {
            table.writeInt(headerCrc);
        }
    }

    /** Makes a table into the seal of a footer, which is given in its three parts. Returns the footer's length. */
    static int label(ByteSink table, List<byte[]> beforeNotes, byte[] notes, byte[] afterNotes) {
        CRC32 restCrc = new CRC32();
        int notesStart = 0;
        for (byte[] piece : beforeNotes) {
            restCrc.update(piece);
            notesStart = Math.addExact(notesStart, piece.length);
        }
        restCrc.update(afterNotes);
        int footerLength = Math.toIntExact((long) notesStart + notes.length + afterNotes.length);
        int tableLength = table.size();
        int tableCrc = crc(table.array(), 0, tableLength);
        table.writeInt(tableLength);
        table.writeInt(tableCrc);
        table.writeInt(footerLength);
        table.writeInt(notesStart);
        table.writeInt(notesStart + notes.length);
        table.writeInt((int) restCrc.getValue());
        table.writeInt(crc(notes, 0, notes.length));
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
        if (!Arrays.equals(bytes, label + MARK_AT, from, MARK, 0, MARK.length)
                || Bytes.getInt(bytes, label + VERSION_AT) != VERSION
                || Bytes.getInt(bytes, label + FOOTER_LENGTH_AT) != to - from) {
            return 0;
        }
        int notesStart = Bytes.getInt(bytes, label + NOTES_START_AT);
        int notesEnd = Bytes.getInt(bytes, label + NOTES_END_AT);
        if (notesStart < 0 || notesStart > notesEnd || notesEnd > to - from) {
            throw damaged();
        }
        CRC32 rest = new CRC32();
        rest.update(bytes, from, notesStart);
        rest.update(bytes, from + notesEnd, to - from - notesEnd);
        int notes = notesEnd - notesStart;
        int change = crc(bytes, from + notesStart, notes) ^ Bytes.getInt(bytes, label + NOTES_CRC_AT);
        if ((int) rest.getValue() != Bytes.getInt(bytes, label + REST_CRC_AT) || isOneBit(change, notes)) {
            throw damaged();
        }
        return Integer.toUnsignedLong(Bytes.getInt(bytes, label)) + LABEL_BYTES;
    }

    /** Returns whether one flipped bit among so many bytes changes their CRC by this, which a CRC's linearity shows. */
    private static boolean isOneBit(int change, int length) {
        int effect = POLYNOMIAL;
        for (long bit = 0; change != 0 && bit < 8L * length; bit++) {
            if (effect == change) {
                return true;
            }
            effect = effect >>> 1 ^ (effect & 1) * POLYNOMIAL;
        }
        return false;
    }

    private static ParquetReadException damaged() {
        return new ParquetReadException(
                "its CRC checksum does not match, so it is damaged; if it was edited on purpose, turn off ReaderConfig.verifyChecksums");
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
