package dev.inlay.annotations;

/** The unit of a time, timestamp or duration column. */
public enum TimePrecision {
    /** Milliseconds. */
    MILLIS,
    /** Microseconds, the finest unit that Spark 3 reads. */
    MICROS,
    /** Nanoseconds, which keep every digit of a Java value but limit timestamps to the years 1677 to 2262. */
    NANOS
}
