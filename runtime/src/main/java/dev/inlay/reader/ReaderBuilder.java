package dev.inlay.reader;

import dev.inlay.ReaderConfig;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.internal.scan.ScanRequest;
import dev.inlay.schema.ColumnProjection;
import java.io.IOException;
import java.util.Objects;

/**
 * Chooses the rows and columns of a read. The split applies first, then the filter, then the skip and the limit.
 *
 * @param <R> the reader that is built
 */
public abstract class ReaderBuilder<R> {
    private final ScanRequest request;
    private ColumnProjection projection;

    ReaderBuilder(ScanRequest request, ColumnProjection projection) {
        this.request = request;
        this.projection = Objects.requireNonNull(projection);
    }

    /** Reads only these columns, in this order. */
    public final ReaderBuilder<R> projection(ColumnProjection columns) {
        projection = Objects.requireNonNull(columns);
        return this;
    }

    /** Keeps the rows that match this and any earlier filter. Its columns need not be projected. */
    public final ReaderBuilder<R> filter(FilterPredicate predicate) {
        request.addFilter(predicate);
        return this;
    }

    /** Leaves out the first rows, by seeking past them. */
    public final ReaderBuilder<R> skip(long rows) {
        request.skip(rows);
        return this;
    }

    /** Stops after this many rows. */
    public final ReaderBuilder<R> limit(long rows) {
        request.limit(rows);
        return this;
    }

    /** Reads the row groups that start in a range of each file's bytes. Adjoining ranges read each row exactly once. */
    public final ReaderBuilder<R> split(long offset, long length) {
        request.split(offset, length);
        return this;
    }

    /** Sets the most rows in a batch, in place of {@link ReaderConfig#batchRows()}. */
    public final ReaderBuilder<R> batchSize(int rows) {
        if (rows <= 0) {
            throw new IllegalArgumentException("batchSize must be positive, but is " + rows);
        }
        request.batchRows = rows;
        return this;
    }

    /**
     * Returns the reader.
     *
     * @throws IllegalArgumentException if the projection or filter has an unknown column, or a value of the wrong type
     */
    public final R build() throws IOException {
        return open(request.copy(), projection);
    }

    abstract R open(ScanRequest request, ColumnProjection chosen) throws IOException;
}
