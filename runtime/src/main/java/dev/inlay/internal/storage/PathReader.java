package dev.inlay.internal.storage;

import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;

/** An open file, which several threads read at once. An interrupt closes its channel, so the others open it again. */
public class PathReader {
    /** The JDK copies through a native buffer as large as the read, and keeps one for each thread. */
    private static final int MAX_READ = 1 << 18;

    private final Path path;
    private final BasicFileAttributes opened;
    private volatile SeekableByteChannel channel;
    private boolean closed;

    protected PathReader(Path path, boolean listed) throws IOException {
        this.path = path;
        try {
            opened = Files.readAttributes(path, BasicFileAttributes.class);
            if (opened.isDirectory()) {
                throw new FileSystemException(path.toString(), null, "is a folder, where one Parquet file is expected");
            }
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
        for (int start = target.position(); ; target.position(start)) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("Interrupted");
            }
            SeekableByteChannel current = channel;
            try {
                if (current instanceof FileChannel file) {
                    return file.read(target, position);
                }
                synchronized (current) {
                    return current.position(position).read(target);
                }
            } catch (ClosedChannelException lost) {
                reopen(lost);
            }
        }
    }

    private synchronized void reopen(ClosedChannelException lost) throws IOException {
        if (closed || (channel.isOpen() && !(channel instanceof FileChannel))) {
            throw lost;
        } else if (!channel.isOpen()) {
            SeekableByteChannel fresh = Files.newByteChannel(path);
            try {
                BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class);
                if (!Objects.equals(now.fileKey(), opened.fileKey())
                        || now.size() != opened.size()
                        || !now.lastModifiedTime().equals(opened.lastModifiedTime())) {
                    throw new FileSystemException(
                            path.toString(), null, "was closed by an interrupt and has been replaced; open it again");
                }
            } catch (IOException failure) {
                fresh.close();
                throw failure;
            }
            channel = fresh;
        }
    }

    public synchronized void close() throws IOException {
        closed = true;
        channel.close();
    }
}
