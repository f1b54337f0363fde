package dev.inlay.metadata;

import org.jspecify.annotations.Nullable;

/** What the stored values of a field mean. {@code toString()} gives the spelling of Parquet's message syntax. */
public sealed interface LogicalType {
    /** UTF-8 text. */
    static LogicalType string() {
        return Simple.STRING;
    }

    /** UTF-8 text that names a constant. */
    static LogicalType enumType() {
        return Simple.ENUM;
    }

    /** UTF-8 text that is a JSON document. */
    static LogicalType json() {
        return Simple.JSON;
    }

    /** A BSON document. */
    static LogicalType bson() {
        return Simple.BSON;
    }

    /** A UUID, in 16 bytes. */
    static LogicalType uuid() {
        return Simple.UUID;
    }

    /** Days since 1970-01-01. */
    static LogicalType date() {
        return Simple.DATE;
    }

    /** Months, days and milliseconds, in 12 bytes. */
    static LogicalType interval() {
        return Simple.INTERVAL;
    }

    /** A half-precision float, in 2 bytes. */
    static LogicalType float16() {
        return Simple.FLOAT16;
    }

    /** A column that is always null. */
    static LogicalType nullType() {
        return Simple.UNKNOWN;
    }

    /** A group that is a list. */
    static LogicalType list() {
        return Simple.LIST;
    }

    /** A group that is a map. */
    static LogicalType map() {
        return Simple.MAP;
    }

    /** A group that refers to a range of bytes. */
    static LogicalType file() {
        return Simple.FILE;
    }

    /** A decimal of {@code precision} digits, of which {@code scale} follow the point. */
    static DecimalType decimal(int precision, int scale) {
        return new DecimalType(precision, scale);
    }

    /** An integer of 8, 16, 32 or 64 bits. */
    static IntType intType(int bits, boolean signed) {
        return new IntType(bits, signed);
    }

    /** A time of day. */
    static TimeType time(boolean utc, TimeUnit unit) {
        return new TimeType(utc, unit);
    }

    /** An instant if {@code utc}, and otherwise a date and time in no zone. */
    static TimestampType timestamp(boolean utc, TimeUnit unit) {
        return new TimestampType(utc, unit);
    }

    /** An INT64 that counts a unit of time. The format has no such type, so other libraries see only the number. */
    static DurationType duration(TimeUnit unit) {
        return new DurationType(unit);
    }

    /**
     * Returns whether this type may annotate a field.
     *
     * @param type the field's physical type, or null for a group
     * @param length the length of a FIXED_LEN_BYTE_ARRAY
     */
    boolean annotates(@Nullable PhysicalType type, int length);

    /** The tick of a time, timestamp or duration. */
    enum TimeUnit {
        MILLIS(1_000_000),
        MICROS(1_000),
        NANOS(1),
        /** For durations only: the format has no time or timestamp in seconds. */
        SECONDS(1_000_000_000);

        private final int nanos;

        TimeUnit(int nanos) {
            this.nanos = nanos;
        }

        /** Returns the nanoseconds in one tick. */
        public int nanos() {
            return nanos;
        }
    }

    /** The types that have no parameters. */
    enum Simple implements LogicalType {
        STRING,
        ENUM,
        JSON,
        BSON,
        UUID,
        DATE,
        INTERVAL,
        FLOAT16,
        /** The format's name for the null type. */
        UNKNOWN,
        LIST,
        MAP,
        /** A legacy mark on a map or on its entries. */
        MAP_KEY_VALUE,
        FILE;

        /** Returns the length that the type gives a FIXED_LEN_BYTE_ARRAY, or 0 if it implies none. */
        public int bytes() {
            return this == UUID ? 16 : this == INTERVAL ? 12 : this == FLOAT16 ? 2 : 0;
        }

        @Override
        public boolean annotates(@Nullable PhysicalType type, int length) {
            return switch (this) {
                case STRING, ENUM, JSON, BSON -> type == PhysicalType.BYTE_ARRAY;
                case UUID, INTERVAL, FLOAT16 -> type == PhysicalType.FIXED_LEN_BYTE_ARRAY && length == bytes();
                case DATE -> type == PhysicalType.INT32;
                case UNKNOWN -> type != null;
                case LIST, MAP, MAP_KEY_VALUE, FILE -> type == null;
            };
        }
    }

    /** See {@link LogicalType#decimal}. */
    record DecimalType(int precision, int scale) implements LogicalType {
        private static final double BITS_PER_DIGIT = Math.log(10) / Math.log(2);

        /** Checks that the precision is positive and the scale lies between 0 and the precision. */
        public DecimalType {
            if (precision < 1 || scale < 0 || scale > precision) {
                throw new IllegalArgumentException("DECIMAL(" + precision + "," + scale
                        + ") is invalid: the precision must be positive, and the scale between 0 and the precision");
            }
        }

        /** Returns the fewest bytes that hold every value. */
        public int bytes() {
            return (int) Math.ceil((precision * BITS_PER_DIGIT + 1) / 8);
        }

        @Override
        public boolean annotates(@Nullable PhysicalType type, int length) {
            return type == PhysicalType.BYTE_ARRAY
                    || (type == PhysicalType.INT32 && bytes() <= 4)
                    || (type == PhysicalType.INT64 && bytes() <= 8)
                    || (type == PhysicalType.FIXED_LEN_BYTE_ARRAY && bytes() <= length);
        }

        @Override
        public String toString() {
            return "DECIMAL(" + precision + "," + scale + ")";
        }
    }

    /** See {@link LogicalType#intType}. */
    record IntType(int bitWidth, boolean isSigned) implements LogicalType {
        /** Checks the width. */
        public IntType {
            if (bitWidth != 8 && bitWidth != 16 && bitWidth != 32 && bitWidth != 64) {
                throw new IllegalArgumentException("An integer has 8, 16, 32 or 64 bits, not " + bitWidth);
            }
        }

        @Override
        public boolean annotates(@Nullable PhysicalType type, int length) {
            return type == (bitWidth == 64 ? PhysicalType.INT64 : PhysicalType.INT32);
        }

        @Override
        public String toString() {
            return "INTEGER(" + bitWidth + "," + isSigned + ")";
        }
    }

    /** See {@link LogicalType#time}. */
    record TimeType(boolean isAdjustedToUTC, TimeUnit unit) implements LogicalType {
        @Override
        public boolean annotates(@Nullable PhysicalType type, int length) {
            return unit != TimeUnit.SECONDS
                    && type == (unit == TimeUnit.MILLIS ? PhysicalType.INT32 : PhysicalType.INT64);
        }

        @Override
        public String toString() {
            return "TIME(" + unit + "," + isAdjustedToUTC + ")";
        }
    }

    /** See {@link LogicalType#timestamp}. */
    record TimestampType(boolean isAdjustedToUTC, TimeUnit unit) implements LogicalType {
        @Override
        public boolean annotates(@Nullable PhysicalType type, int length) {
            return unit != TimeUnit.SECONDS && type == PhysicalType.INT64;
        }

        @Override
        public String toString() {
            return "TIMESTAMP(" + unit + "," + isAdjustedToUTC + ")";
        }
    }

    /** See {@link LogicalType#duration}. */
    record DurationType(TimeUnit unit) implements LogicalType {
        @Override
        public boolean annotates(@Nullable PhysicalType type, int length) {
            return type == PhysicalType.INT64;
        }

        @Override
        public String toString() {
            return "DURATION(" + unit + ")";
        }
    }

    /** A semi-structured value, which reads as a {@code PqVariant}. */
    record VariantType(int version) implements LogicalType {
        @Override
        public boolean annotates(@Nullable PhysicalType type, int length) {
            return type == null;
        }

        @Override
        public String toString() {
            return "VARIANT(" + version + ")";
        }
    }

    /** A planar shape in well-known binary, which reads as bytes. A null {@code crs} means OGC:CRS84. */
    record GeometryType(@Nullable String crs) implements LogicalType {
        @Override
        public boolean annotates(@Nullable PhysicalType type, int length) {
            return type == PhysicalType.BYTE_ARRAY;
        }

        @Override
        public String toString() {
            return crs == null ? "GEOMETRY" : "GEOMETRY(" + crs + ")";
        }
    }

    /** A shape on the globe in well-known binary, which reads as bytes. A null {@code crs} means OGC:CRS84. */
    record GeographyType(@Nullable String crs, EdgeAlgorithm algorithm) implements LogicalType {
        @Override
        public boolean annotates(@Nullable PhysicalType type, int length) {
            return type == PhysicalType.BYTE_ARRAY;
        }

        @Override
        public String toString() {
            return "GEOGRAPHY(" + (crs == null ? "" : crs) + "," + algorithm + ")";
        }
    }

    /** How the edges of a geography run. The constants stand in the order of their numbers in the format. */
    enum EdgeAlgorithm {
        SPHERICAL,
        VINCENTY,
        THOMAS,
        ANDOYER,
        KARNEY
    }
}
