package dev.inlay.row;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class Float16Test {
    private static final int INFINITY = 0x7c00;

    @Test
    void everyValueFollowsTheDefinitionAndConvertsBack() {
        for (int bits = 0; bits <= 0xffff; bits++) {
            int exponent = (bits >> 10) & 0x1f;
            int fraction = bits & 0x3ff;
            float finite = exponent == 0 ? Math.scalb(fraction, -24) : Math.scalb(1024f + fraction, exponent - 25);
            float magnitude = exponent < 31 ? finite : fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN;
            float value = Float16.fromBits((short) bits);
            assertEquals(bits < 0x8000 ? magnitude : -magnitude, value);
            assertEquals((short) bits, Float16.toBits(value));
        }
    }

    @Test
    void roundsToTheNearestAndTiesToEven() {
        for (int bits = 0; bits < INFINITY - 1; bits++) {
            float middle = (Float16.fromBits((short) bits) + Float16.fromBits((short) (bits + 1))) / 2;
            assertEquals(bits, Float16.toBits(Math.nextDown(middle)));
            assertEquals(bits + (bits & 1), Float16.toBits(middle));
            assertEquals(bits + 1, Float16.toBits(Math.nextUp(middle)));
        }
    }

    @Test
    void leavesAValueBeyondItsRangeForTheWriterToReject() {
        assertEquals(65504f, Float16.round(65519f));
        assertEquals(65520f, Float16.round(65520f));
    }
}
