package dev.inlay.internal.binding;

import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.SchemaNode;
import java.util.Objects;

/** Chooses the type for a column that two files store differently, whichever of them comes first. */
final class Widening {
    private Widening() {}

    /** Returns a type that holds both where there is one, and else the nearest, into which each value is checked. */
    static SchemaNode of(SchemaNode first, SchemaNode second) {
        if (first.type() == second.type()
                && first.length() == second.length()
                && Objects.equals(first.logicalType(), second.logicalType())) {
            return first;
        }
        ValueType a = ValueType.of(first);
        ValueType b = ValueType.of(second);
        if (a.durationUnit != null || b.durationUnit != null) {
            return b.durationUnit == null
                            || (a.durationUnit != null && a.durationUnit.nanos() <= b.durationUnit.nanos())
                    ? first
                    : second;
        } else if (a.kind.isFloat() && b.kind.isFloat()) {
            return a.width >= b.width ? first : second;
        } else if (a.kind.isFloat() || b.kind.isFloat()) {
            return plain(PhysicalType.DOUBLE);
        } else if (a.kind.isNumeric()) {
            return exactNumber(a, b);
        } else if (a.physical == PhysicalType.INT96 || b.physical == PhysicalType.INT96) {
            boolean local = a.kind == Kind.LOCAL_TIMESTAMP || b.kind == Kind.LOCAL_TIMESTAMP;
            return annotated(LogicalType.timestamp(!local, TimeUnit.NANOS));
        } else if (a.kind == Kind.STRING || b.kind == Kind.STRING) {
            return a.holdsText() && b.holdsText() ? annotated(LogicalType.string()) : plain(PhysicalType.BYTE_ARRAY);
        } else if (a.kind == Kind.BINARY) {
            return plain(PhysicalType.BYTE_ARRAY);
        }
        // What is left are times and timestamps, which differ in their units.
        return a.unit.nanos() <= b.unit.nanos() ? first : second;
    }

    private static SchemaNode exactNumber(ValueType a, ValueType b) {
        boolean signed = isSigned(a) || isSigned(b);
        int bits = Math.max(bits(a, signed), bits(b, signed));
        if (a.kind == Kind.DECIMAL || b.kind == Kind.DECIMAL || bits > Long.SIZE) {
            int scale = Math.max(a.scale, b.scale);
            return annotated(LogicalType.decimal(Math.max(wholeDigits(a), wholeDigits(b)) + scale, scale));
        }
        return signed && bits >= Integer.SIZE
                ? plain(bits == Integer.SIZE ? PhysicalType.INT32 : PhysicalType.INT64)
                : annotated(LogicalType.intType(bits, signed));
    }

    private static boolean isSigned(ValueType type) {
        return !(type.logical instanceof LogicalType.IntType integer) || integer.isSigned();
    }

    /** Returns the width of the integer, signed or not, that holds a type. */
    private static int bits(ValueType type, boolean signed) {
        int bits = type.logical instanceof LogicalType.IntType integer ? integer.bitWidth() : type.width * Byte.SIZE;
        return signed && !isSigned(type) ? 2 * bits : bits;
    }

    private static int wholeDigits(ValueType type) {
        return type.kind == Kind.DECIMAL
                ? type.precision - type.scale
                : (int) Math.ceil((bits(type, false) - (isSigned(type) ? 1 : 0)) * Math.log10(2));
    }

    private static SchemaNode plain(PhysicalType type) {
        return SchemaNode.primitive("", type, RepetitionType.REQUIRED, 0, null);
    }

    private static SchemaNode annotated(LogicalType type) {
        return SchemaNode.primitive("", RepetitionType.REQUIRED, type);
    }
}
