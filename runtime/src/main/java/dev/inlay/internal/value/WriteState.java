package dev.inlay.internal.value;

import org.jspecify.annotations.Nullable;

/** What the buffers of one writer share. Only the writing thread touches it. */
public final class WriteState {
    final boolean truncates;
    /** The bytes staged since the last slice was handed over, beyond the fixed part of each row. */
    public long bytes;
    /** The first mistake in the caller's code, kept so that the writer fails even if a filler swallows it. */
    private @Nullable RuntimeException misuse;

    private @Nullable Utf8Encoder utf8;

    public WriteState(boolean truncates) {
        this.truncates = truncates;
    }

    /** Records a mistake, and returns it to be thrown. */
    public RuntimeException misused(RuntimeException mistake) {
        if (misuse == null) {
            misuse = mistake;
        }
        return mistake;
    }

    /** Throws the mistake that a filler has swallowed, if there is one. */
    public void checkUse() {
        if (misuse != null) {
            throw misuse;
        }
    }

    Utf8Encoder utf8() {
        if (utf8 == null) {
            utf8 = new Utf8Encoder();
        }
        return utf8;
    }
}
