package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.testing.DuckDb;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds sealed types of both languages with KSP, and runs the checks in {@code Events.kt}. */
class SealedKotlinTest {
    @Test
    void objectsValueClassesAndGenericsAreVariants(@TempDir Path folder) throws Exception {
        Workspace module = new Workspace(folder).addFixture("sealed");
        module.buildMixed();
        Path events = folder.resolve("events.parquet");
        try (URLClassLoader loader = module.loader()) {
            loader.loadClass("app.EventsKt")
                    .getMethod("check", Path.class, Path.class)
                    .invoke(null, events, folder.resolve("logs.parquet"));
        }
        assertEquals(
                List.of("Click|3", "ping|0", "Unknown|0", "Code|7", "Paid|250", "Voided|0"),
                DuckDb.texts("SELECT type, coalesce(click.x, code, paid.cents, 0) FROM %s", events));
    }
}
