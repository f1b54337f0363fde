package dev.inlay.internal.chunk;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import java.io.IOException;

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
    private Window tail = Window.NONE;

    public FileBytes(String name, InputFile.Handle handle) throws IOException {
        this.name = name;
        this.handle = handle;
        length = handle.length();
        isRemote = handle.isRemote();
        long tailLength = Math.min(length, isRemote ? REMOTE_TAIL : length <= WHOLE_FILE ? length : LOCAL_TAIL);
        tail = window(length - tailLength, tailLength);
    }

    /** Returns a window that covers these bytes, and maybe more. */
    public Window window(long position, long count) throws IOException {
        check(position, count);
        if (tail.covers(position, count)) {
            return tail;
        }
        byte[] bytes = new byte[(int) count + Bytes.SLACK];
        handle.read(position, bytes, 0, (int) count);
        return new Window(position, bytes, (int) count);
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

    void read(long position, int count, ByteSink out) throws IOException {
        handle.read(position, out.reserve(count), out.size(), count);
        out.resize(out.size() + count);
    }

    void check(long position, long count) {
        if (position < 0 || count < 0 || count > length - position || count > Bytes.LARGEST_ARRAY - Bytes.SLACK) {
            throw new ParquetReadException(
                    count + " bytes at offset " + position + " lie outside the file's " + length + " bytes");
        }
    }
}
