package dev.inlay;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A file's content cannot be read: it is damaged, is not Parquet, needs a feature that Inlay lacks, or holds a value
 * that does not fit the type asked for. A failure of the medium is an {@link IOException} instead.
 */
public class ParquetReadException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception with a message that names the cause. */
    public ParquetReadException(String message) {
        super(message);
    }

    /** Creates an exception on top of the one that revealed the fault. */
    public ParquetReadException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
