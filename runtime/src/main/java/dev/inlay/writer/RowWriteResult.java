package dev.inlay.writer;

import dev.inlay.Experimental;

/** What became of a row that was offered to a writer. */
@Experimental
public sealed interface RowWriteResult {
    /** The row will be in the file. */
    record Staged() implements RowWriteResult {}

    /**
     * The row holds bad data, and has left no trace. The writer goes on.
     *
     * @param fieldPath the dot-separated path of the field at fault
     * @param message the field and what is wrong with it
     */
    record Rejected(String fieldPath, String message) implements RowWriteResult {}
}
