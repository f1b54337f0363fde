package dev.inlay.internal.value;

import dev.inlay.internal.buffer.Vector;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.SchemaNode;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** TIMESTAMP, in UTC or local: ticks from the epoch. */
public final class TimestampType extends ValueType {
    TimestampType(SchemaNode node, LegacyCalendar calendar) {
        super(node, SortOrder.SIGNED, calendar);
    }

    @Override
    public Object read(Vector values, int index) {
        long ticks = values.bits(index);
        Instant instant = Ticks.instant(ticks, unit);
        if (repair != null) {
            repair.check(ticks, instant);
        }
        return kind == Kind.TIMESTAMP ? instant : local(instant);
    }

    @Override
    protected @Nullable Object[] readInto(@Nullable Object[] objects, Vector values) {
        if (kind != Kind.TIMESTAMP || refusesSome()) {
            return super.readInto(objects, values);
        }
        long[] ticks = (long[]) values.array();
        TimeUnit tick = unit;
        for (int i = 0, count = values.size(); i < count; i++) {
            objects[i] = Ticks.instant(ticks[i], tick);
        }
        return objects;
    }

    /** Returns what a clock in UTC shows at an instant. */
    public static LocalDateTime local(Instant instant) {
        return LocalDateTime.ofEpochSecond(instant.getEpochSecond(), instant.getNano(), ZoneOffset.UTC);
    }

    static Instant instant(Object timestamp) {
        return timestamp instanceof LocalDateTime local ? local.toInstant(ZoneOffset.UTC) : (Instant) timestamp;
    }

    public void add(Instant value, ValueSink out) {
        out.values().addNumber(Ticks.of(value.getEpochSecond(), value.getNano(), unit, value, this, out));
    }

    public void add(LocalDateTime value, ValueSink out) {
        out.values().addNumber(Ticks.of(value.toEpochSecond(ZoneOffset.UTC), value.getNano(), unit, value, this, out));
    }

    @Override
    void store(Object value, ValueSink out) {
        if (value instanceof Instant instant) {
            add(instant, out);
        } else {
            add((LocalDateTime) value, out);
        }
    }

    @Override
    public int addRun(@Nullable Object[] values, int from, int to, ValueSink out) {
        int next = from;
        for (; next < to && kind == Kind.TIMESTAMP && values[next] instanceof Instant value; next++) {
            add(value, out);
        }
        return next;
    }

    @Override
    public Nearest nearest(Object operand) {
        Instant instant = instant(operand);
        return Ticks.nearest(this, instant.getEpochSecond(), instant.getNano(), unit);
    }

    @Override
    public String format(Object value) {
        return value instanceof LocalDateTime local
                ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(local).replace('T', ' ')
                : value.toString();
    }

    @Override
    public Object parse(String text, @Nullable ZoneId zone) {
        String iso = text.replace(' ', 'T');
        return kind == Kind.TIMESTAMP ? parseInstant(iso, zone) : LocalDateTime.parse(iso);
    }

    private static Instant parseInstant(String text, @Nullable ZoneId zone) {
        TemporalAccessor time = DateTimeFormatter.ISO_DATE_TIME.parseBest(
                text.replaceFirst("(:\\d\\d(\\.\\d+)?[+-]\\d\\d)$", "$1:00"), Instant::from, LocalDateTime::from);
        if (!(time instanceof LocalDateTime local)) {
            return (Instant) time;
        } else if (zone == null) {
            throw new IllegalArgumentException("it has no offset, so it is a time in its writer's zone, which a reader"
                    + " names with ReaderConfig.Builder.partitionZone");
        }
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
        if (offsets.size() != 1) {
            throw new IllegalArgumentException(
                    "the clocks of " + zone + (offsets.isEmpty() ? " skip that time" : " show that time twice"));
        }
        return local.toInstant(offsets.get(0));
    }

    @Override
    public String toString() {
        return (kind == Kind.TIMESTAMP ? "UTC" : "local") + " TIMESTAMP(" + unit + ")";
    }
}
