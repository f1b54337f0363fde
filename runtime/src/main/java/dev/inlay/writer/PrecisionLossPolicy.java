package dev.inlay.writer;

/** What a writer does with a time, decimal or float that has more digits than its column holds. */
public enum PrecisionLossPolicy {
    /** The value is an error that names its field. */
    REJECT,
    /** The digits that do not fit are dropped. A value out of range is still an error. */
    TRUNCATE
}
