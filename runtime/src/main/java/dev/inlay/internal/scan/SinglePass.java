package dev.inlay.internal.scan;

/** Refuses a second loop or stream over a reader, which would otherwise miss rows without a word. */
public final class SinglePass {
    private boolean taken;

    public void begin() {
        if (taken) {
            throw new IllegalStateException("A reader goes through its rows once, and this one has been through them"
                    + " in a loop or stream already; open another, or keep the rows in a list by readAll");
        }
        taken = true;
    }

    /** Notes that the rows have run out. */
    public void end() {
        taken = true;
    }

    /** Notes that a row has failed, which may have ended the loop. The rows after it can still be read. */
    public void interrupt() {
        taken = false;
    }
}
