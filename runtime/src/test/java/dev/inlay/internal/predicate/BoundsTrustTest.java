package dev.inlay.internal.predicate;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.filter.FilterPredicate;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.ValueStatistics;
import dev.inlay.metadata.Statistics;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.Hex;
import org.junit.jupiter.api.Test;

/** Which statistics may rule rows out. */
class BoundsTrustTest {
    private static final Field ROOT = Field.root(FileSchema.parse("message m { optional int32 n; optional float f; }"));

    private static boolean mayMatch(FilterPredicate predicate, String min, String max, Long nulls, Long nans) {
        Statistics statistics = new ValueStatistics(
                min == null ? null : new Hex(min).bytes(),
                max == null ? null : new Hex(max).bytes(),
                nulls,
                nans,
                false,
                false);
        return ((ColumnTest) PreparedFilter.of(predicate).bind(path -> Target.stored(ROOT.findOne(path))))
                .mayMatch(statistics, 10, true);
    }

    @Test
    void absentMalformedOrCrossedBoundsMeanNothing() {
        FilterPredicate nine = FilterPredicate.eq("n", 9);
        assertFalse(mayMatch(nine, "01000000", "05000000", 0L, null));
        assertTrue(mayMatch(nine, "05000000", "01000000", 0L, null));
        assertTrue(mayMatch(nine, "01", "05", 0L, null));
        assertTrue(mayMatch(nine, null, null, null, null));
        assertFalse(mayMatch(nine, null, null, 10L, null));
        assertTrue(mayMatch(FilterPredicate.isNull("n"), "01000000", "05000000", null, null));
    }

    @Test
    void nanIsAssumedUnlessItIsCounted() {
        FilterPredicate notOne = FilterPredicate.notEq("f", 1);
        assertTrue(mayMatch(notOne, "0000803f", "0000803f", 0L, null));
        assertFalse(mayMatch(notOne, "0000803f", "0000803f", 0L, 0L));
        assertTrue(mayMatch(FilterPredicate.eq("f", 2), "0000803f", "0000c07f", 0L, null));
    }
}
