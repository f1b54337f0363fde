package dev.inlay.internal.disk;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A writer's hidden file, which it keeps locked, and a folder beside it for more. The operating system takes the lock
 * from a process that dies, so the next writer can tell what to clear.
 */
public final class Lease implements Closeable {
    private static final String PREFIX = ".inlay-";
    private static final String SUFFIX = ".tmp";
    private static final String FOLDER_SUFFIX = ".parts.tmp";
    private static final int ATTEMPTS = 100;
    /** Past any data, because Windows keeps readers from locked bytes. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;
    /** Some mounts keep their locks to one machine, so another machine's file must also lie idle for this long. */
    private static final long IDLE_MILLIS = 24 * 60 * 60 * 1000;

    private static final String LOCAL_PREFIX = PREFIX + machine() + "-";
    /** These are never opened to test their locks: closing any descriptor of a file unlocks it for the process. */
    private static final Set<String> HELD = ConcurrentHashMap.newKeySet();
    /** For the same reason, the files of another class loader's writers stay open once they have been tested. */
    private static final Set<FileChannel> NEVER_CLOSED = ConcurrentHashMap.newKeySet();

    public final Path file;
    public final SeekableByteChannel channel;
    private boolean locked;

    private Lease(Path file, SeekableByteChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Creates a hidden file in a folder, and the folders that are missing, which it notes. */
    public static Lease take(Path folder, Deque<Path> created, FileAttribute<?>... attributes) throws IOException {
        try {
            for (int attempt = 1; ; attempt++) {
                try {
                    Folders.create(folder, created);
                    return open(folder, attributes);
                } catch (NoSuchFileException | FileAlreadyExistsException race) {
                    // Another writer took the name, cleared the file before it was locked, or removed an empty folder.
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

    private static Lease open(Path folder, FileAttribute<?>... attributes) throws IOException {
        String name =
                LOCAL_PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX;
        Path file = folder.resolve(name);
        Set<StandardOpenOption> options = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        HELD.add(name);
        Lease lease;
        try {
            lease = new Lease(file, Files.newByteChannel(file, options, attributes));
        } catch (IOException | RuntimeException failure) {
            HELD.remove(name);
            throw failure;
        }
        if (!lease.lock()) {
            lease.close();
            throw new NoSuchFileException(file.toString());
        }
        return lease;
    }

    /** Returns false if another writer got there first. */
    private boolean lock() {
        try {
            if (Folders.isNative(file) && channel instanceof FileChannel lockable) {
                locked = lockable.tryLock(LOCKED_BYTE, 1, false) != null;
                return locked && Files.exists(file);
            }
            return true;
        } catch (OverlappingFileLockException byAnotherClassLoader) {
            return false;
        } catch (IOException noLocks) {
            // Then no writer can lock the file to clear it either.
            return true;
        }
    }

    /** Returns whether the file system gave a lock. If so, the file must be renamed before its channel is closed. */
    public boolean isLocked() {
        return locked;
    }

    /** Returns the folder that is cleared with the file, if the writer creates it. */
    public Path folder() {
        return sibling(file, SUFFIX, FOLDER_SUFFIX);
    }

    /** Removes whatever has not been moved away. */
    @Override
    public void close() throws IOException {
        try (channel) {
            if (!locked) {
                channel.close();
            }
            remove(folder());
            remove(file);
        } finally {
            HELD.remove(String.valueOf(file.getFileName()));
        }
    }

    /** Clears what dead writers left in a folder, as far as it may, and returns how many entries the folder has. */
    public static int clearDead(Path folder) {
        int entries = 0;
        try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
            for (Path entry : all) {
                entries++;
                String name = String.valueOf(entry.getFileName());
                if (name.startsWith(PREFIX) && name.endsWith(SUFFIX) && !HELD.contains(name)) {
                    clearIfDead(entry, name.startsWith(LOCAL_PREFIX) && Folders.isNative(entry));
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder may take files and not show them. Clearing is no part of the caller's own write.
        }
        return entries;
    }

    private static void clearIfDead(Path entry, boolean locksTell) {
        try {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                if (!Files.exists(sibling(entry, FOLDER_SUFFIX, SUFFIX)) && isIdle(entry)) {
                    remove(entry);
                }
                return;
            }
            Path folder = sibling(entry, SUFFIX, FOLDER_SUFFIX);
            if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)
                    && (locksTell || (isIdle(entry) && isIdle(folder)))) {
                removeUnlessLocked(entry, folder);
            }
        } catch (IOException | UnsupportedOperationException notOurs) {
            // It is another user's, or another writer is clearing it.
        }
    }

    private static synchronized void removeUnlessLocked(Path file, Path folder) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
        try {
            if (channel.tryLock(LOCKED_BYTE, 1, false) != null) {
                remove(folder);
                remove(file);
            }
        } catch (OverlappingFileLockException byAnotherClassLoader) {
            HELD.add(String.valueOf(file.getFileName()));
            NEVER_CLOSED.add(channel);
        } finally {
            if (!NEVER_CLOSED.contains(channel)) {
                channel.close();
            }
        }
    }

    private static boolean isIdle(Path path) throws IOException {
        long before = System.currentTimeMillis() - IDLE_MILLIS;
        for (Path each : withContent(path)) {
            if (Files.exists(each) && Files.getLastModifiedTime(each).toMillis() > before) {
                return false;
            }
        }
        return true;
    }

    private static void remove(Path path) throws IOException {
        for (Path each : withContent(path)) {
            Files.deleteIfExists(each);
        }
    }

    /** Returns the files in a folder and then the folder, or else just the path. */
    private static List<Path> withContent(Path path) throws IOException {
        List<Path> paths = new ArrayList<>();
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(path)) {
                for (Path file : files) {
                    paths.add(file);
                }
            }
        }
        paths.add(path);
        return paths;
    }

    private static Path sibling(Path path, String suffix, String otherSuffix) {
        String name = String.valueOf(path.getFileName());
        return path.resolveSibling(name.substring(0, Math.max(0, name.length() - suffix.length())) + otherSuffix);
    }

    /** Linux names each running kernel, which is as far as a lock is sure to reach. */
    private static String machine() {
        try (InputStream id = new FileInputStream("/proc/sys/kernel/random/boot_id")) {
            return Integer.toHexString(Arrays.hashCode(id.readNBytes(36)));
        } catch (IOException notLinux) {
            return "0";
        }
    }
}
