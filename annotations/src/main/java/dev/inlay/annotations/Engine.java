package dev.inlay.annotations;

/** An engine that must be able to read a record's files. See {@link ParquetRecord#readBy}. */
public enum Engine {
    /** No engine in particular: each value keeps all its digits, in the format's own type for it. */
    ANY,
    /**
     * Spark 3.5 and later. Timestamps are stored in microseconds, <b>and finer digits are dropped</b>. A {@code UUID} is
     * stored as text. What Spark cannot read does not compile.
     */
    SPARK
}
