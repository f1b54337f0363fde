package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * A CRC of the footer, which the format itself leaves unprotected. It stands in the field that the format reserves for
 * extensions, at the very end of the footer: other readers skip it, and a tool that rewrites the footer drops it.
 */
public final class FooterSeal {
    /** The header of a binary field with the reserved id, as the format's document on extensions spells it. */
    private static final byte[] FIELD = {0x08, (byte) 0xff, (byte) 0xff, 0x01};

    private static final byte[] MARK = "inlay:footer-crc".getBytes(StandardCharsets.US_ASCII);
    private static final int PAYLOAD = Integer.BYTES + MARK.length;
    /** The field, its length, its payload, and the byte that ends the footer. */
    private static final int LENGTH = FIELD.length + 1 + PAYLOAD + 1;

    private FooterSeal() {}

    /** Ends a footer whose bytes so far have this CRC. */
    static void write(int crc, ByteSink out) {
        out.write(FIELD);
        out.writeByte(PAYLOAD);
        out.writeInt(crc);
        out.write(MARK);
        out.writeByte(0);
    }

    /** Throws if the footer has a seal that does not match it. */
    public static void verify(byte[] bytes, int from, int to) {
        int mark = to - 1 - MARK.length;
        if (to - from >= LENGTH && Arrays.equals(bytes, mark, to - 1, MARK, 0, MARK.length)) {
            CRC32 crc = new CRC32();
            crc.update(bytes, from, to - LENGTH - from);
            if ((int) crc.getValue() != Bytes.getInt(bytes, mark - Integer.BYTES)) {
                throw new ParquetReadException("its CRC checksum does not match, so it is damaged");
            }
        }
    }
}
