package dev.inlay.internal.value;

import org.jspecify.annotations.Nullable;

/** A stored value cannot become the Java value asked for. Whoever knows the file, column and row catches it and says so. */
public class UnfitValue extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UnfitValue(String reason) {
        this(reason, null);
    }

    public UnfitValue(String reason, @Nullable Throwable cause) {
        super(reason, cause, false, false);
    }
}
