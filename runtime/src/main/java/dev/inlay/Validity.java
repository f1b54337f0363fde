package dev.inlay;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says which slots of a batch hold a value, and which are null. */
public final class Validity {
    /** No slot is null. */
    public static final Validity NO_NULLS = new Validity(null);

    private final long @Nullable [] words;

    private Validity(long @Nullable [] words) {
        this.words = words;
    }

    /** Wraps a bitmap, without copying it: slot {@code i} has a value if bit {@code i % 64} of word {@code i / 64} is set. */
    public static Validity of(long[] words) {
        return new Validity(Objects.requireNonNull(words));
    }

    /** Returns the validity in which each slot is null where the array is true. */
    public static Validity ofNulls(boolean... nulls) {
        long[] words = new long[(nulls.length + 63) >>> 6];
        for (int slot = 0; slot < nulls.length; slot++) {
            words[slot >>> 6] |= nulls[slot] ? 0 : 1L << slot;
        }
        return new Validity(words);
    }

    /** Returns false if no slot is null, so that a loop can leave out its checks. */
    public boolean hasNulls() {
        return words != null;
    }

    /** Returns whether the slot is null. */
    public boolean isNull(int slot) {
        return words != null && (words[slot >>> 6] & (1L << slot)) == 0;
    }

    /** Returns whether the slot holds a value. */
    public boolean isNotNull(int slot) {
        return !isNull(slot);
    }

    /** Returns the first null slot at or after {@code from}, or {@code limit} if there is none before it. */
    public int nextNull(int from, int limit) {
        return words == null ? limit : next(words, -1L, from, limit);
    }

    /** Returns the first slot with a value at or after {@code from}, or {@code limit} if there is none before it. */
    public int nextNotNull(int from, int limit) {
        return words == null ? Math.min(from, limit) : next(words, 0, from, limit);
    }

    /** Returns the bitmap itself, in the layout of {@link #of}, or null if there is none. */
    public long @Nullable [] words() {
        return words;
    }

    private static int next(long[] words, long flip, int from, int limit) {
        for (int slot = from; slot < limit; slot = (slot | 63) + 1) {
            long rest = (words[slot >>> 6] ^ flip) >>> slot;
            if (rest != 0) {
                return Math.min(limit, slot + Long.numberOfTrailingZeros(rest));
            }
        }
        return limit;
    }
}
