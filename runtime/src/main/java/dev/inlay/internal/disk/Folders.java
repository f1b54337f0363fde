package dev.inlay.internal.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Creates folders so that a failed write can take back its own, and names files whatever the JVM's locale. */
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
    public static void removeEmpty(Collection<Path> folders) throws IOException {
        for (Path folder : folders) {
            try {
                if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
                    Files.deleteIfExists(folder);
                }
            } catch (DirectoryNotEmptyException inUse) {
                // Another writer's file is in it.
            }
        }
    }

    /** Returns the folders between these files and a root, the deepest first. */
    public static Set<Path> between(Path root, Collection<Path> files) {
        Set<Path> folders = new TreeSet<>(Comparator.reverseOrder());
        for (Path file : files) {
            Path folder = file.getParent();
            while (folder != null && !folder.equals(root) && folders.add(folder)) {
                folder = folder.getParent();
            }
        }
        return folders;
    }

    /** Returns whether a path is the operating system's, with its locks and its names that are bytes. */
    public static boolean isNative(Path path) {
        return path.getFileSystem().equals(FileSystems.getDefault());
    }

    /** Returns the path of a file under a folder, from names with slashes between them. */
    public static Path resolve(Path root, String relative) {
        return fromAscii(root, percentEncoded(relative));
    }

    /** Returns the names of a file under a folder, with slashes between them. */
    public static String relative(Path root, Path file) {
        return URLDecoder.decode(toAscii(root, file).replace("+", "%2B"), UTF_8);
    }

    /** A URI keeps the bytes of a name, which {@code toString()} garbles unless the JVM's locale is UTF-8. */
    static String toAscii(Path root, Path file) {
        if (!isNative(root)) {
            return percentEncoded(root.relativize(file)
                    .toString()
                    .replace(root.getFileSystem().getSeparator(), "/"));
        }
        String uri = file.toUri().toASCIIString();
        return uri.substring(prefix(root).length(), uri.length() - (uri.endsWith("/") ? 1 : 0));
    }

    static Path fromAscii(Path root, String relative) {
        return isNative(root)
                ? Path.of(URI.create(prefix(root) + relative))
                : root.resolve(URLDecoder.decode(relative, UTF_8));
    }

    private static String prefix(Path root) {
        String uri = root.toUri().toASCIIString();
        return uri.endsWith("/") ? uri : uri + "/";
    }

    private static String percentEncoded(String names) {
        return URLEncoder.encode(names, UTF_8).replace("+", "%20").replace("%2F", "/");
    }
}
