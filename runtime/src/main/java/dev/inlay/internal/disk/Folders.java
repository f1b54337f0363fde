package dev.inlay.internal.disk;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Creates folders so that a failed write can take back its own, and no one else's. */
public final class Folders {
    private Folders() {}

    /** Creates a folder and those above it, and notes the ones that were missing, innermost first. */
    public static void create(@Nullable Path folder, Deque<Path> created) throws IOException {
        if (folder == null || Files.isDirectory(folder)) {
            return;
        }
        create(folder.getParent(), created);
        try {
            created.push(Files.createDirectory(folder));
        } catch (FileAlreadyExistsException taken) {
            if (Files.isRegularFile(folder)) {
                throw new FileSystemException(folder.toString(), null, "is a file, where a folder is needed");
            }
        }
    }

    /** Removes those of the folders that are empty when their turn comes. */
    public static void removeEmpty(Deque<Path> folders) throws IOException {
        for (Path folder : folders) {
            try {
                Files.deleteIfExists(folder);
            } catch (DirectoryNotEmptyException inUse) {
                // Another writer's file is in it.
            }
        }
    }
}
