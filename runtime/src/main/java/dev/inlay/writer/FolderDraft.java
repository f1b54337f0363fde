package dev.inlay.writer;

import dev.inlay.DatasetLayout;
import dev.inlay.InputFile;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.disk.CommitLock;
import dev.inlay.internal.disk.Folders;
import dev.inlay.internal.disk.Journal;
import dev.inlay.internal.disk.Lease;
import dev.inlay.internal.disk.PartName;
import dev.inlay.internal.format.FileAssembler;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** A dataset's draft in a hidden folder, and the commit that moves its files into place. */
final class FolderDraft extends DatasetDraft {
    private final Path root;
    private final ExistingFiles existing;
    private final Journal journal;
    private final Lease lease;
    /** Innermost first. */
    private final Deque<Path> createdFolders = new ArrayDeque<>();

    FolderDraft(Path root, ExistingFiles existing, boolean sync) throws IOException {
        this.root = root;
        this.existing = existing;
        journal = new Journal(root, sync);
        if (journal.exists()) {
            CommitLock.hold(root, journal::settle);
        }
        Lease.clearDead(root);
        checkExisting();
        lease = Lease.take(root, createdFolders);
        try {
            if (!lease.isLocked() && Folders.isNative(root)) {
                throw new FileSystemException(
                        root.toString(), null, "is on a mount without file locks, which a dataset needs; enable them");
            }
            Files.createDirectory(lease.folder());
        } catch (IOException | RuntimeException failure) {
            discard();
            throw failure;
        }
    }

    private void checkExisting() throws IOException {
        if (!Files.exists(root)) {
            return;
        } else if (!Files.isDirectory(root)) {
            throw new FileSystemException(root.toString(), null, "is a file, where a folder is needed");
        }
        Path real;
        Map<String, Path> found;
        try {
            real = root.toRealPath();
            found = DatasetLayout.dataFiles(root);
        } catch (NoSuchFileException takenBack) {
            return;
        }
        if (existing.replaces()) {
            for (Path file : found.values()) {
                checkRemovable(real, file);
            }
        }
        existing.open(inputs(found));
    }

    private static void checkRemovable(Path realRoot, Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = Arrays.copyOf(in.readNBytes(Integer.BYTES), Integer.BYTES);
            int magic = Bytes.getInt(start, 0);
            if ((magic != FileAssembler.MAGIC && magic != FileAssembler.ENCRYPTED_MAGIC)
                    || Journal.leaves(realRoot, file)) {
                throw new FileSystemException(
                        file.toString(),
                        null,
                        "is not a Parquet file inside the dataset, so it is not replaced; move it away");
            }
        } catch (NoSuchFileException replaced) {
            // The commit will look at what took its place.
        }
    }

    private static Map<String, InputFile> inputs(Map<String, Path> found) {
        Map<String, InputFile> inputs = new LinkedHashMap<>();
        found.forEach((path, file) -> inputs.put(path, InputFile.of(file)));
        return inputs;
    }

    @Override
    Path newScratchFile() throws IOException {
        return Files.createFile(lease.folder().resolve("" + files.size()));
    }

    @Override
    List<WrittenFile> publish(boolean mayReplace) throws IOException {
        journal.sync(files.stream().map(file -> file.path).toList());
        List<WrittenFile> written = new ArrayList<>();
        CommitLock.hold(root, () -> {
            journal.settle();
            Set<String> folders = foldersWithRows();
            Map<String, Path> now = DatasetLayout.dataFiles(root);
            ExistingFiles.Change change = existing.change(inputs(now), folders, mayReplace);
            if (!folders.isEmpty() || !change.keepsData()) {
                written.addAll(name(change.sequence()));
            }
            move(written, change.removed().stream().map(now::get).toList());
        });
        createdFolders.clear();
        try {
            lease.close();
        } catch (IOException untidy) {
            // The commit stands, and the next writer clears what is left.
        }
        return List.copyOf(written);
    }

    private List<WrittenFile> name(long sequence) {
        int writer = ThreadLocalRandom.current().nextInt();
        List<WrittenFile> named = new ArrayList<>();
        for (StagedFile file : files) {
            String index = file.rows == 0 ? PartName.EMPTY : PartName.index(named.size(), files.size());
            PartName name = new PartName(sequence, index, existing.onlyAppends(), writer, existing.schemaHash());
            named.add(new WrittenFile(file.folder + name, file.rows, file.bytes));
        }
        return named;
    }

    private void move(List<WrittenFile> written, List<Path> removed) throws IOException {
        List<Path> added =
                written.stream().map(file -> Folders.resolve(root, file.path())).toList();
        // One rename into a folder that is there is atomic by itself.
        boolean journaled = added.size() > 1
                || !removed.isEmpty()
                || !added.stream().allMatch(file -> Files.isDirectory(file.resolveSibling("")));
        try {
            if (journaled) {
                journal.begin(added, removed, lease.folder().resolve("journal"));
            }
            moveIn(added);
            if (journaled) {
                journal.commit();
            }
        } catch (Throwable failure) {
            undo(added, failure);
            throw failure;
        }
        try {
            journal.settle();
        } catch (IOException failure) {
            throw new IOException(
                    "The new files of " + root + " are committed, but the commit is not finished, and other engines"
                            + " may see old files until the next writer finishes it: " + failure,
                    failure);
        }
    }

    private void moveIn(List<Path> added) throws IOException {
        Set<Path> changed = Folders.between(root, added);
        for (Path folder : changed) {
            Folders.create(folder, createdFolders);
            if (!folder.toRealPath(LinkOption.NOFOLLOW_LINKS)
                    .toString()
                    .endsWith(root.relativize(folder).toString())) {
                throw new FileSystemException(
                        folder.toString(),
                        null,
                        "is taken for another partition's folder by this file system, which ignores case");
            }
        }
        for (int i = 0; i < added.size(); i++) {
            Files.move(files.get(i).path, added.get(i), StandardCopyOption.ATOMIC_MOVE);
        }
        changed.add(root);
        createdFolders.forEach(created -> changed.add(Objects.requireNonNull(created.getParent())));
        journal.sync(changed);
    }

    private void undo(List<Path> added, Throwable cause) {
        try {
            if (added.size() == 1 && Files.exists(added.get(0))) {
                Files.delete(added.get(0));
            }
            journal.settle();
        } catch (IOException second) {
            // The journal stays, and with it the new files stay hidden.
            cause.addSuppressed(second);
        }
    }

    @Override
    void discard() throws IOException {
        lease.close();
        // Partition folders are the journal's to remove, under the lock: another writer may be about to fill one.
        createdFolders.removeIf(folder -> !root.startsWith(folder));
        Folders.removeEmpty(createdFolders);
    }
}
