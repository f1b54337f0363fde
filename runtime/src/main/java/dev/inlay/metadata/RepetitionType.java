package dev.inlay.metadata;

/** How often a field occurs in its group. The constants stand in the order of their numbers in the format. */
public enum RepetitionType {
    REQUIRED,
    OPTIONAL,
    REPEATED
}
