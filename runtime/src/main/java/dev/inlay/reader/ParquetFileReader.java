package dev.inlay.reader;

import dev.inlay.InputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.scan.CommonSchema;
import dev.inlay.internal.scan.MetadataCheck;
import dev.inlay.internal.scan.OpenFile;
import dev.inlay.internal.scan.ReadPlan;
import dev.inlay.internal.scan.Scan;
import dev.inlay.internal.scan.ScanRequest;
import dev.inlay.metadata.FileMetaData;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FieldPath;
import dev.inlay.schema.FileSchema;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One Parquet file, or several read as one. Any number of row and column readers may be built from it, each for one
 * thread at a time, and closing it closes them. Later files are read in the first one's schema, by name.
 */
public final class ParquetFileReader implements Closeable {
    final CommonSchema common;

    private final OpenFile first;

    private final List<InputFile> files;
    private final ReaderConfig config;
    private final List<Scan<?>> scans = new ArrayList<>();
    private boolean closed;

    private ParquetFileReader(List<InputFile> files, ReaderConfig config) throws IOException {
        if (files.isEmpty()) {
            throw new IllegalArgumentException("There is no file to read, and so no schema; give at least one");
        }
        this.files = files;
        this.config = config;
        first = new OpenFile(files.get(0), config);
        try {
            common = new CommonSchema(first, files, config);
        } catch (RuntimeException | Error failure) {
            first.release();
            throw failure;
        }
    }

    /** Opens a file and reads its footer. */
    public static ParquetFileReader open(InputFile file) throws IOException {
        return open(file, ReaderConfig.defaults());
    }

    /** Opens a file and reads its footer. */
    public static ParquetFileReader open(InputFile file, ReaderConfig config) throws IOException {
        return openAll(List.of(file), config);
    }

    /** Opens the first of several files. The others are opened as a read nears them. */
    public static ParquetFileReader openAll(List<? extends InputFile> files) throws IOException {
        return openAll(files, ReaderConfig.defaults());
    }

    /** Opens the first of several files. The others are opened as a read nears them. */
    public static ParquetFileReader openAll(List<? extends InputFile> files, ReaderConfig config) throws IOException {
        return new ParquetFileReader(List.copyOf(files), config);
    }

    /** Returns the schema of the first file, with the types that later ones give to its columns of the null type. */
    public FileSchema getFileSchema() {
        return common.schema;
    }

    /** Returns the footer of the first file. */
    public FileMetaData getFileMetaData() {
        return first.footer.metaData();
    }

    /**
     * Decodes every file, and compares its statistics, page indexes and bloom filters with its values.
     *
     * @throws dev.inlay.ParquetReadException at the first disagreement, even one that a read would tolerate
     */
    public void verifyMetadata() throws IOException {
        for (InputFile file : files) {
            MetadataCheck.run(file, config);
        }
    }

    /** Returns a reader of every row. */
    public RowReader rowReader() throws IOException {
        return buildRowReader().build();
    }

    /** Returns a reader of some columns of every row. */
    public RowReader rowReader(ColumnProjection projection) throws IOException {
        return buildRowReader().projection(projection).build();
    }

    /** Starts a row reader, to filter or limit the rows. */
    public ReaderBuilder<RowReader> buildRowReader() {
        return new ReaderBuilder<>(request(), ColumnProjection.all()) {
            @Override
            RowReader open(ScanRequest request, ColumnProjection projection) throws IOException {
                return new RowReader(ParquetFileReader.this, request, projection);
            }
        };
    }

    /** Returns readers of some columns, which advance together. */
    public ColumnReaders columnReaders(ColumnProjection projection) throws IOException {
        return buildColumnReaders(projection).build();
    }

    /** Starts column readers, to filter or limit the rows. */
    public ReaderBuilder<ColumnReaders> buildColumnReaders(ColumnProjection projection) {
        return new ReaderBuilder<>(request(), projection) {
            @Override
            ColumnReaders open(ScanRequest request, ColumnProjection chosen) throws IOException {
                return new ColumnReaders(ParquetFileReader.this, request, chosen);
            }
        };
    }

    /** Returns a reader of one column, which advances and closes by itself. */
    public ColumnReader columnReader(String path) throws IOException {
        Field field = common.root.findOne(FieldPath.dotted(path));
        if (field.leaves().size() != 1) {
            throw new IllegalArgumentException(
                    path + " has " + field.leaves().size() + " columns; read them with columnReaders");
        }
        return columnReaders(ColumnProjection.columns(path)).getColumnReader(0).alone();
    }

    private ScanRequest request() {
        ScanRequest request = new ScanRequest(files, config);
        request.first = first;
        return request;
    }

    synchronized <R> Scan<R> scan(ScanRequest request, ReadPlan.Planner<R> planner) throws IOException {
        if (closed) {
            throw new IllegalStateException("The reader of " + first.input.name() + " is closed");
        }
        for (int i = scans.size() - 1; i >= 0; i--) {
            if (scans.get(i).hasEnded()) {
                scans.remove(i);
            }
        }
        Scan<R> scan = new Scan<>(request, planner);
        scans.add(scan);
        return scan;
    }

    /** Closes the files, and every reader that was built from this one. A second call does nothing. */
    @Override
    public synchronized void close() throws IOException {
        if (!closed) {
            closed = true;
            try {
                Scan.closeAll(scans);
            } finally {
                first.release();
            }
        }
    }
}
