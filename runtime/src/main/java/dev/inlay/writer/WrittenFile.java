package dev.inlay.writer;

/**
 * A file that a {@link DatasetWriter} has published.
 *
 * @param path the names from the dataset's root down to the file, with {@code /} between them
 * @param rows the number of its rows
 * @param bytes its size
 */
public record WrittenFile(String path, long rows, long bytes) {}
