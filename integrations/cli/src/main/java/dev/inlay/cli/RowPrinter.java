package dev.inlay.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints rows in one format. */
interface RowPrinter {
    /** Starts the rows of a file, which have these fields. */
    void start(List<String> names);

    void print(@Nullable Object[] row);

    /** Prints what is held back. */
    default void finish() {}
}
