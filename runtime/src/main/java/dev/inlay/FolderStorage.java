package dev.inlay;

import dev.inlay.internal.disk.Folders;
import dev.inlay.internal.storage.FolderListing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The files under a folder. */
final class FolderStorage implements Storage {
    private final Path root;

    FolderStorage(Path root) {
        this.root = root.toAbsolutePath();
    }

    private Path resolve(String key) {
        Path path = key.isEmpty() ? root : Folders.resolve(root, key);
        if (key.startsWith("/") || !path.normalize().startsWith(root.normalize())) {
            throw new IllegalArgumentException("The key " + key + " leads out of " + root);
        }
        return path;
    }

    @Override
    public InputFile input(String key) {
        return InputFile.of(resolve(key));
    }

    @Override
    public OutputFile output(String key) {
        return OutputFile.of(resolve(key));
    }

    @Override
    public void delete(String key) throws IOException {
        Files.deleteIfExists(resolve(key));
    }

    @Override
    public Map<String, InputFile> files(String prefix) throws IOException {
        Map<String, InputFile> found = new TreeMap<>();
        Path folder = resolve(prefix);
        if (Files.isDirectory(folder)) {
            FolderListing.of(folder, any -> true).forEach((key, file) -> found.put(key, InputFile.of(file)));
        }
        return found;
    }

    @Override
    public List<InputFile> list(String prefix) throws IOException {
        return InputFile.list(resolve(prefix));
    }

    @Override
    public Optional<Path> folder(String prefix) {
        return Optional.of(resolve(prefix));
    }
}
