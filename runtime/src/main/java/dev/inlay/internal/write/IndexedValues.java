package dev.inlay.internal.write;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.encoding.BinaryDictionary;
import dev.inlay.internal.encoding.BitPacking;
import dev.inlay.internal.encoding.DenseValues;
import dev.inlay.internal.encoding.DictionaryEncoder;
import dev.inlay.internal.encoding.NumberDictionary;
import dev.inlay.internal.encoding.RleEncoder;
import dev.inlay.internal.value.ValueType;
import java.util.Arrays;

/** A chunk's dictionary, with the indexes into it of the open page, and the signs that it does not pay. */
final class IndexedValues {
    /** The values that it takes before a lack of repeats means anything. */
    private static final int SAMPLE = 64;

    /** The repeats that chance may have hidden from the sample. */
    private static final int MARGIN = 3;

    /** The values that it takes to see whether new ones become rarer. */
    private static final int TREND_SAMPLE = 4096;

    /** Beyond this, an index is as long as a compressed number. */
    private static final int MOST_NUMBERS = 1 << 17;

    final DictionaryEncoder dictionary;
    int count;

    private final int limit;
    private boolean trendJudged;
    private int[] ids = {};
    private byte[] used = Bytes.EMPTY;
    /** What the open page would take without the dictionary. */
    private long plainBytes;

    IndexedValues(ValueType type, int limit) {
        this.limit = type.isNumber() ? Math.min(limit, MOST_NUMBERS * type.width) : limit;
        dictionary = type.isNumber() ? new NumberDictionary(type.width) : new BinaryDictionary(type.width);
        dictionary.limitSparseTable(limit / 8);
    }

    /** Returns false, leaving the open page as it was, if the values collide too often. */
    boolean add(DenseValues values) {
        ids = Bytes.ensure(ids, count + 8L + values.count());
        if (!dictionary.encode(values, ids, count)) {
            return false;
        }
        count += values.count();
        plainBytes += values.plainBytes();
        return true;
    }

    long heldBytes() {
        return dictionary.plainBytes() + dictionary.overheadBytes() + 4L * count;
    }

    boolean isFull() {
        return dictionary.plainBytes() > limit;
    }

    /** Judges the first page. */
    boolean willOutgrow() {
        if (dictionary.size() > 0.9 * count) {
            // Among n draws from c values, about n * n / 2c are repeats.
            double cardinality = (double) count * count / (2.0 * (count - dictionary.size() + MARGIN));
            return count >= SAMPLE && cardinality * dictionary.plainBytes() / dictionary.size() > limit;
        } else if (trendJudged || count < TREND_SAMPLE) {
            return false;
        }
        // Values that drift, as times and counters do, repeat their neighbours but never stop being new.
        trendJudged = true;
        int early = 0;
        for (int i = 0; i < count / 2; i++) {
            early = Math.max(early, ids[i] + 1);
        }
        return dictionary.size() > count / 4 && dictionary.size() - early > 0.95 * early;
    }

    /** Returns whether the first page is smaller with the dictionary than in PLAIN, by more than a page header. */
    boolean hasPaid() {
        return dictionary.plainBytes() + (long) count * width() / 8 + 24 < plainBytes;
    }

    int width() {
        return Math.max(1, BitPacking.width(Math.max(dictionary.size() - 1, 0)));
    }

    /** Takes the open page's byte strings into its bounds, each distinct one once where the dictionary is small. */
    void bound(Bounds bounds) {
        int size = dictionary.size();
        if (size > 4L * count) {
            bounds.addBytes(dictionary.entries(), ids, count);
            return;
        }
        used = Bytes.ensure(used, size);
        Arrays.fill(used, 0, size, (byte) 0);
        for (int i = 0; i < count; i++) {
            used[ids[i]] = 1;
        }
        int[] distinct = new int[Math.min(size, count) + 1];
        int found = 0;
        for (int id = 0; id < size; id++) {
            distinct[found] = id;
            found += used[id];
        }
        bounds.addBytes(dictionary.entries(), distinct, found);
    }

    void writeIndexes(ByteSink out) {
        out.writeByte(width());
        RleEncoder.encode(ids, count, width(), out);
        count = 0;
        plainBytes = 0;
    }

    void writePlain(ByteSink out) {
        dictionary.entries().writePlain(ids, count, out);
    }
}
