package dev.inlay.internal.value;

/** A stored value cannot become the Java value asked for. Whoever knows the file, column and row catches it and says so. */
public final class UnfitValue extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UnfitValue(String reason) {
        super(reason, null, false, false);
    }
}
