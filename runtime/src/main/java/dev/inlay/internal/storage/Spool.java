package dev.inlay.internal.storage;

import dev.inlay.internal.work.Cleanup;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All the bytes of a stream, to be read by position: a few in memory, and more in a temporary file without a name. */
public class Spool {
    private static final int IN_MEMORY = 1 << 20;

    private final byte[] bytes;
    /** Unlike a channel, it survives the interruption of one of its readers. */
    private final @Nullable RandomAccessFile file;

    private final long length;

    protected Spool(InputStream stream) throws IOException {
        // Not readNBytes(int), for which a FileInputStream seeks, and fails on a pipe.
        byte[] block = new byte[IN_MEMORY];
        int first = stream.readNBytes(block, 0, block.length);
        if (first < IN_MEMORY) {
            bytes = Arrays.copyOf(block, first);
            file = null;
            length = first;
            return;
        }
        File name = Files.createTempFile("inlay", ".tmp").toFile();
        bytes = new byte[0];
        file = new RandomAccessFile(name, "rw");
        // Windows keeps the name of a file that is open.
        Removal removal = new Removal(file, name.delete() ? null : name);
        try {
            for (int count = block.length; count > 0; count = stream.readNBytes(block, 0, block.length)) {
                append(file, block, count, name);
            }
            length = file.length();
        } catch (Throwable failure) {
            removal.run();
            throw failure;
        }
        Cleanup.CLEANER.register(this, removal);
    }

    private static void append(RandomAccessFile file, byte[] block, int count, File name) throws IOException {
        try {
            file.write(block, 0, count);
        } catch (IOException full) {
            throw new IOException(
                    "A stream cannot be kept in " + name.getParent() + ": " + full.getMessage()
                            + "; make room there, or set java.io.tmpdir",
                    full);
        }
    }

    public long length() {
        return length;
    }

    /** Holding the lock also keeps the spool from being collected meanwhile. */
    public synchronized void read(long position, byte[] target, int offset, int count) throws IOException {
        if (file == null) {
            System.arraycopy(bytes, Math.toIntExact(position), target, offset, count);
            return;
        }
        file.seek(position);
        // The JDK copies through a native buffer as large as the read.
        for (int done = 0; done < count; done += Math.min(count - done, IN_MEMORY)) {
            file.readFully(target, offset + done, Math.min(count - done, IN_MEMORY));
        }
    }

    private record Removal(RandomAccessFile file, @Nullable File name) implements Runnable {
        @Override
        public void run() {
            try {
                file.close();
                if (name != null) {
                    Files.deleteIfExists(name.toPath());
                }
            } catch (IOException unheard) {
                // There is no caller left to tell.
            }
        }
    }
}
