package dev.inlay;

import dev.inlay.internal.disk.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a Parquet file is read from. It holds no resource until it is opened, and may be opened many times. */
public interface InputFile {
    /** Returns a file of any NIO file system. */
    static InputFile of(Path path) {
        return new BuiltInFiles.PathInput(path, false);
    }

    /**
     * Returns one file of a dataset, with the {@linkplain #partitionValues values of the folders} between the two.
     *
     * @param file a path that starts with {@code root}
     */
    static InputFile of(Path root, Path file) {
        Path above = root.toAbsolutePath().normalize();
        Path below = file.toAbsolutePath().normalize();
        if (!below.startsWith(above) || below.equals(above)) {
            throw new IllegalArgumentException(file + " is not a file under " + root);
        }
        return new BuiltInFiles.DatasetFile(of(file), DatasetLayout.partitionValues(Folders.relative(above, below)));
    }

    /** Returns the bytes between the buffer's position and limit, without copying or moving them. */
    static InputFile of(ByteBuffer buffer) {
        return new BuiltInFiles.BufferInput(buffer.slice());
    }

    /**
     * Reads a stream, such as an upload, to its end, and returns its bytes. The stream is not closed. From 1 MiB they
     * are kept in a temporary file without a name, whose space is freed once the result is collected.
     */
    static InputFile of(InputStream stream) throws IOException {
        return new BuiltInFiles.StreamInput(stream);
    }

    /**
     * Returns the file at a {@code file}, {@code http} or {@code https} URI. One on a server is read by ranges, and is
     * pinned to the content that it has when it is first opened: if it changes, reading fails.
     */
    static InputFile of(URI uri) {
        return of(uri, Map.of());
    }

    /** Returns the file at a URI, with headers such as {@code Authorization} that only its own server is sent. */
    static InputFile of(URI uri, Map<String, String> headers) {
        return of(uri, headers, Duration.ofSeconds(30));
    }

    /**
     * Returns the file at a URI, with headers and a timeout.
     *
     * @param timeout how long the server may be silent before a request is given up and made again; 30 s by default
     */
    static InputFile of(URI uri, Map<String, String> headers, Duration timeout) {
        return "file".equalsIgnoreCase(uri.getScheme())
                ? of(Path.of(uri))
                : BuiltInFiles.HttpInput.at(uri, headers, timeout);
    }

    /**
     * Returns the files of a dataset, ordered by path: all those under a folder that are {@linkplain
     * DatasetLayout#isVisible visible}, whatever their extension. Any other path gives just itself.
     */
    static List<InputFile> list(Path fileOrFolder) throws IOException {
        if (!Files.isDirectory(fileOrFolder)) {
            return List.of(of(fileOrFolder));
        }
        Map<String, InputFile> found = new HashMap<>();
        DatasetLayout.dataFiles(fileOrFolder)
                .forEach((path, file) -> found.put(path, new BuiltInFiles.PathInput(file, true)));
        return DatasetLayout.datasetOf(found);
    }

    /** Returns the name that error messages use. */
    String name();

    /**
     * Returns the {@code key=value} folders between the dataset's root and this file, unescaped, with null for Hive's
     * null marker. They fill the components that the file has no column for.
     */
    default Map<String, @Nullable String> partitionValues() {
        return Map.of();
    }

    /** Opens the file. Whoever opens it closes it. */
    Handle open() throws IOException;

    /** An open file. Several threads read it at once, and it may be closed while a read is under way. */
    interface Handle extends Closeable {
        /** Returns the size of the file in bytes. */
        long length() throws IOException;

        /** Reads exactly {@code length} bytes at {@code position}, or throws. */
        void read(long position, byte[] target, int offset, int length) throws IOException;

        /**
         * Returns whether each read is slow to start, as on an object store. Inlay then joins near ranges,
         * splits large ones, and opens and reads many files at once, on threads that are not those of the pool that
         * decodes. It interrupts such a thread only in an {@code open} that it no longer needs, or when it closes the handle.
         */
        default boolean isRemote() {
            return false;
        }
    }
}
