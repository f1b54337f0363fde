package dev.inlay.record;

import dev.inlay.InputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.Storage;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.internal.binding.RecordCursor;
import dev.inlay.internal.scan.ScanRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the records of a read. The split applies first, then the filter, then the skip and the limit. Nothing is
 * opened before {@link #open()} or {@link #readAll()}.
 *
 * <p>A query is immutable. Each method returns a new one, so one query can be the base of many, on any thread.
 *
 * @param <T> the record type
 * @param <R> the reader that is opened
 */
public final class RecordQuery<T, R extends RecordReader<T>> {
    /** Calls the constructor of a generated reader. */
    public interface Opener<T, R extends RecordReader<T>> {
        /** Opens a reader of the query. */
        R open(RecordQuery<T, R> query) throws IOException;
    }

    private record Prefix(Storage storage, String key) {}

    private static final int ATTEMPTS = 10;

    private final RecordBinding<T> binding;
    private final Opener<T, R> opener;
    private final ScanRequest request;
    private final @Nullable Path path;
    private final @Nullable Prefix prefix;

    /** Starts a query of a file or folder. Generated code calls this. */
    public RecordQuery(RecordBinding<T> binding, Path fileOrFolder, Opener<T, R> opener) {
        this(
                binding,
                opener,
                new ScanRequest(List.of(), ReaderConfig.defaults()),
                Objects.requireNonNull(fileOrFolder),
                null);
    }

    /** Starts a query of the dataset under a prefix. Generated code calls this. */
    public RecordQuery(RecordBinding<T> binding, Storage storage, String prefix, Opener<T, R> opener) {
        this(
                binding,
                opener,
                new ScanRequest(List.of(), ReaderConfig.defaults()),
                storage.folder(prefix).orElse(null),
                new Prefix(storage, prefix));
    }

    /** Starts a query of a file. Generated code calls this. */
    public RecordQuery(RecordBinding<T> binding, InputFile file, Opener<T, R> opener) {
        this(binding, List.of(file), opener);
    }

    /** Starts a query of several files. Generated code calls this. */
    public RecordQuery(RecordBinding<T> binding, List<InputFile> files, Opener<T, R> opener) {
        this(binding, opener, new ScanRequest(List.copyOf(files), ReaderConfig.defaults()), null, null);
    }

    private RecordQuery(
            RecordBinding<T> binding,
            Opener<T, R> opener,
            ScanRequest request,
            @Nullable Path path,
            @Nullable Prefix prefix) {
        this.binding = binding;
        this.opener = opener;
        this.request = request;
        this.path = path;
        this.prefix = prefix;
    }

    private RecordQuery<T, R> copy() {
        return new RecordQuery<>(binding, opener, request.copy(), path, prefix);
    }

    /** Keeps the records that match this and any earlier filter. It may also test columns that the record lacks. */
    @CheckReturnValue
    public RecordQuery<T, R> where(FilterPredicate predicate) {
        RecordQuery<T, R> changed = copy();
        changed.request.addFilter(predicate);
        return changed;
    }

    /** Leaves out the first records, by seeking past them. */
    @CheckReturnValue
    public RecordQuery<T, R> skip(long records) {
        RecordQuery<T, R> changed = copy();
        changed.request.skip(records);
        return changed;
    }

    /** Stops after this many records. */
    @CheckReturnValue
    public RecordQuery<T, R> limit(long records) {
        RecordQuery<T, R> changed = copy();
        changed.request.limit(records);
        return changed;
    }

    /** Reads the row groups that start in a range of each file's bytes. Adjoining ranges read each row exactly once. */
    @CheckReturnValue
    public RecordQuery<T, R> split(long offset, long length) {
        RecordQuery<T, R> changed = copy();
        changed.request.split(offset, length);
        return changed;
    }

    /** Sets the threads, memory and limits. */
    @CheckReturnValue
    public RecordQuery<T, R> config(ReaderConfig config) {
        RecordQuery<T, R> changed = copy();
        changed.request.config = Objects.requireNonNull(config);
        return changed;
    }

    /**
     * Opens the reader, and binds the record to the first file.
     *
     * @throws SchemaIncompatibleException if the record cannot be read from that file
     * @throws IllegalArgumentException if the filter has an unknown column, or a value of the wrong type
     */
    public R open() throws IOException {
        return opener.open(this);
    }

    /** Reads the records into a new list. */
    public List<T> readAll() throws IOException {
        for (int attempt = 1; ; attempt++) {
            try (RecordCursor<T> cursor = cursor()) {
                return cursor.toList();
            } catch (NoSuchFileException missing) {
                checkReplaced(missing, attempt);
            }
        }
    }

    RecordCursor<T> cursor() throws IOException {
        for (int attempt = 1; ; attempt++) {
            ScanRequest read = request.copy();
            try {
                if (prefix != null) {
                    read.files = prefix.storage.list(prefix.key);
                } else if (path != null) {
                    read.files = InputFile.list(path);
                }
                return RecordCursor.open(binding.mapping(), read);
            } catch (NoSuchFileException missing) {
                checkReplaced(missing, attempt);
            }
        }
    }

    /** A read that has delivered nothing starts again if a writer has replaced the files that it listed. */
    private void checkReplaced(NoSuchFileException missing, int attempt) throws NoSuchFileException {
        if (path == null || !Files.isDirectory(path) || attempt == ATTEMPTS) {
            throw missing;
        }
    }
}
