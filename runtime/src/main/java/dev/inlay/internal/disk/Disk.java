package dev.inlay.internal.disk;

import dev.inlay.internal.work.SharedPool;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** Makes files and folder entries outlast a loss of power. */
public final class Disk {
    private Disk() {}

    /** Returns once these files and folders are on disk. */
    public static void sync(Collection<Path> paths) throws IOException {
        if (paths.size() <= 2) {
            for (Path path : paths) {
                sync(path);
            }
            return;
        }
        // A file system serves the syncs that wait together by one flush of the device.
        List<Future<?>> syncs = new ArrayList<>();
        for (Path path : paths) {
            syncs.add(SharedPool.WAITERS.submit(() -> {
                sync(path);
                return path;
            }));
        }
        for (Future<?> sync : syncs) {
            await(sync);
        }
    }

    /** Syncs one file or folder. It ignores an interrupt, because its caller may be past the point of no return. */
    public static void sync(Path path) throws IOException {
        boolean interrupted = Thread.interrupted();
        boolean folder = Files.isDirectory(path);
        boolean opened = false;
        try (FileChannel channel =
                FileChannel.open(path, folder ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
            opened = true;
            channel.force(true);
        } catch (ClosedByInterruptException again) {
            sync(path);
        } catch (UnsupportedOperationException noChannels) {
            // Such a file system has no disk of its own.
        } catch (IOException failure) {
            // Windows cannot open a folder, and some network file systems have nothing to sync in one.
            String reason = String.valueOf(failure.getMessage());
            if (!folder || (opened && !reason.contains("Invalid argument") && !reason.contains("not supported"))) {
                throw notSynced(path, failure);
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Starts to sync what a file holds so far, so that the disk works while the caller does. */
    public static Future<?> startSync(FileChannel file) {
        return SharedPool.WAITERS.submit(new Callable<FileChannel>() {
            @Override
            public FileChannel call() throws IOException {
                file.force(false);
                return file;
            }
        });
    }

    /** Waits for a sync and throws its failure, which the operating system reports only once. */
    public static void await(Future<?> sync) throws IOException {
        boolean interrupted = Thread.interrupted();
        try {
            sync.get();
        } catch (InterruptedException again) {
            interrupted = true;
            await(sync);
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure.getCause());
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    static void pause(long millis) throws InterruptedIOException {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted");
        }
    }

    /** Adds the path to a failure that has only the operating system's words, as that of a full disk does. */
    public static IOException notWritten(Path path, IOException cause) {
        if (cause.getClass() != IOException.class) {
            return cause;
        }
        IOException failure =
                new FileSystemException(path.toString(), null, "cannot be written: " + cause.getMessage());
        failure.initCause(cause);
        return failure;
    }

    private static IOException notSynced(Path path, IOException cause) {
        IOException failure = new FileSystemException(path.toString(), null, "cannot be synced to disk: " + cause);
        failure.initCause(cause);
        return failure;
    }
}
