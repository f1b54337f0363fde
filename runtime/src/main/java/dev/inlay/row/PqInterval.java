package dev.inlay.row;

import java.io.Serializable;

/** An INTERVAL: three independent counts, each from 0 to 4,294,967,295. */
public record PqInterval(long months, long days, long milliseconds) implements Serializable {}
