package dev.inlay.record;

import java.io.IOException;

/**
 * Code that writes the records of one file. If it throws, no file appears.
 *
 * @param <W> the generated writer
 */
@FunctionalInterface
public interface WriteBlock<W> {
    /** Writes the records. */
    void write(W writer) throws IOException;
}
