package dev.inlay;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds the data files under a folder. */
final class FolderListing extends SimpleFileVisitor<Path> {
    private final Path root;
    private final int rootLength;
    private final SortedMap<String, Path> files = new TreeMap<>();

    private FolderListing(Path root) {
        this.root = root;
        String text = text(root);
        this.rootLength = text.endsWith("/") ? text.length() : text.length() + 1;
    }

    static SortedMap<String, Path> of(Path folder) throws IOException {
        FolderListing listing = new FolderListing(folder);
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, listing);
        return listing.files;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        boolean visible = folder.equals(root) || DatasetLayout.isVisible(relative(folder) + "/");
        return visible ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        String path = relative(file);
        if (DatasetLayout.isVisible(path)) {
            files.put(path, file);
        }
        return FileVisitResult.CONTINUE;
    }

    /** What is hidden may be unreadable, or vanish as a writer finishes. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
        if (file.equals(root) || DatasetLayout.isVisible(relative(file))) {
            throw failure;
        }
        return FileVisitResult.CONTINUE;
    }

    private String relative(Path path) {
        String text = text(path);
        return text.substring(rootLength, text.length() - (text.endsWith("/") ? 1 : 0));
    }

    /** A URI keeps the bytes of a name, which {@code toString()} garbles unless the JVM's locale is UTF-8. */
    private static String text(Path path) {
        return path.getFileSystem().equals(FileSystems.getDefault())
                ? path.toUri().getPath()
                : path.toAbsolutePath().toString().replace(path.getFileSystem().getSeparator(), "/");
    }
}
