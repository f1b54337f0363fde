package dev.inlay.internal.value;

import dev.inlay.contract.Scalar;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.schema.SchemaNode;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Integers of any width and sign, and those that count a duration. */
public final class IntegerType extends ValueType {
    IntegerType(SchemaNode node) {
        this(node, node.logicalType() instanceof LogicalType.IntType integer && !integer.isSigned(), bits(node));
    }

    private IntegerType(SchemaNode node, boolean unsigned, int bits) {
        super(
                node,
                unsigned ? SortOrder.UNSIGNED : SortOrder.SIGNED,
                LegacyCalendar.NONE,
                unsigned ? 0 : -1L << (bits - 1),
                ~(-1L << (unsigned ? Math.min(bits, 63) : bits - 1)));
    }

    private static int bits(SchemaNode node) {
        return node.logicalType() instanceof LogicalType.IntType integer
                ? integer.bitWidth()
                : node.type() == PhysicalType.INT32 ? Integer.SIZE : Long.SIZE;
    }

    @Override
    public Object read(Vector values, int index) {
        long bits = values.bits(index);
        return kind == Kind.INT32 ? (Object) (int) bits : kind == Kind.UINT64 ? Numbers.unsigned(bits) : integer(bits);
    }

    @Override
    public boolean readsAs(Scalar scalar) {
        return scalar == Scalar.DURATION || super.readsAs(scalar);
    }

    @Override
    public boolean accepts(Object value) {
        return value instanceof Number || (value instanceof Duration && durationUnit != null);
    }

    @Override
    public String accepted() {
        return durationUnit != null ? "a Duration or a number" : "a number";
    }

    /** Adds a duration in the column's own unit, or else in the one that is assumed for it. */
    public void add(Duration value, TimeUnit assumed, ValueSink out) {
        out.values()
                .addNumber(Ticks.of(value.getSeconds(), value.getNano(), durationUnitOr(assumed), value, this, out));
    }

    @Override
    void store(Object value, ValueSink out) {
        if (!(value instanceof Number number)) {
            add((Duration) value, unit, out);
        } else if (kind == Kind.UINT64) {
            out.values().addNumber(exactly(Numbers.toUnsignedLong(number), number, out));
        } else {
            long whole =
                    Numbers.isSmallInteger(number) ? number.longValue() : exactly(Numbers.toLong(number), number, out);
            out.values().addNumber(storedInteger(whole, out));
        }
    }

    @Override
    public @Nullable Nearest nearest(Object operand) {
        return Nearest.ofNumber(this, (Number) operand, 0);
    }

    @Override
    public Object parse(String text, @Nullable ZoneId zone) {
        return new BigDecimal(text);
    }

    @Override
    public String toString() {
        return logical instanceof LogicalType.IntType integer
                ? (integer.isSigned() ? "INT" : "UINT") + integer.bitWidth()
                : super.toString();
    }
}
