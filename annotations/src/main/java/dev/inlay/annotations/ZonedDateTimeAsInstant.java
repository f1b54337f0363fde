package dev.inlay.annotations;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;

/** Stores the instant of a {@code ZonedDateTime}. The zone is lost: values are read back in UTC. */
public final class ZonedDateTimeAsInstant implements Converter<ZonedDateTime, Instant> {
    @Override
    public Instant toColumn(ZonedDateTime value) {
        return value.toInstant();
    }

    @Override
    public ZonedDateTime fromColumn(Instant stored) {
        return stored.atZone(ZoneOffset.UTC);
    }
}
