package dev.inlay.processor;

import dev.inlay.testing.PublicApi;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ApiTest {
    @Test
    void theAnnotationsAreAsListed() throws Exception {
        PublicApi.assertListed(Path.of("../annotations"));
    }
}
