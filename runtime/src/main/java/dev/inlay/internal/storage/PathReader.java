package dev.inlay.internal.storage;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** An open file, which several threads read at once. */
public class PathReader {
    /** The JDK copies through a native buffer as large as the read, and keeps one for each thread. */
    private static final int MAX_READ = 1 << 18;

    private final Path path;
    private final SeekableByteChannel channel;

    protected PathReader(Path path, boolean listed) throws IOException {
        this.path = path;
        if (Files.isDirectory(path)) {
            throw new FileSystemException(path.toString(), null, "is a folder, where one Parquet file is expected");
        }
        try {
            channel = Files.newByteChannel(path);
        } catch (NoSuchFileException missing) {
            throw !listed || Files.isSymbolicLink(path)
                    ? missing
                    : new NoSuchFileException(
                            path.toString(),
                            null,
                            "was removed or replaced after its folder was listed; read it again");
        }
    }

    public long length() throws IOException {
        return channel.size();
    }

    public void read(long position, byte[] target, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            ByteBuffer part = ByteBuffer.wrap(target, offset + done, Math.min(length - done, MAX_READ));
            int count = readAt(position + done, part);
            if (count < 0) {
                throw new EOFException(path + " became shorter while it was being read");
            }
            done += count;
        }
    }

    private int readAt(long position, ByteBuffer target) throws IOException {
        if (channel instanceof FileChannel file) {
            return file.read(target, position);
        }
        synchronized (channel) {
            return channel.position(position).read(target);
        }
    }

    public void close() throws IOException {
        channel.close();
    }
}
