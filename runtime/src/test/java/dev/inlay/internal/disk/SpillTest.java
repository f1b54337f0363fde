package dev.inlay.internal.disk;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpillTest {
    @Test
    void secretsComeBackFromAnyPositionAlsoOnceTheSpaceIsUsedAgain() throws IOException {
        Random random = new Random(19);
        Spill spill = new Spill(true);
        for (int round = 0; round < 3; round++) {
            byte[] all = new byte[1000];
            random.nextBytes(all);
            spill.append(all, 333);
            spill.append(Arrays.copyOfRange(all, 333, 1000), 667);
            for (int from = 0; from < 900; from += 7) {
                byte[] part = new byte[100];
                spill.read(from, part, 100);
                assertArrayEquals(Arrays.copyOfRange(all, from, from + 100), part);
            }
            spill.free(1000);
        }
        spill.close();
    }

    @Test
    void noTwoPlacesOrKeysHideBytesAlike() {
        byte[][] hidden = new byte[3][32];
        SpillCipher cipher = new SpillCipher();
        cipher.apply(0, new byte[32], 32, hidden[0]);
        cipher.apply(32, new byte[32], 32, hidden[1]);
        new SpillCipher().apply(0, new byte[32], 32, hidden[2]);
        assertFalse(Arrays.equals(hidden[0], hidden[1]) || Arrays.equals(hidden[0], hidden[2]));
    }
}
