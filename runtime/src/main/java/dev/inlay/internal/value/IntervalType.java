package dev.inlay.internal.value;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.row.PqInterval;
import dev.inlay.schema.SchemaNode;

/** INTERVAL: months, days and milliseconds, each unsigned in 32 bits. */
final class IntervalType extends ValueType {
    IntervalType(SchemaNode node) {
        super(node, SortOrder.UNSIGNED_BYTES);
    }

    @Override
    public Object read(Vector values, int index) {
        BinaryVector binary = (BinaryVector) values;
        long monthsAndDays = Bytes.getLong(binary.array(), binary.start(index));
        int millis = Bytes.getInt(binary.array(), binary.start(index) + 8);
        return new PqInterval(monthsAndDays & 0xffff_ffffL, monthsAndDays >>> 32, Integer.toUnsignedLong(millis));
    }

    @Override
    void store(Object value, ValueSink out) {
        PqInterval interval = (PqInterval) value;
        if ((interval.months() | interval.days() | interval.milliseconds()) >>> 32 != 0) {
            throw outOfRange(value, out);
        }
        storeWords(interval.months() | interval.days() << 32, interval.milliseconds(), out);
    }

    @Override
    public boolean isOrdered() {
        return false;
    }

    @Override
    public boolean hasText() {
        return false;
    }
}
