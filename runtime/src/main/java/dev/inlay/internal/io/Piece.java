package dev.inlay.internal.io;

import dev.inlay.internal.work.JobScheduler;
import dev.inlay.internal.work.Waiters;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** One planned request for bytes of a remote file. */
final class Piece {
    final long start;
    final long end;

    /** Whether the piece is one of a stream, and so is dropped once it has been passed. */
    boolean isStreamed;

    /** In a stream, the piece before this one, until it is dropped. */
    @Nullable
    Piece previous;

    /** In a stream, the piece whose turn comes when this one is dropped. */
    @Nullable
    Piece successor;

    private final @Nullable Waiters waiters;
    private volatile @Nullable FutureTask<FileSlice> request;

    Piece(FileBytes file, long start, long end, @Nullable Waiters waiters) {
        this.start = start;
        this.end = end;
        this.waiters = waiters;
        request = new FutureTask<>(() -> {
            if (waiters != null) {
                waiters.checkOpen();
            }
            return file.slice(start, end - start);
        });
    }

    /** Has the request made in the background. */
    void send() {
        FutureTask<FileSlice> task = request;
        if (waiters != null && task != null) {
            waiters.request(task);
        }
    }

    /** Makes the request on this thread, unless another has begun to. */
    void run() {
        FutureTask<FileSlice> task = request;
        if (task != null) {
            task.run();
        }
    }

    /** Waits for the bytes. Returns null if they have been dropped. */
    @Nullable
    FileSlice await() throws IOException {
        FutureTask<FileSlice> task = request;
        if (task == null) {
            return null;
        }
        task.run();
        try {
            return task.get();
        } catch (CancellationException dropped) {
            return null;
        } catch (ExecutionException failed) {
            JobScheduler.rethrow(failed.getCause());
            throw new IOException(failed);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted");
        }
    }

    void drop() {
        FutureTask<FileSlice> task = request;
        request = null;
        if (task != null) {
            task.cancel(false);
        }
    }
}
