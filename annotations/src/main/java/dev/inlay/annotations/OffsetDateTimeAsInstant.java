package dev.inlay.annotations;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;

/** Stores the instant of an {@code OffsetDateTime}. The offset is lost: values are read back in UTC. */
public final class OffsetDateTimeAsInstant implements Converter<OffsetDateTime, Instant> {
    @Override
    public Instant toColumn(OffsetDateTime value) {
        return value.toInstant();
    }

    @Override
    public OffsetDateTime fromColumn(Instant stored) {
        return stored.atOffset(ZoneOffset.UTC);
    }
}
