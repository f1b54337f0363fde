package dev.inlay.samples.events;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventsTest {
    @Test
    void duckDbQueriesTheEventsOfAFlow(@TempDir Path folder) {
        Path file = folder.resolve("events.parquet");
        EventsKt.main(new String[] {file.toString()});

        assertEquals("Bought 3 14490, Heartbeat 1, Viewed 3", EventsKt.summary(file));
    }
}
