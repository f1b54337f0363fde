package dev.inlay.internal.variant;

import dev.inlay.text.Quoting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One value in its bytes, of which only the header has been read. What is malformed is an IllegalArgumentException. */
public final class Encoded {
    private final Names names;
    private final byte[] bytes;
    private final int start;
    private final int form;
    private final int count;
    private final int idWidth;
    private final int offsetWidth;
    private final int ids;
    private final int offsets;
    /** Where a scalar's content starts, or the first member of an object or array. */
    private final int content;

    private final int end;

    private Encoded(Names names, byte[] bytes, long at) {
        this.names = names;
        this.bytes = bytes;
        int first = Layout.unsigned(bytes, at, 1);
        int header = first >> 2;
        start = (int) at;
        form = first & 3;
        idWidth = form == Layout.OBJECT ? (header >> 2 & 3) + 1 : 0;
        offsetWidth = (header & 3) + 1;
        long length;
        if (isNested()) {
            int countWidth = (header & (form == Layout.OBJECT ? 16 : 4)) == 0 ? 1 : 4;
            count = Layout.unsigned(bytes, at + 1, countWidth);
            ids = start + 1 + countWidth;
            offsets = Layout.need(bytes, ids + (long) count * idWidth);
            content = Layout.need(bytes, offsets + (count + 1L) * offsetWidth);
            length = offset(count);
        } else {
            count = 0;
            ids = 0;
            offsets = 0;
            Primitive type = form == Layout.PRIMITIVE ? Primitive.of(header) : null;
            boolean sized = type == Primitive.STRING || type == Primitive.BINARY;
            content = start + (sized ? 5 : 1);
            length = type == null ? header : sized ? Layout.unsigned(bytes, at + 1, 4) : type.width;
        }
        end = Layout.need(bytes, content + length);
    }

    /** Returns the value at the start of some bytes, having checked its structure. They must not change afterwards. */
    public static Encoded of(Names names, byte[] bytes) {
        Layout.checkSize(bytes.length);
        Encoded value = new Encoded(names, bytes, 0);
        value.check(0, value.end);
        return value;
    }

    /** Returns the room that is left. Members that share their bytes could stand for a value of any size. */
    private int check(int depth, int room) {
        int left = room - ((isNested() ? content : end) - start);
        if (left < 0) {
            throw new IllegalArgumentException("its members overlap");
        }
        for (int i = 0; i < count; i++) {
            Layout.checkDepth(depth + 1);
            if (form == Layout.OBJECT) {
                name(i);
            }
            left = member(i).check(depth + 1, left);
        }
        return left;
    }

    private boolean isNested() {
        return form == Layout.OBJECT || form == Layout.ARRAY;
    }

    private int offset(int index) {
        return Layout.unsigned(bytes, offsets + (long) index * offsetWidth, offsetWidth);
    }

    private String name(int index) {
        return names.get(Layout.unsigned(bytes, ids + (long) index * idWidth, idWidth));
    }

    private Encoded member(int index) {
        Encoded member = new Encoded(names, bytes, (long) content + offset(index));
        if (member.end > end) {
            throw new IllegalArgumentException("a member ends after its object or array");
        }
        return member;
    }

    /** Returns an array's element, or null. */
    public @Nullable Encoded element(int index) {
        return form == Layout.ARRAY && index >= 0 && index < count ? member(index) : null;
    }

    /** Returns an object's field, or null. Writers disagree on the order of names, so it is not relied on. */
    public @Nullable Encoded field(String name) {
        Encoded found = null;
        for (int i = 0; form == Layout.OBJECT && i < count; i++) {
            if (name(i).equals(name)) {
                if (found != null) {
                    throw twice(name);
                }
                found = member(i);
            }
        }
        return found;
    }

    private static IllegalArgumentException twice(String name) {
        return new IllegalArgumentException("an object has two fields named " + Quoting.quote(name));
    }

    public byte[] metadata() {
        return names.bytes.clone();
    }

    public byte[] value() {
        return Arrays.copyOfRange(bytes, start, end);
    }

    public @Nullable Object toJava() {
        if (form == Layout.OBJECT) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (int i = 0; i < count; i++) {
                fields.put(name(i), member(i).toJava());
                if (fields.size() <= i) {
                    throw twice(name(i));
                }
            }
            return fields;
        } else if (form == Layout.ARRAY) {
            List<@Nullable Object> elements = new ArrayList<>(count);
            for (int i = 0; i < count; i++) {
                elements.add(member(i).toJava());
            }
            return elements;
        }
        Primitive type = form == Layout.SHORT_STRING ? Primitive.STRING : Primitive.of((bytes[start] & 0xff) >> 2);
        return ScalarCodec.decode(type, bytes, content, end);
    }
}
