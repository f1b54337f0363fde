package dev.inlay.internal.io;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.work.Cleanup;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;

/** An open file, read at positions that are checked because the file itself supplies them. */
public final class FileBytes {
    /** The end is read at once: it usually holds the footer and the page index, and all of a small file. */
    private static final int LOCAL_TAIL = 1 << 15;

    private static final int WHOLE_FILE = 1 << 17;
    private static final int REMOTE_TAIL = 1 << 18;

    public final String name;
    public final long length;
    public final boolean isRemote;

    private final InputFile.Handle handle;
    private final Closer closer;
    private final Cleaner.Cleanable registration;
    private FileSlice tail = FileSlice.NONE;

    /** Takes over the handle, unless it throws. If this object is dropped, the handle is closed. */
    public FileBytes(String name, InputFile.Handle handle) throws IOException {
        this.name = name;
        this.handle = handle;
        length = handle.length();
        isRemote = handle.isRemote();
        long tailLength = Math.min(length, isRemote ? REMOTE_TAIL : length <= WHOLE_FILE ? length : LOCAL_TAIL);
        tail = window(length - tailLength, tailLength);
        closer = new Closer(handle);
        registration = Cleanup.CLEANER.register(this, closer);
    }

    public void close() throws IOException {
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

    /** Returns a window that covers these bytes, and maybe more. */
    public FileSlice window(long position, long count) throws IOException {
        check(position, count);
        if (tail.covers(position, count)) {
            return tail;
        }
        byte[] bytes = new byte[(int) count + Bytes.SLACK];
        fetch(position, bytes, 0, (int) count);
        return new FileSlice(position, bytes, (int) count);
    }

    public ByteSource read(long position, long count) throws IOException {
        return window(position, count).slice(position, count);
    }

    /**
     * Reads a footer. The array's bytes before it are those of the file. If it costs a remote request, that fetches a
     * margin too, which usually holds the seal.
     */
    public ByteSource readAfterMargin(long position, long count) throws IOException {
        long margin = isRemote && !tail.covers(position, count) ? Math.min(position, count / 2) : 0;
        return window(position - margin, margin + count).slice(position, count);
    }

    public void read(long position, int count, ByteSink out) throws IOException {
        fetch(position, out.reserve(count), out.size(), count);
        out.resize(out.size() + count);
    }

    private void fetch(long position, byte[] target, int offset, int count) throws IOException {
        try {
            handle.read(position, target, offset, count);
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
