package dev.inlay.contract;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lets a generated writer compare a record's value with what the constructor makes of it a second time. */
public final class RebuiltValues {
    /** A constructor that normalises a vector rounds anew each time, by up to so many units in the last place. */
    private static final int ROUNDING = 16;

    private RebuiltValues() {}

    /** Whether two values are equal, but for the rounding of floating-point numbers. */
    public static boolean isSame(@Nullable Object before, @Nullable Object after) {
        if (Objects.deepEquals(before, after)) {
            return true;
        }
        if (before instanceof Double a && after instanceof Double b) {
            return Double.isFinite(a) && Math.abs(a - b) <= ROUNDING * Math.ulp(a);
        }
        if (before instanceof Float a && after instanceof Float b) {
            return Float.isFinite(a) && Math.abs(a - b) <= ROUNDING * Math.ulp(a);
        }
        if (before instanceof double[] a && after instanceof double[] b) {
            return a.length == b.length && IntStream.range(0, a.length).allMatch(i -> isSame(a[i], b[i]));
        }
        if (before instanceof float[] a && after instanceof float[] b) {
            return a.length == b.length && IntStream.range(0, a.length).allMatch(i -> isSame(a[i], b[i]));
        }
        if (before instanceof Object[] a && after instanceof Object[] b) {
            return isSame(Arrays.asList(a), Arrays.asList(b));
        }
        if (before instanceof List<?> a && after instanceof List<?> b && a.size() == b.size()) {
            Iterator<?> others = b.iterator();
            return a.stream().allMatch(element -> isSame(element, others.next()));
        }
        return false;
    }
}
