package dev.inlay.internal.value;

import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.encoding.DenseValues;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;

/** Encodes strings straight into a column's bytes, without allocating. */
final class Utf8Encoder {
    private static final long TOP_BITS = 0x8080_8080_8080_8080L;
    private static final int STEP = 1 << 10;

    private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
    private final CharBuffer chars = CharBuffer.allocate(STEP);
    private final ByteBuffer bytes = ByteBuffer.allocate(3 * STEP);

    /** Copies a string that is all ASCII, or returns false. The target needs its slack. */
    @SuppressWarnings("deprecation") // This getBytes keeps the low byte of each char, which is right for ASCII.
    static boolean copyAscii(String text, byte[] target, int at) {
        int length = text.length();
        // The JIT removes this loop for the strings that the JVM keeps in one byte a char.
        for (int i = 0; i < length; i++) {
            if (text.charAt(i) > 0xff) {
                return false;
            }
        }
        text.getBytes(0, length, target, at);
        int end = at + length;
        Bytes.putLong(target, end, 0);
        Bytes.putLong(target, end + 8, 0);
        long seen = 0;
        int word = at;
        do {
            seen |= Bytes.getLong(target, word) | Bytes.getLong(target, word + 8);
            word += 16;
        } while (word < end);
        return (seen & TOP_BITS) == 0;
    }

    private static long encodedLength(String text) {
        long length = text.length();
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            length += unit < 0x80 ? 0 : unit < 0x800 || Character.isSurrogate(unit) ? 1 : 2;
        }
        return length;
    }

    /** Stores any string as the next value, and returns its length, or -1 if it has an unpaired surrogate. */
    int encode(String text, DenseValues out) {
        if (text.length() > Bytes.HUGE) {
            // Growing by steps would hold it three times over.
            out.reserveBytes(encodedLength(text));
        }
        long length = 0;
        for (int from = 0; from < text.length(); from += chars.position()) {
            int count = Math.min(STEP, text.length() - from);
            text.getChars(from, from + count, chars.array(), 0);
            chars.limit(count).position(0);
            if (encoder.reset()
                    .encode(chars, bytes.clear(), from + count == text.length())
                    .isError()) {
                return -1;
            }
            byte[] target = out.reserveBytes(length + bytes.position());
            System.arraycopy(bytes.array(), 0, target, out.nextStart() + (int) length, bytes.position());
            length += bytes.position();
        }
        return (int) length;
    }
}
