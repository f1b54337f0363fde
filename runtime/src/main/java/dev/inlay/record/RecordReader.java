package dev.inlay.record;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.binding.RecordCursor;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Reads records once, in order: by {@link #read()}, and by one {@code for} loop or stream of those that remain. A second
 * loop or stream throws. A value that does not fit throws a {@link ParquetReadException} for its own record only, and
 * reading can go on after it. One thread at a time may use a reader, though its stream may be parallel.
 *
 * @param <T> the record type
 */
public class RecordReader<T> implements Iterable<T>, Closeable {
    private final RecordCursor<T> cursor;

    /** Opens the reader of a query. Generated code calls this. */
    protected RecordReader(RecordQuery<T, ?> query) throws IOException {
        cursor = query.cursor();
    }

    /** Returns the next record, or null after the last. */
    public final @Nullable T read() throws IOException {
        if (cursor.hasNext()) {
            return cursor.next();
        }
        cursor.pass.end();
        return null;
    }

    /** Returns the remaining records. A failure of the medium is an {@link UncheckedIOException}. */
    @Override
    public final Iterator<T> iterator() {
        cursor.pass.begin();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                try {
                    return cursor.hasNext();
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException("There are no more records");
                }
                return cursor.next();
            }
        };
    }

    @Override
    public final Spliterator<T> spliterator() {
        cursor.pass.begin();
        return cursor;
    }

    /** Returns the remaining records. A parallel stream splits by files and row groups. Closing it closes the reader. */
    public final Stream<T> stream() {
        return StreamSupport.stream(spliterator(), false).onClose(() -> {
            try {
                close();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    /** Closes the files, without waiting for work that is under way. A second call does nothing. */
    @Override
    public final void close() throws IOException {
        cursor.close();
    }
}
