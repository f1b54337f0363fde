package dev.inlay.s3;

import dev.inlay.testing.PublicApi;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ApiTest {
    @Test
    void thePublicApiIsAsListed() throws Exception {
        PublicApi.assertListed(Path.of("."));
    }
}
