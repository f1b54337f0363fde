package dev.inlay.internal.disk;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that wait on disk, in a temporary file that only its owner may open. The operating system removes the file once
 * it is closed, also by a kill. All that a writer spills passes through here. One thread at a time uses it.
 */
public final class Spill {
    /** The JDK copies through a native buffer as large as the call, and keeps one for each thread. */
    private static final int STEP = 1 << 18;

    private final boolean secret;
    private @Nullable SpillCipher cipher;
    private @Nullable FileChannel file;
    private long size;
    private long needed;

    public Spill(boolean secret) {
        this.secret = secret;
    }

    /** Appends the start of an array, and returns its position. */
    public long append(byte[] plain, int length) throws IOException {
        cipher = secret && size == 0 ? new SpillCipher() : cipher;
        byte[] bytes = cipher == null ? plain : new byte[length];
        if (cipher != null) {
            cipher.apply(size, plain, length, bytes);
        }
        try {
            for (int done = 0; done < length; ) {
                done += file().write(ByteBuffer.wrap(bytes, done, Math.min(length - done, STEP)), size + done);
            }
        } catch (IOException failure) {
            throw explained(failure);
        }
        size += length;
        needed += length;
        return size - length;
    }

    /** Fills the start of an array. */
    public void read(long position, byte[] bytes, int length) throws IOException {
        try {
            for (int done = 0, count; done < length; done += count) {
                count = file().read(ByteBuffer.wrap(bytes, done, Math.min(length - done, STEP)), position + done);
                if (count < 0) {
                    throw new IOException("its file has been cut short");
                }
            }
        } catch (IOException failure) {
            throw explained(failure);
        }
        if (cipher != null) {
            cipher.apply(position, bytes, length, bytes);
        }
    }

    /** Says that so many bytes will not be read again. Once none will, their space is used anew. */
    public void free(long length) {
        needed -= length;
        size = needed == 0 ? 0 : size;
    }

    private FileChannel file() throws IOException {
        if (file == null) {
            Path path = Files.createTempFile("inlay-", ".spill");
            try {
                file = FileChannel.open(
                        path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
            } catch (IOException unopened) {
                Files.deleteIfExists(path);
                throw unopened;
            }
        }
        return file;
    }

    private static IOException explained(IOException cause) {
        return Thread.currentThread().isInterrupted()
                ? cause
                : new IOException(
                        "Data that does not fit in memory cannot wait in the temporary folder, "
                                + System.getProperty("java.io.tmpdir")
                                + "; make room there, or name another by -Djava.io.tmpdir. The cause is " + cause,
                        cause);
    }

    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException unimportant) {
            // Nothing in it is wanted any more.
        }
    }
}
