package dev.inlay.table;

import static dev.inlay.table.TableTools.binaryCol;
import static dev.inlay.table.TableTools.decimalCol;
import static dev.inlay.table.TableTools.doubleCol;
import static dev.inlay.table.TableTools.instantCol;
import static dev.inlay.table.TableTools.intCol;
import static dev.inlay.table.TableTools.longCol;
import static dev.inlay.table.TableTools.newTable;
import static dev.inlay.table.TableTools.nullableDoubleCol;
import static dev.inlay.table.TableTools.nullableIntCol;
import static dev.inlay.table.TableTools.stringCol;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.metadata.LogicalType.TimeUnit;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class TableTest {
    @Test
    void printsAlignedWithControlCharactersEscaped() {
        Table table = newTable(stringCol("item", "名前", "a\nb"), nullableDoubleCol("grams", 4.5, null));
        assertEquals("""
                item     grams
                STRING  DOUBLE
                名前       4.5
                a\\nb      null
                2 rows""", table.toString());
        assertTrue(intCol("n", IntStream.range(0, 500).toArray()).toString().endsWith("9\n...\n500 rows"));
    }

    @Test
    void sharesNoArrayWithItsCaller() {
        int[] numbers = {1};
        byte[] bytes = {1};
        Table table = newTable(intCol("n", numbers), binaryCol("b", bytes));
        numbers[0] = 2;
        bytes[0] = 2;
        table.column("b").get(0, byte[].class)[0] = 3;
        assertEquals(1, table.column("n").getInt(0));
        assertArrayEquals(new byte[] {1}, table.column("b").get(0, byte[].class));
    }

    @Test
    void equalityIsByNameTypeAndValue() {
        assertAlike(nullableIntCol("n", 1, null), intCol("n", 1, 7).withNulls(false, true));
        assertAlike(stringCol("s", "a", null), stringCol("s", "a", "b").withNulls(false, true));
        assertAlike(decimalCol("d", new BigDecimal("1.50")), decimalCol("d", new BigDecimal("1.5")));
        assertAlike(doubleCol("x", Double.NaN), doubleCol("x", Double.NaN));
        assertAlike(binaryCol("b", new byte[] {1}), binaryCol("b", new byte[] {1}));
        assertNotEquals(intCol("n", 1), intCol("m", 1));
        assertNotEquals(intCol("n", 1), longCol("n", 1));
        assertNotEquals(intCol("n", 1, 0), nullableIntCol("n", 1, null));
        assertNotEquals(doubleCol("x", 0.0), doubleCol("x", -0.0));
    }

    @Test
    void impliedStorageHoldsEveryValue() {
        assertEquals(
                ColumnDefinition.ofDecimal("d", 18, 3),
                decimalCol("d", new BigDecimal("1E+4"), new BigDecimal("0.001")).definition());
        assertEquals(
                ColumnDefinition.ofDecimal("d", 41, 0),
                decimalCol("d", new BigDecimal("1E+40")).definition());
        assertEquals(
                ColumnDefinition.ofInstant("t", TimeUnit.NANOS),
                instantCol("t", Instant.EPOCH).definition());
        assertEquals(
                ColumnDefinition.ofInstant("t", TimeUnit.MICROS),
                instantCol("t", Instant.parse("9999-12-31T00:00:00Z")).definition());
    }

    @Test
    void misuseNamesTheColumn() {
        assertRefused("Column b has 1 rows, but column a has 2", () -> newTable(intCol("a", 1, 2), intCol("b", 1)));
        assertRefused("There are two columns named a", () -> newTable(intCol("a", 1), longCol("a", 1)));
        assertRefused(
                "The table has no column b; its columns are [a]",
                () -> newTable(intCol("a", 1)).column("b"));
        assertRefused("Column a holds LONG, not int", () -> longCol("a", 1).getInt(0));
        assertEquals(
                "Column a is null in row 1; check isNull first",
                assertThrows(
                                NullPointerException.class,
                                () -> nullableIntCol("a", 1, null).getInt(1))
                        .getMessage());
    }

    private static void assertAlike(Column expected, Column actual) {
        assertEquals(newTable(expected), newTable(actual));
        assertEquals(newTable(expected).hashCode(), newTable(actual).hashCode());
    }

    private static void assertRefused(String message, Executable misuse) {
        assertEquals(
                message, assertThrows(IllegalArgumentException.class, misuse).getMessage());
    }
}
