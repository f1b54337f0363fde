package dev.inlay;

import dev.inlay.internal.disk.Folders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A temporary file beside its target, which becomes the target by an atomic rename. */
final class PathDraft implements OutputFile.Draft {
    /** The JDK copies through a native buffer as large as the write, and keeps one for each thread. */
    private static final int MAX_WRITE = 1 << 18;

    private static final int ATTEMPTS = 100;

    private final Path target;
    private final Path temporary;
    private final SeekableByteChannel channel;
    /** Innermost first. */
    private final Deque<Path> createdFolders;

    private PathDraft(Path target, Path temporary, SeekableByteChannel channel, Deque<Path> createdFolders) {
        this.target = target;
        this.temporary = temporary;
        this.channel = channel;
        this.createdFolders = createdFolders;
    }

    static PathDraft create(Path path) throws IOException {
        boolean replaces = Files.exists(path);
        if (replaces && !Files.isRegularFile(path)) {
            throw new FileSystemException(path.toString(), null, "exists and is not a regular file");
        }
        // The real path, so that a link keeps pointing at the file instead of being replaced by it.
        Path target = replaces ? path.toRealPath() : path.toAbsolutePath();
        Deque<Path> created = new ArrayDeque<>();
        try {
            for (int attempt = 1; ; attempt++) {
                try {
                    Folders.create(target.getParent(), created);
                    return open(target, replaces ? posixAttributes(target) : null, created);
                } catch (NoSuchFileException | FileAlreadyExistsException race) {
                    // Another writer took the name, or removed an empty folder as it rolled back.
                    if (attempt == ATTEMPTS) {
                        throw race;
                    }
                }
            }
        } catch (IOException | RuntimeException failure) {
            Folders.removeEmpty(created);
            throw failure;
        }
    }

    private static PathDraft open(Path target, @Nullable PosixFileAttributes old, Deque<Path> created)
            throws IOException {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path temporary = target.resolveSibling(".inlay-" + unique + ".tmp");
        Set<StandardOpenOption> options = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        // A private file's successor is private from its first byte.
        SeekableByteChannel channel = old == null
                ? Files.newByteChannel(temporary, options)
                : Files.newByteChannel(temporary, options, PosixFilePermissions.asFileAttribute(old.permissions()));
        return new PathDraft(target, temporary, channel, created);
    }

    private static @Nullable PosixFileAttributes posixAttributes(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view == null ? null : view.readAttributes();
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            done += channel.write(ByteBuffer.wrap(bytes, offset + done, Math.min(length - done, MAX_WRITE)));
        }
    }

    @Override
    public void publish() throws IOException {
        boolean replaces = Files.exists(target);
        if (replaces && channel instanceof FileChannel file) {
            // Otherwise a crash could keep the rename and lose the bytes, and the old file with them.
            file.force(true);
        }
        channel.close();
        PosixFileAttributes old = replaces ? posixAttributes(target) : null;
        if (old != null) {
            inherit(old);
        }
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    }

    private void inherit(PosixFileAttributes old) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
        PosixFileAttributes fresh = view.readAttributes();
        if (!fresh.permissions().equals(old.permissions())) {
            view.setPermissions(old.permissions());
        }
        try {
            if (!fresh.group().equals(old.group())) {
                view.setGroup(old.group());
            }
            if (!fresh.owner().equals(old.owner())) {
                view.setOwner(old.owner());
            }
        } catch (FileSystemException notPermitted) {
            // Only a privileged process may give a file away. For any other, the new file is its own.
        }
    }

    @Override
    public void discard() throws IOException {
        try {
            channel.close();
        } finally {
            Files.deleteIfExists(temporary);
            Folders.removeEmpty(createdFolders);
        }
    }
}
