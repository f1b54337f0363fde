package dev.inlay.internal.variant;

import dev.inlay.text.Quoting;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Encodes values that share one metadata. What has no form is an IllegalArgumentException. */
public final class Encoder {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Member(int id, byte[] bytes) {}

    private final UnaryOperator<@Nullable Object> unwrap;
    private final Map<String, Integer> ids = new HashMap<>();
    private final List<byte[]> names = new ArrayList<>();
    private long nameBytes;

    /** The function gives what to encode in the place of each value. */
    public Encoder(UnaryOperator<@Nullable Object> unwrap) {
        this.unwrap = unwrap;
    }

    /** Returns the id of a field's name, which the metadata then holds. */
    public int idOf(String name) {
        Integer id = ids.get(name);
        if (id == null) {
            byte[] bytes = ScalarCodec.utf8(name);
            nameBytes = Layout.checkSize(nameBytes + bytes.length);
            id = names.size();
            names.add(bytes);
            ids.put(name, id);
        }
        return id;
    }

    /** Returns the metadata of all that has been encoded. */
    public byte[] metadata() {
        int width = widthOf(Math.max(nameBytes, names.size()));
        ByteBuffer out = ByteBuffer.allocate(Layout.checkSize(1 + (names.size() + 2L) * width + nameBytes));
        out.put((byte) (Layout.VERSION | (width - 1) << 6));
        put(out, names.size(), width);
        return withOffsets(out, names, width);
    }

    public byte[] encode(@Nullable Object value) {
        return encode(value, 0);
    }

    private byte[] encode(@Nullable Object given, int depth) {
        Layout.checkDepth(depth);
        Object value = unwrap.apply(given);
        if (!(value instanceof Map || value instanceof Collection)) {
            return ScalarCodec.encode(value);
        }
        List<Member> members = new ArrayList<>();
        long size = 0;
        boolean isObject = value instanceof Map;
        for (Object each : value instanceof Map<?, ?> map ? map.entrySet() : (Collection<?>) value) {
            Member member = isObject && each instanceof Map.Entry<?, ?> field
                    ? new Member(idOf(nameOf(field.getKey())), encode(field.getValue(), depth + 1))
                    : new Member(0, encode(each, depth + 1));
            size = Layout.checkSize(size + member.bytes.length);
            members.add(member);
        }
        if (isObject) {
            members.sort((a, b) -> Arrays.compareUnsigned(names.get(a.id), names.get(b.id)));
        }
        return nested(isObject, members, size);
    }

    private static String nameOf(@Nullable Object key) {
        if (key instanceof String name) {
            return name;
        }
        throw new IllegalArgumentException(
                "a map has the key " + Quoting.quote(String.valueOf(key)) + ", which is no String; convert the keys");
    }

    private byte[] nested(boolean isObject, List<Member> members, long size) {
        int count = members.size();
        int large = count > 0xff ? 1 : 0;
        int idWidth = isObject ? widthOf(names.size()) : 0;
        int offsetWidth = widthOf(size);
        int header = (isObject ? large << 4 | (idWidth - 1) << 2 : large << 2) | (offsetWidth - 1);
        ByteBuffer out = ByteBuffer.allocate(
                Layout.checkSize(2 + 3L * large + (long) count * idWidth + (count + 1L) * offsetWidth + size));
        out.put((byte) (header << 2 | (isObject ? Layout.OBJECT : Layout.ARRAY)));
        put(out, count, 1 + 3 * large);
        List<byte[]> values = new ArrayList<>(count);
        for (Member member : members) {
            put(out, member.id, idWidth);
            values.add(member.bytes);
        }
        return withOffsets(out, values, offsetWidth);
    }

    @SuppressWarnings("ByteBufferBackingArray") // Allocated here, and whole.
    private static byte[] withOffsets(ByteBuffer out, List<byte[]> items, int width) {
        int offset = 0;
        put(out, offset, width);
        for (byte[] item : items) {
            offset += item.length;
            put(out, offset, width);
        }
        items.forEach(out::put);
        return out.array();
    }

    private static int widthOf(long most) {
        return Math.max(1, (Long.SIZE - Long.numberOfLeadingZeros(most) + 7) / 8);
    }

    private static void put(ByteBuffer out, int value, int width) {
        for (int i = 0; i < width; i++) {
            out.put((byte) (value >> (8 * i)));
        }
    }
}
