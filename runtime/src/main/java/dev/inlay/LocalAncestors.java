package dev.inlay;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The folders above one of a file system. */
final class LocalAncestors implements DatasetLayout.Ancestors {
    private final Path real;

    private LocalAncestors(Path real) {
        this.real = real;
    }

    /** Throws if a folder, by whatever links it is reached, lies in a table. */
    static void check(Path folder) throws IOException {
        Path real = folder.toRealPath();
        List<String> names = new ArrayList<>();
        for (int i = 0; i < real.getNameCount(); i++) {
            names.add(real.getName(i).toString());
        }
        DatasetLayout.checkOutsideTables(names, new LocalAncestors(real));
    }

    @Override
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
