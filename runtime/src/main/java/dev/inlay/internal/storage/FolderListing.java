package dev.inlay.internal.storage;

import dev.inlay.internal.disk.Folders;
import dev.inlay.internal.disk.Journal;
import dev.inlay.internal.disk.PartName;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Finds the data files under a folder, with each commit whole or not at all. It takes no lock, and a listing is not
 * atomic, so a folder that has changed lately is listed again until two passes agree.
 */
public final class FolderListing extends SimpleFileVisitor<Path> {
    /** Longer than the step of any file system's clock. */
    private static final long LATELY_MILLIS = 3000;

    private static final int MOST_PASSES = 1000;

    private final Path root;
    private final Predicate<String> isVisible;
    private final long started = System.currentTimeMillis();
    private final Deque<String> folders = new ArrayDeque<>();
    private final SortedMap<String, Path> files = new TreeMap<>();
    /** The absolute paths that journals say do not count. */
    private final Set<Path> hidden = new HashSet<>();

    private boolean changedLately;
    private boolean lostEntries;

    private FolderListing(Path root, Predicate<String> isVisible) throws IOException {
        this.root = root;
        this.isVisible = isVisible;
        // One partition's folder is changed by the commits of the dataset above it.
        Path above = root.toAbsolutePath();
        for (boolean partition = true; partition && above != null; above = above.getParent()) {
            hidden.addAll(new Journal(above, false).hiddenFiles());
            partition = String.valueOf(above.getFileName()).contains("=");
        }
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
    }

    /** Returns the visible files by their relative paths. A folder is tested with a final slash. */
    public static SortedMap<String, Path> of(Path folder, Predicate<String> isVisible) throws IOException {
        FolderListing last = new FolderListing(folder, isVisible);
        if (!last.changedLately && !last.lostEntries) {
            return last.without(Set.of());
        }
        for (int pass = 1; pass < MOST_PASSES; pass++) {
            FolderListing next = new FolderListing(folder, isVisible);
            Set<String> unsettled = new HashSet<>();
            if (next.onlyAppendsTo(last, unsettled)) {
                return next.without(unsettled);
            }
            last = next;
        }
        throw new FileSystemException(folder.toString(), null, "is replaced faster than it can be listed");
    }

    /** Returns whether nothing was replaced since an earlier pass, and notes the appends that may be seen in part. */
    private boolean onlyAppendsTo(FolderListing earlier, Set<String> unsettled) {
        for (Map.Entry<String, Path> file : earlier.files.entrySet()) {
            if (!files.containsKey(file.getKey()) && counts(file.getValue())) {
                return false;
            }
        }
        for (Map.Entry<String, Path> file : files.entrySet()) {
            PartName name = earlier.files.containsKey(file.getKey()) ? null : PartName.of(file.getKey());
            if (name != null && counts(file.getValue())) {
                if (!name.appended()) {
                    return false;
                }
                unsettled.add(name.commit());
            }
        }
        return !lostEntries && !earlier.lostEntries;
    }

    private SortedMap<String, Path> without(Set<String> commits) {
        if (!hidden.isEmpty() || !commits.isEmpty()) {
            files.entrySet().removeIf(file -> {
                PartName name = PartName.of(file.getKey());
                return !counts(file.getValue()) || (name != null && commits.contains(name.commit()));
            });
        }
        return files;
    }

    private boolean counts(Path file) {
        return hidden.isEmpty() || !hidden.contains(file.toAbsolutePath());
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        String path = folders.isEmpty() ? "" : relative(folder) + "/";
        if (!isVisible.test(path)) {
            return FileVisitResult.SKIP_SUBTREE;
        }
        folders.push(path);
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
        String path = folders.isEmpty() ? "" : relative(file);
        if (isVisible.test(path)) {
            files.put(path, file);
        } else if (folders.size() > 1 && Journal.isJournal(String.valueOf(file.getFileName()))) {
            // A dataset inside this one.
            hidden.addAll(new Journal(file.resolveSibling(""), false).hiddenFiles());
        }
        return FileVisitResult.CONTINUE;
    }

    /** What is hidden may be unreadable, and anything may vanish as a writer finishes. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
        if (folders.isEmpty() || isVisible.test(relative(file))) {
            if (folders.isEmpty() || !(failure instanceof NoSuchFileException)) {
                throw failure;
            }
            lostEntries = true;
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult postVisitDirectory(Path folder, IOException failure) throws IOException {
        folders.pop();
        try {
            super.postVisitDirectory(folder, failure);
            changedLately |= Files.getLastModifiedTime(folder).toMillis() > started - LATELY_MILLIS;
        } catch (NoSuchFileException removed) {
            lostEntries = true;
        }
        return FileVisitResult.CONTINUE;
    }

    private String relative(Path entry) {
        String name = String.valueOf(entry.getFileName());
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) > 0x7f) {
                return Folders.relative(root, entry);
            }
        }
        return folders.element() + name;
    }
}
