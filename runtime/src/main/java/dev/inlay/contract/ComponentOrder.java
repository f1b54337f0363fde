package dev.inlay.contract;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether generated code is older than the order of a record's components. When two of one type change places,
 * the constructor's signature stays the same, so a build tool may see no reason to compile its callers again.
 */
public final class ComponentOrder {
    /** A few units in the last place of a float. */
    private static final double ROUNDING = 1e-6;

    private ComponentOrder() {}

    /** Whether a record gives back other than what its constructor was given. */
    public static boolean differs(@Nullable Object given, @Nullable Object returned) {
        return !Objects.deepEquals(given, returned);
    }

    /**
     * Judges a record that differs from what it was given, by a copy that was made from its own components. A
     * constructor that only tidies its arguments leaves those alone. One that is called in the wrong order moves them.
     *
     * @param names of the stored components, which come first in both arrays
     * @throws IncompatibleClassChangeError if the copy is not faithful
     */
    public static void check(String type, @Nullable Object[] record, @Nullable Object[] copy, String... names) {
        for (int c = 0; c < names.length; c++) {
            if (differs(record[c], copy[c]) && isMoved(record[c], copy[c], record)) {
                throw new IncompatibleClassChangeError(type + " does not give back the " + names[c]
                        + " that it is given. If its components have changed places, rebuild the module that reads"
                        + " it from clean. Otherwise, make its constructor keep the values that its accessors return");
            }
        }
    }

    private static boolean isMoved(@Nullable Object original, @Nullable Object copied, @Nullable Object[] record) {
        // A constructor that scales or normalises may round anew each time.
        if (original instanceof Number before
                && copied instanceof Number after
                && (after instanceof Double || after instanceof Float)
                && Math.abs(before.doubleValue() - after.doubleValue()) < ROUNDING * Math.abs(before.doubleValue())) {
            return isAmong(copied, record);
        }
        // Other objects may be defensive copies, which are not equal to their originals.
        return copied instanceof String || copied instanceof Number || isAmong(copied, record);
    }

    private static boolean isAmong(@Nullable Object value, @Nullable Object[] values) {
        for (Object other : values) {
            if (!differs(value, other)) {
                return true;
            }
        }
        return false;
    }
}
