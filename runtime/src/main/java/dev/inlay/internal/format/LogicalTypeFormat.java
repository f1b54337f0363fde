package dev.inlay.internal.format;

import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.Simple;
import dev.inlay.metadata.LogicalType.TimeUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The LogicalType union of a schema element, and the converted type that older readers know instead. */
final class LogicalTypeFormat {
    private static final int DECIMAL = 5;
    private static final int TIME = 7;
    private static final int TIMESTAMP = 8;
    private static final int INTEGER = 10;
    private static final int VARIANT = 16;
    private static final int GEOMETRY = 17;
    private static final int GEOGRAPHY = 18;

    private static final String MEMBERS = "rrrrrrrrrrrrrrrrrrr";

    // Those of PostgreSQL, the widest in use. Work on a decimal grows with both, however few bytes it has.
    private static final int LARGEST_SCALE = 16_383;
    private static final int LARGEST_PRECISION = 147_455;
    private static final int USUAL_PRECISION = 38;

    private static final int CONVERTED_DECIMAL = 5;
    private static final int CONVERTED_TIME = 7;
    private static final int CONVERTED_TIMESTAMP = 9;
    private static final int CONVERTED_UNSIGNED = 11;
    private static final int CONVERTED_SIGNED = 15;

    private static final List<Simple> SIMPLE = List.of(Simple.values());
    private static final List<TimeUnit> UNITS = List.of(TimeUnit.MILLIS, TimeUnit.MICROS, TimeUnit.NANOS);
    private static final List<LogicalType.EdgeAlgorithm> ALGORITHMS = List.of(LogicalType.EdgeAlgorithm.values());

    private LogicalTypeFormat() {}

    /** Returns a type's member of the union, or 0. */
    private static int member(Simple type) {
        return switch (type) {
            case STRING -> 1;
            case MAP -> 2;
            case LIST -> 3;
            case ENUM -> 4;
            case DATE -> 6;
            case UNKNOWN -> 11;
            case JSON -> 12;
            case BSON -> 13;
            case UUID -> 14;
            case FLOAT16 -> 15;
            case FILE -> 19;
            case INTERVAL, MAP_KEY_VALUE -> 0;
        };
    }

    /** Returns a type's converted type, or -1. */
    private static int converted(LogicalType type) {
        if (type instanceof Simple simple) {
            return switch (simple) {
                case STRING -> 0;
                case MAP -> 1;
                case MAP_KEY_VALUE -> 2;
                case LIST -> 3;
                case ENUM -> 4;
                case DATE -> 6;
                case JSON -> 19;
                case BSON -> 20;
                case INTERVAL -> 21;
                case UNKNOWN, UUID, FLOAT16, FILE -> -1;
            };
        } else if (type instanceof LogicalType.IntType integer) {
            return (integer.isSigned() ? CONVERTED_SIGNED : CONVERTED_UNSIGNED)
                    + Integer.numberOfTrailingZeros(integer.bitWidth() / 8);
        } else if (type instanceof LogicalType.TimeType time && time.unit() != TimeUnit.NANOS) {
            return CONVERTED_TIME + UNITS.indexOf(time.unit());
        } else if (type instanceof LogicalType.TimestampType timestamp && timestamp.unit() != TimeUnit.NANOS) {
            return CONVERTED_TIMESTAMP + UNITS.indexOf(timestamp.unit());
        }
        return type instanceof LogicalType.DecimalType ? CONVERTED_DECIMAL : -1;
    }

    /** Returns the type that a field's two annotations state together. */
    static @Nullable LogicalType stated(@Nullable LogicalType logical, int converted, int precision, int scale) {
        // parquet-java marks an INTERVAL as the null type, and only its converted type tells them apart.
        boolean spelledOut = logical != null && (logical != LogicalType.nullType() || converted < 0);
        return spelledOut ? logical : fromConverted(converted, precision, scale);
    }

    static @Nullable LogicalType fromConverted(int id, int precision, int scale) {
        if (id == CONVERTED_DECIMAL) {
            return decimal(precision, scale);
        } else if (id >= CONVERTED_TIME && id < CONVERTED_TIMESTAMP) {
            return LogicalType.time(true, UNITS.get(id - CONVERTED_TIME));
        } else if (id >= CONVERTED_TIMESTAMP && id < CONVERTED_UNSIGNED) {
            return LogicalType.timestamp(true, UNITS.get(id - CONVERTED_TIMESTAMP));
        } else if (id >= CONVERTED_UNSIGNED && id < CONVERTED_SIGNED + 4) {
            return LogicalType.intType(8 << ((id - CONVERTED_UNSIGNED) % 4), id >= CONVERTED_SIGNED);
        }
        for (int i = 0; id >= 0 && i < SIMPLE.size(); i++) {
            if (converted(SIMPLE.get(i)) == id) {
                return SIMPLE.get(i);
            }
        }
        return null;
    }

    /** Decoding needs only the scale, so a precision that cannot be right gives way to one that can. */
    private static LogicalType decimal(int precision, int scale) {
        if (scale < 0 || scale > LARGEST_SCALE) {
            throw new IllegalArgumentException(
                    "its decimal scale is " + scale + ", and must lie between 0 and " + LARGEST_SCALE);
        }
        boolean possible = precision >= Math.max(1, scale);
        return LogicalType.decimal(
                possible ? Math.min(precision, LARGEST_PRECISION) : Math.max(scale, USUAL_PRECISION), scale);
    }

    /** Returns null for a type that is not known here. An impossible one is read to its end, and then thrown. */
    static @Nullable LogicalType read(ThriftReader in) {
        if (!in.isStruct()) {
            in.skip();
            return null;
        }
        LogicalType type = null;
        IllegalArgumentException impossible = null;
        for (int member = in.firstField(MEMBERS); member != ThriftReader.STOP; member = in.nextField(member, MEMBERS)) {
            switch (member) {
                case DECIMAL, TIME, TIMESTAMP, INTEGER, VARIANT, GEOMETRY, GEOGRAPHY -> {
                    try {
                        type = readParameters(member, in);
                    } catch (IllegalArgumentException thrown) {
                        impossible = thrown;
                    }
                }
                default -> {
                    in.skip();
                    for (Simple simple : SIMPLE) {
                        type = member != 0 && member(simple) == member ? simple : type;
                    }
                }
            }
        }
        if (impossible != null) {
            throw impossible;
        }
        return type;
    }

    /** Each of these types has at most two parameters. Booleans and units are read as numbers. */
    private static @Nullable LogicalType readParameters(int member, ThriftReader in) {
        boolean timed = member == TIME || member == TIMESTAMP;
        int[] numbers = {member == VARIANT ? 1 : 0, 0};
        String crs = null;
        String types = timed ? "br" : member == INTEGER ? "ib" : member >= GEOMETRY ? "si" : "ii";
        int seen = 0;
        for (int field = in.firstField(types); field != ThriftReader.STOP; field = in.nextField(field, types)) {
            seen |= field == 1 || field == 2 ? field : 0;
            if (field == 1 && member >= GEOMETRY) {
                crs = in.readString();
            } else if ((field == 1 && timed) || (field == 2 && member == INTEGER)) {
                numbers[field - 1] = in.readBoolean() ? 1 : 0;
            } else if (field == 1 || (field == 2 && member != VARIANT && member != GEOMETRY)) {
                numbers[field - 1] = timed ? in.readUnion() - 1 : in.readIntOr(-1);
            } else {
                in.skip();
            }
        }
        if (member == DECIMAL ? (seen & 1) == 0 : member <= INTEGER && seen != 3) {
            return null;
        }
        int first = numbers[0];
        int second = numbers[1];
        if ((timed || member == GEOGRAPHY) && (second < 0 || second >= (timed ? UNITS : ALGORITHMS).size())) {
            return null;
        }
        return switch (member) {
            case DECIMAL -> decimal(second, first);
            case TIME -> LogicalType.time(first == 1, UNITS.get(second));
            case TIMESTAMP -> LogicalType.timestamp(first == 1, UNITS.get(second));
            case INTEGER -> LogicalType.intType(first, second == 1);
            case VARIANT -> new LogicalType.VariantType(first);
            case GEOMETRY -> new LogicalType.GeometryType(crs);
            default -> new LogicalType.GeographyType(crs, ALGORITHMS.get(second));
        };
    }

    static void writeConverted(LogicalType type, ThriftWriter out) {
        if (converted(type) >= 0) {
            out.i32(6, converted(type));
        }
        if (type instanceof LogicalType.DecimalType decimal) {
            out.i32(7, decimal.scale()).i32(8, decimal.precision());
        }
    }

    static void write(LogicalType type, ThriftWriter out) {
        if (type instanceof Simple simple) {
            if (member(simple) != 0) {
                out.union(10, member(simple));
            }
            return;
        }
        out.struct(10);
        if (type instanceof LogicalType.DecimalType decimal) {
            out.struct(DECIMAL).i32(1, decimal.scale()).i32(2, decimal.precision());
        } else if (type instanceof LogicalType.TimeType time) {
            out.struct(TIME).bool(1, time.isAdjustedToUTC()).union(2, UNITS.indexOf(time.unit()) + 1);
        } else if (type instanceof LogicalType.TimestampType timestamp) {
            out.struct(TIMESTAMP).bool(1, timestamp.isAdjustedToUTC()).union(2, UNITS.indexOf(timestamp.unit()) + 1);
        } else if (type instanceof LogicalType.IntType integer) {
            out.struct(INTEGER).i8(1, integer.bitWidth()).bool(2, integer.isSigned());
        } else if (type instanceof LogicalType.VariantType variant) {
            out.struct(VARIANT).i8(1, variant.version());
        } else if (type instanceof LogicalType.GeometryType geometry) {
            writeCrs(geometry.crs(), out.struct(GEOMETRY));
        } else if (type instanceof LogicalType.GeographyType geography) {
            writeCrs(geography.crs(), out.struct(GEOGRAPHY));
            out.i32(2, ALGORITHMS.indexOf(geography.algorithm()));
        }
        out.end().end();
    }

    private static void writeCrs(@Nullable String crs, ThriftWriter out) {
        if (crs != null) {
            out.string(1, crs);
        }
    }
}
