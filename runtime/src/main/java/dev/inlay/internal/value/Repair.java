package dev.inlay.internal.value;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.value.LegacyCalendar.Shift;
import dev.inlay.metadata.LogicalType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Corrects the values of a column whose writer stored some of them as other numbers: those of a {@link LegacyCalendar},
 * and small unsigned integers with their sign extended. Pages are corrected as they are decoded, so that every reader
 * and filter sees the same values. A value that cannot be corrected exactly stays, and is refused when it is read.
 */
public final class Repair {
    /** 1582-10-15. */
    private static final long FIRST_GREGORIAN_DAY = -141_427;
    /** 1900-01-01, before which the two calendars also disagree on the offsets of zones. */
    private static final long FIRST_ZONED_DAY = -25_567;
    /** 9999-12-31. Drill's shift takes every date of our era beyond it. */
    private static final long LAST_USUAL_DAY = 2_932_896;
    /** March 1 of the Julian year 0, from which a leap day is the last of every four years. */
    private static final long JULIAN_MARCH = -719_470;

    private static final long DAYS_IN_FOUR_YEARS = 1461;
    private static final long SECONDS_PER_DAY = 86_400;
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    /** NONE stands for an extended sign. */
    private final Shift shift;

    private final int width;
    private final long ticksPerDay;
    private final long offsetTicks;
    /** The range of numbers that mean what they say. An INT96 counts as its second. */
    private final long low;

    private final long high;

    private Repair(Shift shift, int width, long ticksPerDay, long offsetTicks, long low, long high) {
        this.shift = shift;
        this.width = width;
        this.ticksPerDay = ticksPerDay;
        this.offsetTicks = offsetTicks;
        this.low = low;
        this.high = high;
    }

    /** Returns null for a type whose values are all as they are stored. */
    static @Nullable Repair of(ValueType type, LegacyCalendar calendar) {
        if (type.logical instanceof LogicalType.IntType integer && !integer.isSigned() && integer.bitWidth() < 32) {
            return new Repair(Shift.NONE, type.width, 1, 0, 0, type.max);
        }
        Shift shift = type.kind == Kind.DATE
                ? calendar.dates()
                : type.kind == Kind.TIMESTAMP
                        ? calendar.timestamps()
                        : type.kind == Kind.INT96 ? calendar.int96() : Shift.NONE;
        if (shift == Shift.NONE) {
            return null;
        } else if (shift == Shift.DRILL || shift == Shift.MAYBE_DRILL) {
            return new Repair(shift, type.width, 1, 0, Long.MIN_VALUE, LAST_USUAL_DAY);
        } else if (type.kind == Kind.DATE) {
            return new Repair(shift, type.width, 1, 0, FIRST_GREGORIAN_DAY, Long.MAX_VALUE);
        }
        long perSecond = type.kind == Kind.INT96 ? 1 : NANOS_PER_SECOND / type.unit.nanos();
        ZoneOffset offset = calendar.offset();
        long seconds = offset == null ? 0 : offset.getTotalSeconds();
        long first = (offset == null ? FIRST_ZONED_DAY : FIRST_GREGORIAN_DAY) * SECONDS_PER_DAY - seconds;
        return first < Long.MIN_VALUE / perSecond
                ? null
                : new Repair(
                        shift,
                        type.width,
                        SECONDS_PER_DAY * perSecond,
                        seconds * perSecond,
                        first * perSecond,
                        Long.MAX_VALUE);
    }

    /** Returns whether the affected values are refused instead of corrected. */
    public boolean refuses() {
        return shift == Shift.UNKNOWN || shift == Shift.MAYBE_DRILL;
    }

    private boolean affects(long number) {
        return number < low || number > high;
    }

    /** Returns whether a stored bound stands for another value, so that it says nothing of the corrected ones. */
    public boolean affects(ValueType type, Key key) {
        return affects(number(type, key));
    }

    /** Returns whether a value may be stored as another number, so that a search for its own would miss it. */
    public boolean hides(ValueType type, Key key) {
        long number = number(type, key);
        return shift == Shift.NONE ? number > high / 2 : high != Long.MAX_VALUE || number < low;
    }

    private long number(ValueType type, Key key) {
        if (type.kind == Kind.INT96) {
            return number(key.bytes, 0);
        }
        long bits = type.order.bits(key.number, false);
        return width == Integer.BYTES ? (int) bits : bits;
    }

    private long number(byte[] plain, int at) {
        return switch (width) {
            case Integer.BYTES -> Bytes.getInt(plain, at);
            case Long.BYTES -> Bytes.getLong(plain, at);
            default ->
                (Bytes.getInt(plain, at + Long.BYTES) - Int96Type.JULIAN_EPOCH) * SECONDS_PER_DAY
                        + Math.floorDiv(Bytes.getLong(plain, at), NANOS_PER_SECOND);
        };
    }

    /** Throws if a stored number, which shows as this value, cannot be corrected. */
    void check(long number, Object value) {
        if (refuses() && affects(number)) {
            throw new UnfitValue(
                    shift == Shift.MAYBE_DRILL
                            ? value
                                    + " looks like a date that an early Drill shifted; rewrite the file with a current Drill"
                            : value
                                    + " may be in the legacy calendar of Spark or Hive, which shifts values this old by an"
                                    + " amount that the file does not tell; rewrite it with that engine, in the proleptic"
                                    + " calendar (in Spark, set the rebase modes for writing to CORRECTED)");
        }
    }

    /** Throws if a filter cannot tell how one of these values compares. */
    public void checkAll(ValueType type, Vector values, String column) {
        try {
            for (int i = 0; i < values.size(); i++) {
                type.read(values, i);
            }
        } catch (UnfitValue unfit) {
            throw new ParquetReadException("The filter cannot test " + column + ": " + unfit.getMessage(), unfit);
        }
    }

    /** Returns PLAIN values with the corrections, in a copy if there are any. */
    public ByteSource apply(ByteSource plain, int count) {
        if (refuses()) {
            return plain;
        }
        byte[] stored = plain.array();
        int start = plain.duplicate().take((long) count * width);
        int length = count * width;
        ByteBuffer copy = null;
        for (int at = 0; at < length; at += width) {
            long number = number(stored, start + at);
            if (affects(number)) {
                if (copy == null) {
                    copy = ByteBuffer.wrap(Arrays.copyOfRange(stored, start, start + length + 2 * Long.BYTES))
                            .order(ByteOrder.LITTLE_ENDIAN);
                }
                long corrected = corrected(number);
                if (width == Integer.BYTES) {
                    copy.putInt(at, (int) corrected);
                } else if (width == Long.BYTES) {
                    copy.putLong(at, corrected);
                } else {
                    copy.putInt(
                            at + Long.BYTES,
                            copy.getInt(at + Long.BYTES) + (int) ((corrected - number) / SECONDS_PER_DAY));
                }
            }
        }
        return copy == null ? plain : new ByteSource(copy.array(), 0, length);
    }

    private long corrected(long number) {
        if (shift == Shift.DRILL) {
            return number - 2 * Int96Type.JULIAN_EPOCH;
        } else if (shift == Shift.NONE) {
            if (number > high || number < ~(high / 2)) {
                throw new ParquetReadException(
                        number + " does not fit the column's unsigned type, which ends at " + high);
            }
            return number & high;
        }
        long day = Math.floorDiv(number, ticksPerDay)
                + Math.floorDiv(Math.floorMod(number, ticksPerDay) + offsetTicks, ticksPerDay);
        long days = prolepticDay(day) - day;
        long corrected = number + days * ticksPerDay;
        if (corrected >= 0 || (width == Integer.BYTES && corrected < Integer.MIN_VALUE)) {
            throw new ParquetReadException(number + " in the legacy calendar is older than the column's type can hold");
        }
        return corrected;
    }

    /** Returns the day that has the same year, month and day of the month as this one has in the Julian calendar. */
    private static long prolepticDay(long julian) {
        long sinceMarch = julian - JULIAN_MARCH;
        long years = Math.floorDiv(4 * sinceMarch + 3, DAYS_IN_FOUR_YEARS);
        long dayOfYear = sinceMarch - Math.floorDiv(years * DAYS_IN_FOUR_YEARS, 4);
        if (dayOfYear == 365 && !Year.isLeap(years + 1)) {
            throw new ParquetReadException(
                    "February 29 of the year " + (years + 1)
                            + " exists only in its writer's legacy calendar; rewrite the file with that engine, in the proleptic one");
        }
        return LocalDate.of((int) years, 3, 1).toEpochDay() + dayOfYear;
    }
}
