package dev.inlay;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A place that keeps files by key, such as a bucket. A key is names with {@code /} between them, and a prefix is the
 * key of a folder, with or without its final slash, or empty for the top. Several threads use a storage at once.
 *
 * <p>An implementation must show a file whole or not at all, and show each change to any listing that starts later.
 */
public interface Storage {
    /** Returns the files under a folder of any NIO file system. No key leads out of it by {@code ..}. */
    static Storage of(Path folder) {
        return new FolderStorage(folder);
    }

    /** Returns a file to read. */
    InputFile input(String key);

    /** Returns a file to write. */
    OutputFile output(String key);

    /** Removes a file, if it is there. */
    void delete(String key) throws IOException;

    /** Returns every file at any depth under a prefix, hidden ones too, by the rest of its key. There may be none. */
    Map<String, InputFile> files(String prefix) throws IOException;

    /**
     * Returns the files of the dataset under a prefix, as {@link InputFile#list} does for a folder.
     *
     * @throws NoSuchFileException if there is nothing at all under the prefix
     */
    default List<InputFile> list(String prefix) throws IOException {
        Map<String, InputFile> found = DatasetLayout.dataFiles(this, prefix);
        if (found.isEmpty() && files(prefix).isEmpty()) {
            throw new NoSuchFileException(
                    input(DatasetLayout.folderKey(prefix)).name(), null, "no object has this prefix");
        }
        return DatasetLayout.datasetOf(found);
    }

    /** Returns the folder that a prefix stands for, if it has one. A dataset there commits by locks and renames. */
    default Optional<Path> folder(String prefix) {
        return Optional.empty();
    }
}
