package dev.inlay.writer;

import dev.inlay.internal.work.Cleanup;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.file.FileAlreadyExistsException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The life of a writer: one call at a time, and then one end, by publishing or by discarding. A call is {@link #enter},
 * the work, and {@link #check}, with {@link #fail} for anything thrown and {@link #leave} in any case.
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

    private static final long NOBODY = -1;

    private final String name;
    private final Content content;
    private final Undo undo;
    private final Cleaner.Cleanable cleanup;
    /** The id of the thread that is in a call. Taking and leaving it hands the writer's memory from thread to thread. */
    private final AtomicLong caller = new AtomicLong(NOBODY);

    /** Left for the thread in the call by one that found it there, and that may touch nothing else. */
    private volatile @Nullable Throwable intrusion;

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
    void enter() {
        claim();
        if (ended) {
            leave();
            checkOpen();
        }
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

    void leave() {
        caller.lazySet(NOBODY);
    }

    private boolean tryClaim() {
        return caller.compareAndSet(NOBODY, Thread.currentThread().getId());
    }

    private void claim() {
        if (!tryClaim()) {
            IllegalStateException mistake = new IllegalStateException(
                    caller.get() == Thread.currentThread().getId()
                            ? "A filler cannot call the writer that is running it"
                            : "Two threads used the writer of " + name + " at once, so it publishes nothing;"
                                    + " give each thread a writer of its own, or make them take turns");
            failFromOutside(mistake);
            throw mistake;
        }
    }

    /** Fails the writer from outside a call: now, or else as soon as the call that is under way sees it. */
    void failFromOutside(Throwable cause) {
        if (intrusion == null) {
            intrusion = cause;
        }
        if (tryClaim()) {
            try {
                fail(cause);
            } finally {
                leave();
            }
        }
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
        claim();
        try {
            closed = true;
            if (failure != null) {
                throw new IOException(name + " was not written, because of an earlier failure: " + failure, failure);
            } else if (!ended) {
                content.finish();
                check();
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
            leave();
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
