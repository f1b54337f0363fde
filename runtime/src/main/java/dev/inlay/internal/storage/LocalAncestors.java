package dev.inlay.internal.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The folders above one of a file system, by whatever links it is reached. */
public class LocalAncestors {
    /** The names of the folder's real path, outermost first. */
    public final List<String> names = new ArrayList<>();

    private final Path real;

    protected LocalAncestors(Path folder) throws IOException {
        real = folder.toRealPath();
        for (Path name : real) {
            names.add(name.toString());
        }
    }

    public boolean holds(int depth, String folder, String ending) throws IOException {
        Path log = (depth == 0 ? real.getRoot() : real.getRoot().resolve(real.subpath(0, depth))).resolve(folder);
        if (!Files.isDirectory(log)) {
            return false;
        } else if (ending.isEmpty()) {
            return true;
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(log, "*" + ending)) {
            return entries.iterator().hasNext();
        } catch (AccessDeniedException unseen) {
            return false;
        }
    }
}
