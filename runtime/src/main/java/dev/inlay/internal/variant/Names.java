package dev.inlay.internal.variant;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A value's metadata: the names of its fields, by id. Each is decoded when it is first asked for. */
public final class Names {
    final byte[] bytes;
    private final int width;
    private final int text;
    // Threads may race to fill a slot, with equal strings.
    private final @Nullable String[] decoded;

    public Names(byte[] bytes) {
        this.bytes = bytes;
        Layout.checkSize(bytes.length);
        int header = Layout.unsigned(bytes, 0, 1);
        if ((header & 0xf) != Layout.VERSION) {
            throw new IllegalArgumentException(
                    "its metadata has version " + (header & 0xf) + ", and this release reads " + Layout.VERSION);
        }
        width = (header >> 6) + 1;
        int count = Layout.unsigned(bytes, 1, width);
        // Some writers give an empty dictionary no offset.
        text = Layout.need(bytes, 1 + (count == 0 ? 1 : count + 2L) * width);
        decoded = new String[count];
    }

    String get(int id) {
        if (id >= decoded.length) {
            throw new IllegalArgumentException("a field has the id " + id + ", which its metadata lacks");
        }
        String name = decoded[id];
        if (name == null) {
            int from = Layout.unsigned(bytes, 1 + (id + 1L) * width, width);
            int to = Layout.unsigned(bytes, 1 + (id + 2L) * width, width);
            if (from > to) {
                throw new IllegalArgumentException("the offsets of its metadata go backwards");
            }
            int end = Layout.need(bytes, (long) text + to);
            name = string(bytes, text + from, end);
            decoded[id] = name;
        }
        return name;
    }

    static String string(byte[] bytes, int from, int to) {
        String text = new String(bytes, from, to - from, StandardCharsets.UTF_8);
        try {
            return text.indexOf('\uFFFD') < 0
                    ? text
                    : StandardCharsets.UTF_8
                            .newDecoder()
                            .decode(ByteBuffer.wrap(bytes, from, to - from))
                            .toString();
        } catch (CharacterCodingException invalid) {
            throw new IllegalArgumentException("it has text that is not UTF-8", invalid);
        }
    }
}
