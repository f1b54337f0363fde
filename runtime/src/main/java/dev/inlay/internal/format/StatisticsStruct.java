package dev.inlay.internal.format;

import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.internal.value.SortOrder;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.Statistics;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The format's Statistics. A negative count stands for none. */
public final class StatisticsStruct {
    private static final String TYPES = "ssiissbbi";

    private byte @Nullable [] max;
    private byte @Nullable [] min;
    private long nullCount = -1;
    private byte @Nullable [] maxValue;
    private byte @Nullable [] minValue;
    private boolean isMaxValueExact;
    private boolean isMinValueExact;
    private long nanCount = -1;

    public StatisticsStruct(Statistics known) {
        nullCount = Objects.requireNonNullElse(known.nullCount(), -1L);
        maxValue = known.maxValue();
        minValue = known.minValue();
        isMaxValueExact = known.isMaxValueExact();
        isMinValueExact = known.isMinValueExact();
        nanCount = Objects.requireNonNullElse(known.nanCount(), -1L);
    }

    StatisticsStruct(ThriftReader in) {
        for (int field = in.firstField(TYPES); field != ThriftReader.STOP; field = in.nextField(field, TYPES)) {
            switch (field) {
                case 1 -> max = in.readBinary();
                case 2 -> min = in.readBinary();
                case 3 -> nullCount = in.readLong();
                case 5 -> maxValue = in.readBinary();
                case 6 -> minValue = in.readBinary();
                case 7 -> isMaxValueExact = in.readBoolean();
                case 8 -> isMinValueExact = in.readBoolean();
                case 9 -> nanCount = in.readLong();
                default -> in.skip();
            }
        }
    }

    /** The deprecated bounds are never written. */
    void write(ThriftWriter out) {
        if (nullCount >= 0) {
            out.i64(3, nullCount);
        }
        if (minValue != null && maxValue != null) {
            out.binary(5, maxValue).binary(6, minValue).bool(7, isMaxValueExact).bool(8, isMinValueExact);
        }
        if (nanCount >= 0) {
            out.i64(9, nanCount);
        }
        out.end();
    }

    /** Returns what the format lets a reader use, for a chunk of so many values. */
    Statistics usable(ValueType type, boolean knownOrder, boolean knownAnnotation, long numValues) {
        // The deprecated bounds come from a signed comparison, which is right only for signed numbers.
        boolean signed = knownAnnotation && !type.isBytes() && type.order != SortOrder.UNSIGNED && type.hasBounds();
        byte[] lower = knownOrder && minValue != null ? minValue : signed ? min : null;
        byte[] upper = knownOrder && maxValue != null ? maxValue : signed ? max : null;
        // A bound that cannot be compared still shows that not every value is null.
        boolean refuted = upper == null && nullCount == numValues && (max != null || maxValue != null);
        Long nulls = refuted ? null : count(nullCount);
        return new ValueStatistics(lower, upper, nulls, count(nanCount), isMinValueExact, isMaxValueExact);
    }

    static @Nullable Long count(long stated) {
        return stated < 0 ? null : stated;
    }
}
