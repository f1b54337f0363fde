package dev.inlay.internal.value;

import dev.inlay.contract.Scalar;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.metadata.LogicalType;
import dev.inlay.schema.SchemaNode;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** TIME: ticks from midnight. */
public final class TimeType extends ValueType {
    private static final long NANOS_PER_DAY = 86_400_000_000_000L;

    TimeType(SchemaNode node) {
        super(node, SortOrder.SIGNED, LegacyCalendar.NONE, 0, ticksPerDay(node) - 1);
    }

    private static long ticksPerDay(SchemaNode node) {
        return NANOS_PER_DAY
                / ((LogicalType.TimeType) Objects.requireNonNull(node.logicalType()))
                        .unit()
                        .nanos();
    }

    @Override
    public Object read(Vector values, int index) {
        long ticks = values.bits(index);
        if (ticks < 0 || ticks > max) {
            throw new UnfitValue(ticks + " " + unit
                    + " is not a time of day that LocalTime holds; read it as a number, or as a Duration in a record");
        }
        return LocalTime.ofNanoOfDay(ticks * unit.nanos());
    }

    @Override
    public boolean readsAs(Scalar scalar) {
        return scalar == Scalar.TIME || scalar == Scalar.DURATION;
    }

    public void add(LocalTime value, ValueSink out) {
        out.values().addNumber(Ticks.of(value.toSecondOfDay(), value.getNano(), unit, value, this, out));
    }

    @Override
    void store(Object value, ValueSink out) {
        add((LocalTime) value, out);
    }

    @Override
    public Nearest nearest(Object operand) {
        LocalTime time = (LocalTime) operand;
        return Ticks.nearest(this, time.toSecondOfDay(), time.getNano(), unit);
    }

    /** Other engines want the seconds that {@code toString()} leaves out when they are zero. */
    @Override
    public String format(Object value) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format((LocalTime) value);
    }

    @Override
    public Object parse(String text, @Nullable ZoneId zone) {
        return LocalTime.parse(text);
    }
}
