package dev.inlay.annotations;

/** How component names become column names. */
public enum Naming {
    /** {@code pickupTime} stays {@code pickupTime}. */
    AS_DECLARED,
    /** {@code pickupTime} becomes {@code pickup_time}, and {@code rawHTMLText} becomes {@code raw_html_text}. */
    SNAKE_CASE
}
