package dev.inlay.internal.disk;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Lets one writer at a time move files in a dataset, among threads and processes. It leaves no file behind. */
public final class CommitLock {
    private static final int PAUSE_MILLIS = 2;
    private static final int MOST_DENIALS = 5000;

    /** What is done under the lock. */
    public interface Action {
        void run() throws IOException;
    }

    private CommitLock() {}

    public static void hold(Path root, Action action) throws IOException {
        // A file's lock belongs to the whole process, and an interned string is one object in all its class loaders.
        synchronized (("dev.inlay commit " + root.toRealPath()).intern()) {
            if (!Folders.isNative(root)) {
                action.run();
                return;
            }
            Path file = root.resolve(".inlay.lock");
            while (!tryHolding(file, action)) {
                // A blocking lock can be refused as a deadlock when two processes each commit to two datasets.
                Disk.pause(PAUSE_MILLIS);
            }
        }
    }

    private static boolean tryHolding(Path file, Action action) throws IOException {
        try (FileChannel channel = create(file)) {
            if (channel.tryLock() == null) {
                return false;
            }
            // The last holder may have removed the file in between. This channel stays open, or the lock would go.
            try (FileChannel named = openIfPresent(file)) {
                if (named == null || !isLockedHere(named)) {
                    return false;
                }
                try {
                    action.run();
                } finally {
                    Files.deleteIfExists(file);
                }
                return true;
            }
        }
    }

    /** The file is denied while another user's writer has it, and on Windows while it is being removed. */
    private static FileChannel create(Path file) throws IOException {
        for (int denials = 0; ; denials++) {
            try {
                return FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            } catch (AccessDeniedException denied) {
                if (denials == MOST_DENIALS) {
                    throw new AccessDeniedException(
                            file.toString(), null, "is another user's; remove it if that user's writer has died");
                }
                Disk.pause(PAUSE_MILLIS);
            }
        }
    }

    private static @Nullable FileChannel openIfPresent(Path file) throws IOException {
        try {
            return FileChannel.open(file, StandardOpenOption.WRITE);
        } catch (NoSuchFileException | AccessDeniedException removed) {
            return null;
        }
    }

    private static boolean isLockedHere(FileChannel channel) throws IOException {
        try {
            channel.tryLock();
            return false;
        } catch (OverlappingFileLockException sameFile) {
            return true;
        }
    }
}
