package dev.inlay.processor.model;

/** A name that the compiler does not know, though another processor may generate it in a later round. */
public final class UnresolvedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UnresolvedException(String name) {
        super(name);
    }
}
