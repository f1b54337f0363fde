package dev.inlay.internal.value;

import dev.inlay.internal.buffer.Vector;
import dev.inlay.schema.SchemaNode;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** DATE: days from the epoch. */
public final class DateType extends ValueType {
    DateType(SchemaNode node, LegacyCalendar calendar) {
        super(node, SortOrder.SIGNED, calendar);
    }

    @Override
    public Object read(Vector values, int index) {
        long day = values.bits(index);
        LocalDate date = LocalDate.ofEpochDay(day);
        if (repair != null) {
            repair.check(day, date);
        }
        return date;
    }

    public void add(LocalDate value, ValueSink out) {
        long day = value.toEpochDay();
        if (day != (int) day) {
            throw outOfRange(value, out);
        }
        out.values().addNumber(day);
    }

    @Override
    void store(Object value, ValueSink out) {
        add((LocalDate) value, out);
    }

    @Override
    public int addRun(@Nullable Object[] values, int from, int to, ValueSink out) {
        int next = from;
        for (; next < to && values[next] instanceof LocalDate value; next++) {
            add(value, out);
        }
        return next;
    }

    @Override
    public @Nullable Nearest nearest(Object operand) {
        return Nearest.ofNumber(this, ((LocalDate) operand).toEpochDay(), 0);
    }

    @Override
    public Object parse(String text, @Nullable ZoneId zone) {
        return LocalDate.parse(text);
    }
}
