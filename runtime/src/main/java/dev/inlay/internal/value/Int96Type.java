package dev.inlay.internal.value;

import dev.inlay.contract.Scalar;
import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.SchemaNode;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Arrays;

/** The legacy timestamp: nanoseconds of the day, and a Julian day. It is stored only to be read with other files. */
final class Int96Type extends ValueType {
    /** The Julian day of 1970-01-01. */
    static final long JULIAN_EPOCH = 2_440_588;

    private static final long SECONDS_PER_DAY = 86_400;
    private static final long MICROS_PER_DAY = 86_400_000_000L;

    Int96Type(SchemaNode node, LegacyCalendar calendar) {
        super(node, SortOrder.INT96, calendar);
    }

    @Override
    public Object read(Vector values, int index) {
        Instant instant = instant((BinaryVector) values, index);
        if (repair != null) {
            repair.check(instant.getEpochSecond(), instant);
        }
        return instant;
    }

    private static Instant instant(BinaryVector values, int index) {
        long nanos = Bytes.getLong(values.array(), values.start(index));
        long day = Bytes.getInt(values.array(), values.start(index) + 8) - JULIAN_EPOCH;
        if (day < Long.MIN_VALUE / MICROS_PER_DAY) {
            // Spark's sum of microseconds wraps for the last 6,000 of its years. Wrapping back recovers the value.
            return Ticks.instant(day * MICROS_PER_DAY + nanos / 1_000, TimeUnit.MICROS);
        }
        return Instant.ofEpochSecond(day * SECONDS_PER_DAY, nanos);
    }

    @Override
    public boolean readsAs(Scalar scalar) {
        return scalar == Scalar.INSTANT || scalar == Scalar.LOCAL_DATE_TIME;
    }

    @Override
    public boolean accepts(Object value) {
        return value instanceof Instant || value instanceof LocalDateTime;
    }

    @Override
    void store(Object value, ValueSink out) {
        Nearest nearest = nearest(value);
        if (nearest.side() != 0) {
            throw outOfRange(value, out);
        }
        storeBytes(Arrays.copyOf(nearest.key().bytes, width), out);
    }

    /** Gives the usual form, in which the nanoseconds make less than a day. */
    @Override
    public Nearest nearest(Object operand) {
        Instant instant = TimestampType.instant(operand);
        long day = Math.floorDiv(instant.getEpochSecond(), SECONDS_PER_DAY) + JULIAN_EPOCH;
        long held = Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, day));
        int side = Long.compare(held, day);
        long ofDay = Math.floorMod(instant.getEpochSecond(), SECONDS_PER_DAY) * 1_000_000_000 + instant.getNano();
        byte[] bytes = new byte[width];
        Bytes.putLong(bytes, 0, side == 0 ? ofDay : side < 0 ? Long.MAX_VALUE : Long.MIN_VALUE);
        Bytes.putInt(bytes, Long.BYTES, (int) held);
        return new Nearest(Key.of(bytes), side);
    }

    @Override
    public boolean hasBounds() {
        return false;
    }
}
