package dev.inlay.writer;

import dev.inlay.internal.work.Cleanup;
import dev.inlay.writer.Turns.Turn;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.file.FileAlreadyExistsException;
import org.jspecify.annotations.Nullable;

/**
 * The life of a writer: one call at a time, and then one end, by publishing or by discarding. A call is {@link #enter},
 * the work, and {@link #check}, with {@link #fail} for anything thrown, and leaving its turn in any case.
 */
final class Lifecycle {
    /** What a writer has written so far. */
    interface Content {
        /** Writes out what is still in memory. */
        void finish() throws IOException;

        /** Makes the content visible, or throws {@link FileAlreadyExistsException} if it may not replace what is there. */
        void publish(boolean mayReplace) throws IOException;

        /** Lets go of memory and threads. */
        void release();
    }

    /** Removes what was written. It must not refer to the writer, because it also runs once that has been dropped. */
    abstract static class Undo implements Runnable {
        private volatile boolean dropped = true;

        abstract void discard() throws IOException;

        @Override
        public final void run() {
            try {
                if (dropped) {
                    discard();
                }
            } catch (IOException unheard) {
                // There is no caller left to tell.
            }
        }
    }

    private final String name;
    private final Content content;
    private final Undo undo;
    private final Cleaner.Cleanable cleanup;
    private final Turns turns = new Turns();

    /** Left for the thread in the call by one that found it there, and that may touch nothing else. */
    private @Nullable Throwable intrusion;

    private volatile boolean closed;
    private volatile boolean aborted;
    private boolean ended;
    private @Nullable Throwable failure;

    Lifecycle(String name, Content content, Undo undo) {
        this.name = name;
        this.content = content;
        this.undo = undo;
        cleanup = Cleanup.CLEANER.register(this, undo);
    }

    /** Starts a call, or throws if another is under way or the writer has ended. */
    Turn enter() {
        Turn turn = claim();
        if (ended) {
            turn.leave();
            checkOpen();
        }
        return turn;
    }

    void checkOpen() {
        if (ended) {
            throw new IllegalStateException(
                    "The writer of " + name + (failure == null ? " is closed" : " has failed: " + failure.getMessage()),
                    failure);
        }
    }

    /** Throws if another call has run into this one. */
    void check() {
        Throwable noted = intrusion;
        if (noted != null) {
            throw new IllegalStateException(noted.getMessage(), noted);
        }
    }

    private Turn claim() {
        Turn turn = turns.enter();
        if (turn == null) {
            IllegalStateException mistake = turns.isInCallOnThisThread()
                    ? new IllegalStateException("A filler cannot call the writer that is running it")
                    : overlap();
            failFromOutside(mistake);
            throw mistake;
        }
        return turn;
    }

    private IllegalStateException overlap() {
        return new IllegalStateException("Two threads used the writer of " + name + " at once, so it publishes nothing;"
                + " give each thread a writer of its own, or make them take turns");
    }

    /** Fails the writer from outside a call: now, or else as soon as the call that is under way sees it. */
    void failFromOutside(Throwable cause) {
        synchronized (turns) {
            intrusion = intrusion == null ? cause : intrusion;
        }
        Turn turn = turns.enter();
        if (turn != null) {
            try {
                fail(cause);
            } finally {
                turn.leave();
            }
        }
    }

    /** Unlike {@link #check}, this is sure to see what other threads have done. */
    private void checkBeforePublishing() {
        if (turns.overlappedUnseen()) {
            throw overlap();
        }
        check();
    }

    /** Ends the writer without publishing, unless it has ended already. */
    void fail(Throwable cause) {
        if (ended) {
            return;
        }
        failure = cause;
        end();
        try {
            undo.discard();
        } catch (IOException | RuntimeException second) {
            if (second != cause) {
                cause.addSuppressed(second);
            }
        }
    }

    private void end() {
        ended = true;
        undo.dropped = false;
        cleanup.clean();
        content.release();
    }

    void abort() {
        if (!closed) {
            closed = true;
            aborted = true;
            failFromOutside(new IllegalStateException("it was aborted"));
        }
    }

    void commit() throws IOException {
        publish(true);
    }

    /** Ends a block, which may have aborted the writer itself. */
    void commitUnlessAborted() throws IOException {
        if (!aborted) {
            publish(true);
        }
    }

    void close() throws IOException {
        if (!closed) {
            publish(false);
        }
    }

    private void publish(boolean mayReplace) throws IOException {
        Turn turn = claim();
        try {
            closed = true;
            if (failure != null) {
                throw new IOException(name + " was not written, because of an earlier failure: " + failure, failure);
            } else if (!ended) {
                checkBeforePublishing();
                content.finish();
                checkBeforePublishing();
                content.publish(mayReplace);
                end();
            }
        } catch (FileAlreadyExistsException taken) {
            IOException refusal = mayReplace ? taken : uncommitted();
            fail(refusal);
            throw refusal;
        } catch (Throwable thrown) {
            fail(thrown);
            throw thrown;
        } finally {
            turn.leave();
        }
    }

    private IOException uncommitted() {
        return new FileAlreadyExistsException(
                name,
                null,
                "holds data, and close() never replaces any, so the old data is kept and the new is discarded;"
                        + " call commit() after the last row");
    }
}
