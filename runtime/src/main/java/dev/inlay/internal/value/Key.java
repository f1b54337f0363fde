package dev.inlay.internal.value;

import dev.inlay.internal.buffer.Bytes;
import dev.inlay.metadata.PhysicalType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stored value in the form that its {@link SortOrder} compares: the key of a number, or bytes with their slack. */
public final class Key {
    public final long number;
    public final byte[] bytes;

    private Key(long number, byte[] bytes) {
        this.number = number;
        this.bytes = bytes;
    }

    public static Key of(long number) {
        return new Key(number, Bytes.EMPTY);
    }

    public static Key of(byte[] bytes) {
        return of(bytes, 0, bytes.length);
    }

    public static Key of(byte[] bytes, int from, int length) {
        return new Key(0, Arrays.copyOfRange(bytes, from, from + length + Bytes.SLACK));
    }

    /** Reads a bound from statistics. Returns null for one that is absent, malformed or NaN. */
    public static @Nullable Key ofBound(ValueType type, byte @Nullable [] bound) {
        // Bytes that compare from the left may be truncated, and nothing else may.
        if (bound == null
                || (type.order != SortOrder.UNSIGNED_BYTES && type.width != 0 && bound.length != type.width)) {
            return null;
        }
        if (!type.isNumber()) {
            return of(bound);
        }
        long bits = bound[bound.length - 1];
        for (int i = bound.length - 2; i >= 0; i--) {
            bits = bits << 8 | (bound[i] & 0xff);
        }
        long key = type.order.key(type.physical == PhysicalType.BOOLEAN ? bits & 1 : bits);
        return type.order.isNaN(key) ? null : of(key);
    }

    /** The reverse of {@link #ofBound}. A float's zero is negative as a lower bound, and positive as an upper one. */
    public byte[] toBound(ValueType type, boolean lower) {
        if (!type.isNumber()) {
            return Arrays.copyOf(bytes, length());
        }
        byte[] bits = new byte[Long.BYTES];
        Bytes.putLong(bits, 0, type.order.bits(number, lower));
        return Arrays.copyOf(bits, type.width);
    }

    public int length() {
        return bytes.length - Bytes.SLACK;
    }

    public int compareTo(Key other, SortOrder order) {
        return bytes.length == 0
                ? Long.compare(number, other.number)
                : compareTo(other.bytes, 0, other.length(), order);
    }

    public int compareTo(byte[] other, int from, int length, SortOrder order) {
        return order.compare(bytes, 0, length(), other, from, length);
    }
}
