package dev.inlay.reliability;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Keeps the fuzz targets working between runs of the fuzzer. */
class FuzzRegressionTest {
    @ParameterizedTest
    @EnumSource(FuzzTarget.class)
    void seedsAreAcceptedAndTheirPrefixesDoNoHarm(FuzzTarget target) throws IOException {
        for (byte[] seed : FuzzSeeds.of(target, FuzzSeeds.files())) {
            assertTrue(target.run(seed));
            for (int length = 0; length < seed.length; length += 1 + seed.length / 20) {
                target.run(Arrays.copyOf(seed, length));
            }
        }
    }
}
