package dev.inlay.table;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.reader.ParquetFileReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes tables to Parquet files, and reads them back. Safe for concurrent use. A failure of the medium is an {@link
 * UncheckedIOException}.
 */
public final class ParquetTools {
    /** Fast, with fair compression. The default. */
    public static final ParquetInstructions SNAPPY = ParquetInstructions.of(CompressionCodec.SNAPPY);

    /** No compression. */
    public static final ParquetInstructions UNCOMPRESSED = ParquetInstructions.of(CompressionCodec.UNCOMPRESSED);

    /** Slow, and read everywhere. */
    public static final ParquetInstructions GZIP = ParquetInstructions.of(CompressionCodec.GZIP);

    /** The best compression for its speed. */
    public static final ParquetInstructions ZSTD = ParquetInstructions.of(CompressionCodec.ZSTD);

    /** Bare LZ4 blocks. */
    public static final ParquetInstructions LZ4_RAW = ParquetInstructions.of(CompressionCodec.LZ4_RAW);

    /** LZO, which few readers support. */
    public static final ParquetInstructions LZO = ParquetInstructions.of(CompressionCodec.LZO);

    /**
     * LZ4 in Hadoop's framing.
     *
     * @deprecated Readers disagree about the framing. Use {@link #LZ4_RAW}.
     */
    @Deprecated
    public static final ParquetInstructions LZ4 = ParquetInstructions.of(CompressionCodec.LZ4);

    private ParquetTools() {}

    /** Writes every column, with Snappy. */
    public static void writeTable(Table table, String destPath) {
        writeTable(table, Path.of(destPath), table.definition(), SNAPPY);
    }

    /** Writes the columns that the definition selects, with Snappy. */
    public static void writeTable(Table table, String destPath, TableDefinition definition) {
        writeTable(table, Path.of(destPath), definition, SNAPPY);
    }

    /** Writes every column, as instructed. */
    public static void writeTable(Table table, String destPath, ParquetInstructions instructions) {
        writeTable(table, Path.of(destPath), table.definition(), instructions);
    }

    /** Writes the columns that the definition selects, as instructed. */
    public static void writeTable(
            Table table, String destPath, TableDefinition definition, ParquetInstructions instructions) {
        writeTable(table, Path.of(destPath), definition, instructions);
    }

    /** Writes every column, with Snappy. */
    public static void writeTable(Table table, File destFile) {
        writeTable(table, destFile.toPath(), table.definition(), SNAPPY);
    }

    /** Writes the columns that the definition selects, with Snappy. */
    public static void writeTable(Table table, File destFile, TableDefinition definition) {
        writeTable(table, destFile.toPath(), definition, SNAPPY);
    }

    /** Writes every column, as instructed. */
    public static void writeTable(Table table, File destFile, ParquetInstructions instructions) {
        writeTable(table, destFile.toPath(), table.definition(), instructions);
    }

    /** Writes the columns that the definition selects, as instructed. */
    public static void writeTable(
            Table table, File destFile, TableDefinition definition, ParquetInstructions instructions) {
        writeTable(table, destFile.toPath(), definition, instructions);
    }

    /** Writes every column, with Snappy. */
    public static void writeTable(Table table, Path path) {
        writeTable(table, path, table.definition(), SNAPPY);
    }

    /** Writes the columns that the definition selects, with Snappy. */
    public static void writeTable(Table table, Path path, TableDefinition definition) {
        writeTable(table, path, definition, SNAPPY);
    }

    /** Writes every column, as instructed. */
    public static void writeTable(Table table, Path path, ParquetInstructions instructions) {
        writeTable(table, path, table.definition(), instructions);
    }

    /**
     * Writes a table. Missing folders are created, and a file at the path is replaced in one step. A failure leaves no
     * new file or folder, and the old file whole.
     *
     * @param path its name must end in {@code .parquet}
     * @param definition selects the columns by name, and gives their order and their types in the file
     * @throws IllegalArgumentException if a column is missing, or it or one of its values does not fit the definition
     */
    public static void writeTable(
            Table table, Path path, TableDefinition definition, ParquetInstructions instructions) {
        if (!path.toString().endsWith(".parquet")) {
            throw new IllegalArgumentException("The name of " + path + " must end in .parquet");
        }
        try {
            TableWriter.write(table, OutputFile.of(path), definition, instructions.config());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** See {@link #readTable(InputFile, String...)}. */
    public static Table readTable(String path, String... columns) {
        return readTable(Path.of(path), columns);
    }

    /** See {@link #readTable(InputFile, String...)}. */
    public static Table readTable(File file, String... columns) {
        return readTable(file.toPath(), columns);
    }

    /** Reads a file, or a folder in the union of its files' schemas. See {@link #readTable(InputFile, String...)}. */
    public static Table readTable(Path path, String... columns) {
        try {
            return TableReader.read(InputFile.list(path), List.of(columns));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads files that are open, in their schema, and leaves them open. See {@link #readTable(InputFile, String...)}. */
    public static Table readTable(ParquetFileReader files, String... columns) {
        try {
            return TableReader.read(files, List.of(columns));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Reads a file into memory.
     *
     * @param columns the names of the top-level columns to read, in order, or none for all of them
     * @throws IllegalArgumentException if one of those columns is missing or nested
     */
    public static Table readTable(InputFile file, String... columns) {
        try {
            return TableReader.read(List.of(file), List.of(columns));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
