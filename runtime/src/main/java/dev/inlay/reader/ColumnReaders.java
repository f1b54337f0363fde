package dev.inlay.reader;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.binding.ColumnPlan;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.scan.Batch;
import dev.inlay.internal.scan.Demand;
import dev.inlay.internal.scan.OpenFile;
import dev.inlay.internal.scan.ReadPlan;
import dev.inlay.internal.scan.Scan;
import dev.inlay.internal.scan.ScanRequest;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FieldPath;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Readers of several columns behind one pipeline, which {@link #nextBatch()} advances in lockstep. */
public final class ColumnReaders implements Closeable {
    final Demand demand = new Demand();

    private final Field root;
    private final List<ColumnReader> requested = new ArrayList<>();
    private final Map<Field, ColumnReader> readers = new LinkedHashMap<>();
    private final Scan<ColumnReader.Values[]> scan;
    private @Nullable Batch<ColumnReader.Values[]> batch;

    ColumnReaders(ParquetFileReader file, ScanRequest request, ColumnProjection projection) throws IOException {
        root = file.common.root;
        for (Field leaf : Selection.leaves(root, projection)) {
            if (!readers.containsKey(leaf)) {
                readers.put(leaf, new ColumnReader(this, leaf, readers.size()));
            }
            requested.add(readers.get(leaf));
        }
        List<Field> leaves = new ArrayList<>(readers.keySet());
        List<ColumnReader> distinct = new ArrayList<>(readers.values());
        request.showsBatches = true;
        scan = file.scan(request, new ReadPlan.Planner<>() {
            @Override
            public ReadPlan<ColumnReader.Values[]> plan(OpenFile next) {
                return new ColumnPlan<>(file.common, leaves, next) {
                    @Override
                    protected ColumnReader.Values[] finish(Batch<ColumnReader.Values[]> decoded, LeafBatch[] adapted) {
                        ColumnReader.Values[] values = new ColumnReader.Values[adapted.length];
                        for (int i = 0; i < values.length; i++) {
                            values[i] = distinct.get(i).prepare(adapted[i]);
                        }
                        return values;
                    }
                };
            }
        });
    }

    /** Returns the number of requested columns. One counts once for each name in the projection that selects it. */
    public int getColumnCount() {
        return requested.size();
    }

    /**
     * Returns a column by its place in the projection, where a group stands for its columns in schema order. A column
     * that is selected twice has the same reader in both places.
     */
    public ColumnReader getColumnReader(int index) {
        return requested.get(Objects.checkIndex(index, requested.size()));
    }

    /**
     * Returns a column by its dot-separated path.
     *
     * @throws IllegalArgumentException if that is the path of no requested column, or of more than one
     */
    public ColumnReader getColumnReader(String path) {
        ColumnReader found = null;
        for (Field field : root.find(FieldPath.dotted(path))) {
            Field inner = field;
            while (inner.isRepeating()) {
                inner = inner.element();
            }
            ColumnReader reader = readers.get(inner);
            if (reader != null && found != null) {
                throw new IllegalArgumentException(
                        path + " is the path of more than one requested column; get them by index");
            }
            found = reader == null ? found : reader;
        }
        if (found == null) {
            List<String> paths = readers.keySet().stream().map(Field::path).toList();
            throw new IllegalArgumentException(
                    "Column " + path + " was not requested; " + FieldNames.suggest(path, paths));
        }
        return found;
    }

    /**
     * Moves every reader to the next batch, or returns false at the end.
     *
     * @throws IOException if the bytes could not be read
     * @throws ParquetReadException if they are damaged, or a file does not fit the schema
     * @throws IllegalStateException after {@link #close()}
     */
    public boolean nextBatch() throws IOException {
        batch = null;
        batch = scan.next();
        return batch != null;
    }

    /**
     * Returns the number of rows in the current batch.
     *
     * @throws IllegalStateException if there is none
     */
    public int getRecordCount() {
        return batch().rows;
    }

    Batch<ColumnReader.Values[]> batch() {
        if (batch == null) {
            throw new IllegalStateException(
                    "There is no current batch; call nextBatch() first, and stop when it returns false");
        }
        return batch;
    }

    /** Stops the read. A second call does nothing. */
    @Override
    public void close() throws IOException {
        batch = null;
        scan.close();
    }
}
