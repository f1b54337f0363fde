package dev.inlay.internal.work;

import java.lang.ref.Cleaner;

/** Releases what a reader or writer holds outside the heap, if it is dropped without being closed. */
public final class Cleanup {
    /** An action must not refer to the object that it is registered for. */
    public static final Cleaner CLEANER = Cleaner.create();

    private Cleanup() {}
}
