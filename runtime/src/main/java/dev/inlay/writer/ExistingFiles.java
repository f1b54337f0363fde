package dev.inlay.writer;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.internal.binding.SchemaUnion;
import dev.inlay.internal.disk.PartName;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.scan.Footers;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.DatasetWriter.ExistingData;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a dataset holds already, and what a writer may do about it. It is looked at twice: when the writer opens, to
 * refuse a clash before the work, and at the commit, to see what others have done since.
 */
final class ExistingFiles {
    /**
     * What a commit does to the files that are there.
     *
     * @param keepsData whether any file stays
     * @param sequence a number for names that sort after theirs
     */
    record Change(List<String> removed, boolean keepsData, long sequence) {}

    /** What messages call the dataset. */
    final String name;

    private final ExistingData mode;
    private final PartitionFolders partitions;
    private final ReaderConfig footers;
    private final Field fields;
    private final int schemaHash;
    /** The hashes of the schemas that are known to go with ours. */
    private final Set<Integer> fitting = new HashSet<>();

    private final Map<String, List<?>> partitionsByFolder = new HashMap<>();
    private Map<String, InputFile> atOpen = Map.of();

    ExistingFiles(
            String name, ExistingData mode, PartitionFolders partitions, FileSchema schema, ReaderConfig footers) {
        this.footers = footers;
        this.name = name;
        this.mode = mode;
        this.partitions = partitions;
        fields = Field.root(schema);
        schemaHash = schema.toString().hashCode();
        fitting.add(schemaHash);
    }

    boolean onlyAppends() {
        return mode == ExistingData.APPEND;
    }

    boolean replaces() {
        return mode == ExistingData.REPLACE_ALL || mode == ExistingData.REPLACE_PARTITIONS;
    }

    int schemaHash() {
        return schemaHash;
    }

    /** Notes the files that are there, or throws if the new ones cannot be written among them. */
    void open(Map<String, InputFile> found) throws IOException {
        atOpen = new HashMap<>(found);
        atOpen.keySet().removeIf(PartName::isEmptyFile);
        if (mode == ExistingData.REFUSE && !atOpen.isEmpty()) {
            throw new FileAlreadyExistsException(
                    name,
                    null,
                    "holds data already; choose another folder, or say what happens to it with existingData(...)");
        }
        for (Map.Entry<String, InputFile> file : atOpen.entrySet()) {
            try {
                List<String> clashes = mode == ExistingData.REPLACE_ALL ? List.of() : clashes(file);
                if (!clashes.isEmpty()) {
                    throw new SchemaIncompatibleException(
                            "New files cannot be read together with "
                                    + file.getValue().name()
                                    + "; write them to another folder, or use existingData(REPLACE_ALL)",
                            clashes);
                }
            } catch (NoSuchFileException replaced) {
                // The commit will look at what took its place.
            }
        }
    }

    /** Returns the reasons why our files cannot stand beside this one. */
    private List<String> clashes(Map.Entry<String, InputFile> file) throws IOException {
        List<String> clashes = new ArrayList<>();
        PartName part = PartName.of(file.getKey());
        if (part == null || !fitting.contains(part.schema())) {
            Field stored = storedFields(file.getValue());
            if (stored == null) {
                return clashes;
            }
            clashes.addAll(SchemaUnion.clashes(stored, fields));
            if (part != null && clashes.isEmpty()) {
                fitting.add(part.schema());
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
    private @Nullable Field storedFields(InputFile file) throws IOException {
        try {
            return Footers.fieldsOf(file, footers);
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
    Change change(Map<String, InputFile> now, Set<String> folders, boolean mayReplace) throws IOException {
        Predicate<String> replaces = scope(folders);
        List<String> removed = new ArrayList<>();
        for (String path : atOpen.keySet()) {
            if (replaces.test(path)) {
                if (!now.containsKey(path)) {
                    throw new ConflictException(name, "has removed " + path);
                } else if (!mayReplace) {
                    throw new FileAlreadyExistsException(path);
                }
                removed.add(path);
            }
        }
        for (Map.Entry<String, InputFile> file : now.entrySet()) {
            if (PartName.isEmptyFile(file.getKey())) {
                removed.add(file.getKey());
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
    private void checkArrival(Map.Entry<String, InputFile> file, Predicate<String> replaces) throws IOException {
        PartName part = PartName.of(file.getKey());
        boolean claims = mode == ExistingData.REFUSE || (part != null && !part.appended());
        if (claims && replaces.test(file.getKey())) {
            throw new ConflictException(name, "has written " + file.getKey());
        }
        List<String> clashes = clashes(file);
        if (!clashes.isEmpty()) {
            throw new ConflictException(name, "has written " + file.getKey() + " (" + String.join("; ", clashes) + ")");
        }
    }
}
