package dev.inlay.internal.value;

import dev.inlay.contract.Scalar;
import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.encoding.DenseValues;
import dev.inlay.metadata.LogicalType;
import dev.inlay.schema.SchemaNode;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Text, and bytes that Inlay does not look into. */
public final class BinaryType extends ValueType {
    BinaryType(SchemaNode node) {
        super(node, SortOrder.UNSIGNED_BYTES);
    }

    @Override
    public Object read(Vector values, int index) {
        return kind == Kind.STRING ? string((BinaryVector) values, index) : ((BinaryVector) values).copy(index);
    }

    @Override
    protected @Nullable Object[] readInto(@Nullable Object[] objects, Vector values) {
        if (kind != Kind.STRING) {
            return super.readInto(objects, values);
        }
        for (int i = 0, count = values.size(); i < count; i++) {
            objects[i] = string((BinaryVector) values, i);
        }
        return objects;
    }

    public static String string(BinaryVector values, int index) {
        int start = values.start(index);
        int length = values.length(index);
        String text = new String(values.array(), start, length, StandardCharsets.UTF_8);
        // The fast constructor replaces what it cannot decode, so only text with a replacement needs a second look.
        if (text.indexOf('\uFFFD') >= 0 && !isUtf8(values.array(), start, length)) {
            throw new UnfitValue("the bytes are not valid UTF-8; read them as byte[]");
        }
        return text;
    }

    private static boolean isUtf8(byte[] bytes, int from, int length) {
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer rest = ByteBuffer.wrap(bytes, from, length);
        CharBuffer piece = CharBuffer.allocate(Math.min(length, 1 << 12));
        CoderResult result;
        do {
            result = decoder.decode(rest, piece.clear(), true);
        } while (result.isOverflow() && piece.position() > 0);
        return result.isUnderflow();
    }

    @Override
    public boolean isShareable() {
        return kind == Kind.STRING;
    }

    @Override
    public boolean readsAs(Scalar scalar) {
        return scalar == Scalar.BYTES || ((scalar == Scalar.STRING || scalar == Scalar.CHAR) && holdsText());
    }

    @Override
    public boolean accepts(Object value) {
        return value instanceof byte[] || (value instanceof String && holdsText() && width == 0);
    }

    @Override
    public String accepted() {
        return kind == Kind.BINARY && holdsText() ? "a byte[] or a String" : super.accepted();
    }

    public void add(String value, ValueSink out) {
        DenseValues values = out.values();
        int length = value.length();
        if (length > Bytes.HUGE || !Utf8Encoder.copyAscii(value, values.reserveBytes(length), values.nextStart())) {
            length = encode(value, out);
        }
        commit(length, out);
    }

    private static int encode(String value, ValueSink out) {
        int length = out.state().utf8().encode(value, out.values());
        if (length < 0) {
            throw out.invalid("holds a string with an unpaired surrogate, which UTF-8 cannot store");
        }
        return length;
    }

    @Override
    void store(Object value, ValueSink out) {
        if (value instanceof String text) {
            add(text, out);
        } else {
            addBytes((byte[]) value, out);
        }
    }

    @Override
    void storeBytes(byte[] bytes, ValueSink out) {
        if (kind == Kind.STRING && !isText(bytes)) {
            throw out.invalid("is " + this + ", but the bytes are not valid UTF-8");
        }
        super.storeBytes(bytes, out);
    }

    private static boolean isText(byte[] bytes) {
        int seen = 0;
        for (byte each : bytes) {
            seen |= each;
        }
        return seen >= 0 || isUtf8(bytes, 0, bytes.length);
    }

    /** Any bytes have a place in the order, also those that the column cannot hold. */
    @Override
    public Nearest nearest(Object operand) {
        return new Nearest(Key.of((byte[]) operand), 0);
    }

    @Override
    public boolean hasBounds() {
        return !(logical instanceof LogicalType.GeometryType || logical instanceof LogicalType.GeographyType);
    }

    @Override
    public boolean hasText() {
        return kind == Kind.STRING;
    }

    @Override
    public Object parse(String text, @Nullable ZoneId zone) {
        return text;
    }
}
