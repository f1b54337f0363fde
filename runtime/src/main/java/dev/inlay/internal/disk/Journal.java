package dev.inlay.internal.disk;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * The files that a commit adds to a dataset and removes from it, noted in its root for as long as they move. While the
 * journal is pending, the added files do not count. One rename commits it, and then the removed files do not count.
 * Undoing a commit and finishing it are thus the same: remove the files that do not count.
 *
 * <p>Each line is {@code +} or {@code -} and a path under the root, percent-encoded. Only the holder of the {@link
 * CommitLock} changes a journal.
 */
public final class Journal {
    private static final String PENDING = ".inlay.pending";
    private static final String COMMITTED = ".inlay.committed";

    private final Path root;
    private final boolean sync;

    public Journal(Path root, boolean sync) {
        this.root = root.toAbsolutePath();
        this.sync = sync;
    }

    public static boolean isJournal(String name) {
        return name.equals(PENDING) || name.equals(COMMITTED);
    }

    public boolean exists() {
        return Files.exists(root.resolve(PENDING)) || Files.exists(root.resolve(COMMITTED));
    }

    /** Notes a commit, by way of a scratch file so that it is never seen in part. */
    public void begin(List<Path> added, List<Path> removed, Path scratch) throws IOException {
        List<String> lines = new ArrayList<>();
        added.forEach(file -> lines.add('+' + Folders.toAscii(root, file)));
        removed.forEach(file -> lines.add('-' + Folders.toAscii(root, file)));
        Files.write(scratch, lines);
        sync(Set.of(scratch));
        Files.move(scratch, root.resolve(PENDING), StandardCopyOption.ATOMIC_MOVE);
        sync(Set.of(root));
    }

    public void commit() throws IOException {
        Files.move(root.resolve(PENDING), root.resolve(COMMITTED), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Returns the absolute paths of the files that do not count now. */
    public List<Path> hiddenFiles() throws IOException {
        // In the order of the rename, so that one of the two is found.
        for (String state : List.of(PENDING, COMMITTED)) {
            try {
                if (Files.exists(root.resolve(state))) {
                    return read(root.resolve(state), state.equals(PENDING) ? "+" : "-");
                }
            } catch (NoSuchFileException movedOn) {
                // Its writer is alive.
            }
        }
        return List.of();
    }

    private List<Path> read(Path journal, String sign) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String line : Files.readAllLines(journal)) {
            if (line.startsWith(sign)) {
                files.add(Folders.fromAscii(root, line.substring(1)));
            }
        }
        return files;
    }

    /** Finishes or undoes the commit that is noted, if there is one. */
    public void settle() throws IOException {
        if (!exists()) {
            return;
        }
        // No old file may go before the rename that commits is on disk.
        sync(Set.of(root));
        List<Path> files = hiddenFiles();
        Path real = root.toRealPath();
        for (Path file : files) {
            if (!root.relativize(file).equals(root.relativize(file).normalize()) || leaves(real, file)) {
                throw new FileSystemException(
                        root.toString(), null, "has a journal that names " + file + ", outside it; remove the journal");
            }
            if (Files.isRegularFile(file)) {
                Files.deleteIfExists(file);
            }
        }
        Set<Path> folders = Folders.between(root, files);
        Folders.removeEmpty(folders);
        if (!files.isEmpty()) {
            folders.removeIf(folder -> !Files.isDirectory(folder));
            folders.add(root);
            sync(folders);
        }
        Files.deleteIfExists(root.resolve(PENDING));
        Files.deleteIfExists(root.resolve(COMMITTED));
    }

    /** Returns whether a file is reached through a link that leads out of a folder, given by its real path. */
    public static boolean leaves(Path realRoot, Path file) throws IOException {
        Path folder = file.resolveSibling("");
        return Files.isDirectory(folder) && !folder.toRealPath().startsWith(realRoot);
    }

    /** Syncs files and folders, unless the commit need not outlast a loss of power. */
    public void sync(Collection<Path> paths) throws IOException {
        if (sync) {
            Disk.sync(paths);
        }
    }
}
