package dev.inlay.writer;

import dev.inlay.DatasetLayout;
import dev.inlay.OutputFile;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.disk.Folders;
import dev.inlay.internal.format.FooterWriter;
import dev.inlay.writer.DatasetWriter.ExistingData;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** The files of a dataset while they are hidden, and their move into place, which is undone if it fails part-way. */
final class DatasetDraft {
    private final Path root;
    private final ExistingData existingData;
    private final String id = UUID.randomUUID().toString();
    private final Path staging;
    /** The partition folder of each file. */
    private final List<String> folders = new ArrayList<>();
    /** Innermost first. */
    private final Deque<Path> createdFolders = new ArrayDeque<>();
    /** Pairs of where a file is and where it came from, the latest first. */
    private final Deque<Map.Entry<Path, Path>> moves = new ArrayDeque<>();

    DatasetDraft(Path folder, ExistingData existingData) throws IOException {
        this.root = folder.toAbsolutePath();
        this.existingData = existingData;
        staging = root.resolve(".inlay-" + id + ".tmp");
        oldFiles();
        try {
            Folders.create(staging, createdFolders);
        } catch (IOException failure) {
            Folders.removeEmpty(createdFolders);
            throw failure;
        }
    }

    /** Returns the data files that may be replaced, or throws if the policy does not allow for them. */
    private List<Path> oldFiles() throws IOException {
        if (existingData == ExistingData.APPEND || !Files.exists(root)) {
            return List.of();
        } else if (!Files.isDirectory(root)) {
            throw new FileSystemException(root.toString(), null, "is a file, where a folder is needed");
        }
        List<Path> files = List.copyOf(DatasetLayout.dataFiles(root).values());
        if (existingData == ExistingData.REFUSE && !files.isEmpty()) {
            throw new FileAlreadyExistsException(
                    root.toString(),
                    null,
                    "holds data already; choose another folder, or say what happens to it with existingData(...)");
        }
        Path real = root.toRealPath();
        for (Path file : files) {
            try (InputStream in = Files.newInputStream(file)) {
                boolean parquet = Bytes.getInt(Arrays.copyOf(in.readNBytes(Integer.BYTES), Integer.BYTES), 0)
                        == FooterWriter.MAGIC;
                if (!parquet || !file.resolveSibling("").toRealPath().startsWith(real)) {
                    throw new FileSystemException(
                            file.toString(),
                            null,
                            "is not a Parquet file inside the dataset, so it is not replaced; move it away");
                }
            }
        }
        return files;
    }

    OutputFile newFile(String folder) {
        // A name that the file system cannot hold shows now, not after all the work.
        Path target = root.resolve(folder);
        folders.add(folder);
        return new StagedFile(staged(folders.size() - 1), target.toString());
    }

    private Path staged(int file) {
        return staging.resolve(Integer.toString(file));
    }

    void publish() throws IOException {
        List<Path> old = new ArrayList<>(oldFiles());
        Set<Path> written = new HashSet<>();
        for (String folder : new LinkedHashSet<>(folders)) {
            Path target = root.resolve(folder);
            Folders.create(target, createdFolders);
            written.add(target);
            if (!folder.isEmpty()
                    && !target.toRealPath(LinkOption.NOFOLLOW_LINKS)
                            .toString()
                            .endsWith(root.relativize(target).toString())) {
                throw new FileSystemException(
                        target.toString(),
                        null,
                        "is taken for another partition's folder by this file system, which ignores case");
            }
        }
        old.removeIf(file -> existingData == ExistingData.REPLACE_PARTITIONS && !written.contains(file.getParent()));
        for (int file = 0; file < folders.size(); file++) {
            if (!old.isEmpty()) {
                try (FileChannel channel = FileChannel.open(staged(file), StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
            }
            move(
                    staged(file),
                    root.resolve(folders.get(file) + String.format(Locale.ROOT, "part-%05d-%s.parquet", file, id)));
        }
        for (int file = 0; file < old.size(); file++) {
            move(old.get(file), staged(folders.size() + file));
        }
        moves.clear();
        createdFolders.clear();
        deleteStaging();
        for (Path file : old) {
            Deque<Path> above = new ArrayDeque<>();
            for (Path folder = file.getParent(); folder != null && !folder.equals(root); folder = folder.getParent()) {
                above.add(folder);
            }
            Folders.removeEmpty(above);
        }
    }

    private void move(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        moves.push(Map.entry(to, from));
    }

    void discard() throws IOException {
        for (Map.Entry<Path, Path> move : moves) {
            Files.move(move.getKey(), move.getValue(), StandardCopyOption.ATOMIC_MOVE);
        }
        deleteStaging();
        Folders.removeEmpty(createdFolders);
    }

    private void deleteStaging() throws IOException {
        if (Files.exists(staging)) {
            try (Stream<Path> files = Files.list(staging)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(staging);
        }
    }

    /** Opens its file for each write, so that any number of partitions need one descriptor. */
    private record StagedFile(Path path, String name) implements OutputFile, OutputFile.Draft {
        @Override
        public Draft create() {
            return this;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
                out.write(bytes, offset, length);
            }
        }

        @Override
        public void publish() {}

        @Override
        public void discard() {}
    }
}
