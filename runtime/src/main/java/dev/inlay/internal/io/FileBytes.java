package dev.inlay.internal.io;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.work.Cleanup;
import dev.inlay.internal.work.Interrupter;
import java.io.Closeable;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/** An open file, read at positions that are checked because the file itself supplies them. */
public final class FileBytes implements Closeable {
    public final String name;
    public final long length;
    final ReadCosts costs;

    private final InputFile.Handle handle;
    private final Closer closer;
    private final Cleaner.Cleanable registration;
    private final @Nullable Interrupter requests;
    private FileSlice tail = FileSlice.NONE;

    /** Takes over the handle, unless it throws. If this object is dropped, the handle is closed. */
    public FileBytes(String name, InputFile.Handle handle) throws IOException {
        this.name = name;
        this.handle = handle;
        length = handle.length();
        costs = handle.isRemote() ? ReadCosts.REMOTE : ReadCosts.LOCAL;
        requests = costs.isCheap() ? null : new Interrupter();
        long tailLength = length <= costs.wholeFile() ? length : costs.tail();
        tail = slice(length - tailLength, tailLength);
        closer = new Closer(handle);
        registration = Cleanup.CLEANER.register(this, closer);
    }

    @Override
    public void close() throws IOException {
        if (requests != null) {
            requests.interrupt();
        }
        try {
            closer.close();
        } finally {
            registration.clean();
        }
    }

    /** Returns whether everything from a position on can be had without a read. */
    public boolean isInMemory(long position) {
        return tail.covers(position, 1);
    }

    long tailStart() {
        return tail.start();
    }

    /** Returns whether reads that only refine or double-check are worth their time. */
    public boolean readsAreCheap() {
        return costs.isCheap();
    }

    /** Returns whether one read of this size costs no more than so many small ones. */
    public boolean prefersOneRead(long size, int reads) {
        return size <= (long) reads * costs.request();
    }

    /** Returns the most that a {@link RangeReader} fetches ahead for so many ranges of this total size. */
    public long mostFetched(int ranges, long size) {
        return Math.min(size, (long) ranges * costs.denseRange());
    }

    /** Returns a slice that covers these bytes, and maybe more. */
    public FileSlice slice(long position, long count) throws IOException {
        check(position, count);
        if (tail.covers(position, count)) {
            return tail;
        }
        byte[] bytes = new byte[(int) count + Bytes.SLACK];
        fetch(position, bytes, 0, (int) count);
        return new FileSlice(position, bytes, (int) count);
    }

    public ByteSource read(long position, long count) throws IOException {
        return slice(position, count).source(position, count);
    }

    /**
     * Reads a footer. The array's bytes before it are those of the file. If it costs a remote request, that fetches a
     * margin too, which usually holds the seal.
     */
    public ByteSource readAfterMargin(long position, long count) throws IOException {
        long margin = !readsAreCheap() && !tail.covers(position, count) ? Math.min(position, count / 2) : 0;
        return slice(position - margin, margin + count).source(position, count);
    }

    void fetch(long position, byte[] target, int offset, int count) throws IOException {
        try {
            if (requests == null) {
                handle.read(position, target, offset, count);
                return;
            }
            int known =
                    tail.covers(position + count - 1, 1) ? (int) Math.min(count, position + count - tail.start()) : 0;
            if (known > 0) {
                tail.copy(position + count - known, target, offset + count - known, known);
            }
            if (known < count) {
                requests.enter();
                try {
                    handle.read(position, target, offset, count - known);
                } finally {
                    requests.leave();
                }
            }
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    public void check(long position, long count) {
        if (position < 0 || count < 0 || count > length - position || count > Bytes.LARGEST_ARRAY - Bytes.SLACK) {
            throw new ParquetReadException(
                    count + " bytes at offset " + position + " lie outside the file's " + length + " bytes");
        }
    }

    private static final class Closer implements Runnable {
        private final InputFile.Handle handle;
        private boolean closed;

        Closer(InputFile.Handle handle) {
            this.handle = handle;
        }

        synchronized void close() throws IOException {
            if (!closed) {
                closed = true;
                handle.close();
            }
        }

        @Override
        public void run() {
            try {
                close();
            } catch (IOException unreported) {
                // The reader is gone, so nobody is left to tell.
            }
        }
    }
}
