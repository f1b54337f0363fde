package dev.inlay.internal.storage;

import dev.inlay.internal.disk.Disk;
import dev.inlay.internal.disk.Folders;
import dev.inlay.internal.disk.Lease;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** A temporary file beside its target, which becomes the target in one step. */
public class PathDraft {
    /** The JDK copies through a native buffer as large as the write, and keeps one for each thread. */
    private static final int MAX_WRITE = 1 << 18;
    /** The disk gets to work after this many bytes, so that little is left to wait for at the end. */
    private static final int SYNC_STEP = 1 << 21;

    private static final int LARGE_FOLDER = 64;
    /** Large folders are cleared once, not for each file, or filling one would take quadratic time. */
    private static final Set<Path> CLEARED = ConcurrentHashMap.newKeySet();

    private final Path target;
    private final boolean sync;
    private final Lease temporary;
    /** Innermost first. */
    private final Deque<Path> createdFolders = new ArrayDeque<>();

    private long unsynced;
    private @Nullable Future<?> syncing;

    protected PathDraft(Path path, boolean sync) throws IOException {
        boolean replaces = Files.exists(path);
        if (replaces && !Files.isRegularFile(path)) {
            throw new FileSystemException(path.toString(), null, "exists and is not a regular file");
        }
        // The real path, so that a link keeps pointing at the file instead of being replaced by it.
        target = replaces ? path.toRealPath() : path.toAbsolutePath();
        this.sync = sync;
        PosixFileAttributes old = replaces ? posixAttributes(target) : null;
        Path folder = folder();
        if (!CLEARED.contains(folder) && Lease.clearDead(folder) > LARGE_FOLDER) {
            if (CLEARED.size() > 1 << 12) {
                CLEARED.clear();
            }
            CLEARED.add(folder);
        }
        // A private file's successor is private from its first byte.
        temporary = old == null
                ? Lease.take(folder, createdFolders)
                : Lease.take(folder, createdFolders, PosixFilePermissions.asFileAttribute(old.permissions()));
    }

    private Path folder() {
        return Objects.requireNonNull(target.getParent());
    }

    private static @Nullable PosixFileAttributes posixAttributes(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view == null ? null : view.readAttributes();
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            for (int done = 0; done < length; ) {
                done += temporary.channel.write(
                        ByteBuffer.wrap(bytes, offset + done, Math.min(length - done, MAX_WRITE)));
            }
        } catch (IOException failure) {
            throw Disk.notWritten(target, failure);
        }
        unsynced += length;
        if (sync
                && unsynced >= SYNC_STEP
                && (syncing == null || syncing.isDone())
                && temporary.channel instanceof FileChannel file) {
            awaitSync();
            syncing = Disk.startSync(file);
            unsynced = 0;
        }
    }

    private void awaitSync() throws IOException {
        if (syncing != null) {
            try {
                Disk.await(syncing);
            } catch (IOException failure) {
                throw Disk.notWritten(target, failure);
            }
        }
    }

    public void publish() throws IOException {
        complete();
        PosixFileAttributes old = Files.exists(target) ? posixAttributes(target) : null;
        if (old != null) {
            inherit(old);
        }
        Files.move(temporary.file, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        settle();
    }

    public void publishIfAbsent() throws IOException {
        complete();
        try {
            // Unlike a rename, a link fails if the name is taken, however late that happens.
            Files.createLink(target, temporary.file);
        } catch (FileAlreadyExistsException taken) {
            throw taken;
        } catch (UnsupportedOperationException | FileSystemException noLinks) {
            Files.move(temporary.file, target);
        }
        settle();
    }

    private void complete() throws IOException {
        if (sync && temporary.channel instanceof FileChannel file) {
            try {
                file.force(true);
            } catch (IOException failure) {
                throw Disk.notWritten(target, failure);
            }
            awaitSync();
        }
        if (!temporary.isLocked()) {
            temporary.channel.close();
        }
    }

    private void settle() throws IOException {
        temporary.close();
        if (sync) {
            Disk.sync(folder());
            for (Path created : createdFolders) {
                Disk.sync(Objects.requireNonNull(created.getParent()));
            }
        }
    }

    private void inherit(PosixFileAttributes old) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(temporary.file, PosixFileAttributeView.class);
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

    public void discard() throws IOException {
        temporary.close();
        Folders.removeEmpty(createdFolders);
    }
}
