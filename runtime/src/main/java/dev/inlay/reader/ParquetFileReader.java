package dev.inlay.reader;

import dev.inlay.InputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.binding.CommonSchema;
import dev.inlay.internal.dremel.Field;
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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One Parquet file, or several read as one. Any number of row and column readers may be built from it, each for one
 * thread at a time, and closing it closes them.
 */
public final class ParquetFileReader implements Closeable {
    final CommonSchema common;

    private final OpenFile first;

    private final List<InputFile> files;
    private final ReaderConfig config;
    private final List<Scan<?>> scans = new ArrayList<>();
    private int sweepAt;
    private boolean closed;

    private ParquetFileReader(
            List<InputFile> files,
            ReaderConfig config,
            boolean unites,
            @Nullable FileSchema schema,
            Map<String, List<String>> aliases)
            throws IOException {
        if (files.isEmpty()) {
            throw new IllegalArgumentException("There is no file to read, and so no schema; give at least one");
        }
        this.files = files;
        this.config = config;
        first = new OpenFile(files.get(0), config);
        try {
            common = unites
                    ? CommonSchema.unionOf(files, first, config)
                    : CommonSchema.of(schema == null ? first.footer.schema() : schema, aliases, first, config);
        } catch (IOException | RuntimeException | Error failure) {
            first.release();
            throw failure;
        }
    }

    /** Opens one file, with the columns that it stores. */
    public static ParquetFileReader open(InputFile file) throws IOException {
        return open(file, ReaderConfig.defaults());
    }

    /** Opens one file, with the columns that it stores. */
    public static ParquetFileReader open(InputFile file, ReaderConfig config) throws IOException {
        return new ParquetFileReader(List.of(file), config, false, null, Map.of());
    }

    /** Opens a file, or the files of a folder as {@link #openAll(List, ReaderConfig)} does. */
    public static ParquetFileReader open(Path fileOrFolder) throws IOException {
        return openAll(InputFile.list(fileOrFolder));
    }

    /** See {@link #openAll(List, ReaderConfig)}. */
    public static ParquetFileReader openAll(List<? extends InputFile> files) throws IOException {
        return openAll(files, ReaderConfig.defaults());
    }

    /**
     * Opens files in the union of their schemas, for which it reads every footer. A column that some lack is optional,
     * types widen, and the keys of partition folders follow as text.
     */
    public static ParquetFileReader openAll(List<? extends InputFile> files, ReaderConfig config) throws IOException {
        return new ParquetFileReader(List.copyOf(files), config, true, null, Map.of());
    }

    /**
     * Opens files in a given schema, which also types the keys of their folders. Other columns are not read, and only
     * the first footer is read now.
     *
     * @param aliases the former names of fields, by their dot-separated paths in the schema
     */
    public static ParquetFileReader openAll(
            List<? extends InputFile> files, ReaderConfig config, FileSchema schema, Map<String, List<String>> aliases)
            throws IOException {
        return new ParquetFileReader(List.copyOf(files), config, false, Objects.requireNonNull(schema), aliases);
    }

    /** Returns the schema in which every file is read. */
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
        // Sweeping only once the list has doubled keeps the cost for each reader constant.
        if (scans.size() >= sweepAt) {
            Scan.removeEnded(scans);
            sweepAt = 2 * scans.size();
        }
        if (request.filter != null) {
            common.prune(request);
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
