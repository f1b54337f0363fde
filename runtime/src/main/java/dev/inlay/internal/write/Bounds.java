package dev.inlay.internal.write;

import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.encoding.DenseValues;
import dev.inlay.internal.format.ValueStatistics;
import dev.inlay.internal.value.Key;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.SortOrder;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.Statistics;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The least and greatest value of a page or a chunk, and its counts of nulls and NaN. */
final class Bounds {
    /** Longer byte strings are cut to this, so that the footer stays small. */
    private static final int LONGEST = 64;

    long nulls;
    private final ValueType type;
    private long nans;
    private long values;
    private @Nullable Key min;
    private @Nullable Key max;

    Bounds(ValueType type) {
        this.type = type;
    }

    void addNumbers(long[] numbers, int count) {
        SortOrder order = type.order;
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        if (order.isFloat()) {
            long magnitude = order.magnitude;
            long infinity = order.infinity;
            for (int i = 0; i < count; i++) {
                if ((numbers[i] & magnitude) > infinity) {
                    nans++;
                } else {
                    long key = SortOrder.floatKey(numbers[i], magnitude);
                    least = key < least ? key : least;
                    greatest = key > greatest ? key : greatest;
                }
            }
        } else {
            long flip = order.flip;
            for (int i = 0; i < count; i++) {
                long key = numbers[i] ^ flip;
                least = key < least ? key : least;
                greatest = key > greatest ? key : greatest;
            }
        }
        values += count;
        if (least <= greatest) {
            widen(Key.of(least), Key.of(greatest));
        }
    }

    /** Takes in the byte strings at these indexes, or with none, the first {@code count}. */
    void addBytes(DenseValues source, int @Nullable [] indexes, int count) {
        if (count == 0) {
            return;
        }
        byte[] bytes = source.bytes();
        int[] ends = source.ends();
        SortOrder order = type.order;
        int first = indexes == null ? 0 : indexes[0];
        int least = source.start(first);
        int leastLength = ends[first] - least;
        int greatest = least;
        int greatestLength = leastLength;
        // The first word alone shows most values to lie between the two, whatever their length.
        boolean byFirstWord = order == SortOrder.UNSIGNED_BYTES || type.width >= Long.BYTES;
        long flip = order == SortOrder.UNSIGNED_BYTES ? Long.MIN_VALUE : 0;
        long low = firstWord(bytes, least, leastLength) ^ flip;
        long high = low;
        for (int i = 1; i < count; i++) {
            int index = indexes == null ? i : indexes[i];
            int start = source.start(index);
            int length = ends[index] - start;
            long word = firstWord(bytes, start, length) ^ flip;
            if (byFirstWord && word > low && word < high) {
                continue;
            }
            if (order.compare(bytes, start, length, bytes, greatest, greatestLength) > 0) {
                high = word;
                greatest = start;
                greatestLength = length;
            } else if (order.compare(bytes, start, length, bytes, least, leastLength) < 0) {
                low = word;
                least = start;
                leastLength = length;
            }
        }
        values += count;
        // One byte more than a bound keeps says that it was cut.
        int kept = isCuttable() ? LONGEST + 1 : Integer.MAX_VALUE;
        widen(
                Key.of(bytes, least, Math.min(leastLength, kept)),
                Key.of(bytes, greatest, Math.min(greatestLength, kept)));
    }

    private static long firstWord(byte[] bytes, int start, int length) {
        long word = Long.reverseBytes(Bytes.getLong(bytes, start));
        return length >= Long.BYTES ? word : word & ~(-1L >>> (Byte.SIZE * length));
    }

    void add(Bounds page) {
        nulls += page.nulls;
        nans += page.nans;
        values += page.values;
        if (page.min != null && page.max != null) {
            widen(page.min, page.max);
        }
    }

    private void widen(Key least, Key greatest) {
        min = min == null || least.compareTo(min, type.order) < 0 ? least : min;
        max = max == null || greatest.compareTo(max, type.order) > 0 ? greatest : max;
    }

    boolean hasValues() {
        return values > 0;
    }

    boolean hasNaN() {
        return nans > 0;
    }

    Statistics toStatistics() {
        Long nanCount = type.order.isFloat() ? Long.valueOf(nans) : null;
        Statistics unbounded = new ValueStatistics(null, null, nulls, nanCount, false, false);
        // Bounds may not hold a NaN, but Spark sorts it above them and ignores its count, and so would skip the rows.
        if (min == null || max == null || !type.hasBounds() || hasNaN()) {
            return unbounded;
        }
        byte[] least = min.toBound(type, true);
        byte[] greatest = max.toBound(type, false);
        boolean minExact = !isCuttable() || least.length <= LONGEST;
        boolean maxExact = !isCuttable() || greatest.length <= LONGEST;
        byte[] upper = maxExact ? greatest : roundUp(cut(greatest));
        // Part of a document is not a document, and a bound must be a value of its type.
        boolean document = type.logical == LogicalType.json() || type.logical == LogicalType.bson();
        return upper == null || (document && !(minExact && maxExact))
                ? unbounded
                : new ValueStatistics(minExact ? least : cut(least), upper, nulls, nanCount, minExact, maxExact);
    }

    private boolean isCuttable() {
        return type.width == 0 && type.order == SortOrder.UNSIGNED_BYTES;
    }

    private byte[] cut(byte[] value) {
        int length = LONGEST;
        while (type.kind == Kind.STRING && (value[length] & 0xc0) == 0x80) {
            length--;
        }
        return Arrays.copyOf(value, length);
    }

    /** Returns a value above all that start with this one, or null if there is none. */
    private byte @Nullable [] roundUp(byte[] prefix) {
        boolean text = type.kind == Kind.STRING;
        Charset charset = text ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1;
        String units = new String(prefix, charset);
        for (int end = units.length(); end > 0; ) {
            int last = units.codePointBefore(end);
            end -= Character.charCount(last);
            if (last < (text ? Character.MAX_CODE_POINT : 0xff)) {
                int next = last + 1 == Character.MIN_SURROGATE ? Character.MAX_SURROGATE + 1 : last + 1;
                return (units.substring(0, end) + Character.toString(next)).getBytes(charset);
            }
        }
        return null;
    }
}
