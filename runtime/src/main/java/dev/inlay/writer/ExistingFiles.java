package dev.inlay.writer;

import dev.inlay.DatasetLayout;
import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.internal.binding.SchemaUnion;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.disk.Journal;
import dev.inlay.internal.disk.PartName;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.FileAssembler;
import dev.inlay.internal.scan.OpenFile;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.DatasetWriter.ExistingData;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a dataset holds already, and what a writer may do about it. It is looked at twice: when the writer opens, to
 * refuse a clash before the work, and under the commit's lock, to see what others have done since.
 */
final class ExistingFiles {
    /**
     * What a commit does to the files that are there.
     *
     * @param keepsData whether any file stays
     * @param sequence a number for names that sort after theirs
     */
    record Change(List<Path> removed, boolean keepsData, long sequence) {}

    private final Path root;
    private final ExistingData mode;
    private final PartitionFolders partitions;
    private final Field fields;
    private final int schemaHash;
    /** The hashes of the schemas that are known to go with ours. */
    private final Set<Integer> fitting = new HashSet<>();

    private final Map<String, List<?>> partitionsByFolder = new HashMap<>();
    private Map<String, Path> atOpen = Map.of();

    ExistingFiles(Path root, ExistingData mode, PartitionFolders partitions, FileSchema schema) {
        this.root = root;
        this.mode = mode;
        this.partitions = partitions;
        fields = Field.root(schema);
        schemaHash = schema.toString().hashCode();
        fitting.add(schemaHash);
    }

    boolean onlyAppends() {
        return mode == ExistingData.APPEND;
    }

    int schemaHash() {
        return schemaHash;
    }

    /** Notes the files that are there, or throws if the new ones cannot be written among them. */
    void open() throws IOException {
        if (!Files.exists(root)) {
            return;
        } else if (!Files.isDirectory(root)) {
            throw new FileSystemException(root.toString(), null, "is a file, where a folder is needed");
        }
        Path real;
        try {
            real = root.toRealPath();
            atOpen = new HashMap<>(DatasetLayout.dataFiles(root));
        } catch (NoSuchFileException takenBack) {
            return;
        }
        atOpen.keySet().removeIf(PartName::isEmptyFile);
        if (mode == ExistingData.REFUSE && !atOpen.isEmpty()) {
            throw new FileAlreadyExistsException(
                    root.toString(),
                    null,
                    "holds data already; choose another folder, or say what happens to it with existingData(...)");
        }
        for (Map.Entry<String, Path> file : atOpen.entrySet()) {
            try {
                if (!onlyAppends()) {
                    checkRemovable(real, file.getValue());
                }
                List<String> clashes = mode == ExistingData.REPLACE_ALL ? List.of() : clashes(file);
                if (!clashes.isEmpty()) {
                    throw new SchemaIncompatibleException(
                            "New files cannot be read together with " + file.getValue()
                                    + "; write them to another folder, or use existingData(REPLACE_ALL)",
                            clashes);
                }
            } catch (NoSuchFileException replaced) {
                // The commit will look at what took its place.
            }
        }
    }

    private static void checkRemovable(Path realRoot, Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = Arrays.copyOf(in.readNBytes(Integer.BYTES), Integer.BYTES);
            if (Bytes.getInt(start, 0) != FileAssembler.MAGIC || Journal.leaves(realRoot, file)) {
                throw new FileSystemException(
                        file.toString(),
                        null,
                        "is not a Parquet file inside the dataset, so it is not replaced; move it away");
            }
        }
    }

    /** Returns the reasons why our files cannot stand beside this one. */
    private List<String> clashes(Map.Entry<String, Path> file) throws IOException {
        List<String> clashes = new ArrayList<>();
        PartName name = PartName.of(file.getKey());
        if (name == null || !fitting.contains(name.schema())) {
            Field stored = storedFields(file.getValue());
            if (stored == null) {
                return clashes;
            }
            clashes.addAll(SchemaUnion.clashes(stored, fields));
            if (name != null && clashes.isEmpty()) {
                fitting.add(name.schema());
            }
        }
        try {
            partitionOf(file.getKey());
        } catch (IllegalArgumentException otherLayout) {
            clashes.add(String.valueOf(otherLayout.getMessage()));
        }
        return clashes;
    }

    /** Returns null for a file that has no schema to clash with: it is not Parquet, or is still being written. */
    private static @Nullable Field storedFields(Path file) throws IOException {
        try {
            OpenFile open = new OpenFile(InputFile.of(file), ReaderConfig.defaults());
            open.release();
            return open.footer.root();
        } catch (ParquetReadException unreadable) {
            return null;
        }
    }

    private List<?> partitionOf(String path) {
        return partitionsByFolder.computeIfAbsent(
                path.substring(0, path.lastIndexOf('/') + 1),
                folder -> partitions.valuesOf(folder, mode == ExistingData.REPLACE_PARTITIONS));
    }

    /** Returns what a commit to these folders does, or throws if its rows would mix with another writer's. */
    Change change(Set<String> folders, boolean mayReplace) throws IOException {
        Predicate<String> replaces = scope(folders);
        Map<String, Path> now = DatasetLayout.dataFiles(root);
        List<Path> removed = new ArrayList<>();
        for (String path : atOpen.keySet()) {
            if (replaces.test(path)) {
                if (!now.containsKey(path)) {
                    throw new ConflictException(root.toString(), "has removed " + path);
                } else if (!mayReplace) {
                    throw new FileAlreadyExistsException(path);
                }
                removed.add(now.get(path));
            }
        }
        for (Map.Entry<String, Path> file : now.entrySet()) {
            if (PartName.isEmptyFile(file.getKey())) {
                removed.add(file.getValue());
            } else if (!atOpen.containsKey(file.getKey())) {
                checkArrival(file, replaces);
            }
        }
        return new Change(removed, removed.size() < now.size(), PartName.sequenceAfter(now.keySet()));
    }

    /** Returns which files the writer takes the place of. */
    private Predicate<String> scope(Set<String> folders) {
        if (mode != ExistingData.REPLACE_PARTITIONS) {
            return path -> !onlyAppends();
        }
        Set<List<?>> written = new HashSet<>();
        folders.forEach(folder -> written.add(partitionOf(folder)));
        return path -> {
            try {
                return written.contains(partitionOf(path));
            } catch (IllegalArgumentException unreadableFileElsewhere) {
                return false;
            }
        };
    }

    /** What was appended since the writer opened stays, as if it had come after. */
    private void checkArrival(Map.Entry<String, Path> file, Predicate<String> replaces) throws IOException {
        PartName name = PartName.of(file.getKey());
        boolean claims = mode == ExistingData.REFUSE || (name != null && !name.appended());
        if (claims && replaces.test(file.getKey())) {
            throw new ConflictException(root.toString(), "has written " + file.getKey());
        }
        List<String> clashes = clashes(file);
        if (!clashes.isEmpty()) {
            throw new ConflictException(
                    root.toString(), "has written " + file.getKey() + " (" + String.join("; ", clashes) + ")");
        }
    }
}
