package dev.inlay.cli;

import dev.inlay.InputFile;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.schema.ColumnProjection;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The chosen columns of one file's rows, with those that its {@code key=value} folders hold. */
final class FileRows implements Closeable {
    private static final int PARTITION = -1;

    /** A column, and its position among the fields that are read. */
    private record Source(String name, int field) {}

    private final RowReader rows;
    private final List<Source> sources = new ArrayList<>();
    private final @Nullable Object[] values;

    /** Chooses every column if none is named. */
    FileRows(InputFile file, ParquetFileReader reader, List<String> chosen) throws IOException {
        Map<String, @Nullable String> partitions = Inputs.partitions(file, reader.getFileSchema());
        String[] stored =
                chosen.stream().filter(name -> !partitions.containsKey(name)).toArray(String[]::new);
        rows = reader.rowReader(stored.length == 0 ? ColumnProjection.all() : ColumnProjection.columns(stored));
        if (chosen.isEmpty() || stored.length > 0) {
            for (int field = 0; field < rows.getFieldCount(); field++) {
                sources.add(new Source(rows.getFieldName(field), field));
            }
        }
        for (String key : partitions.keySet()) {
            if (chosen.isEmpty() || chosen.contains(key)) {
                sources.add(new Source(key, PARTITION));
            }
        }
        sources.sort(Comparator.comparingInt(source -> firstMention(source.name(), chosen)));
        values = new Object[sources.size()];
        for (int column = 0; column < values.length; column++) {
            values[column] = partitions.get(sources.get(column).name());
        }
    }

    private static int firstMention(String name, List<String> paths) {
        return (int) paths.stream()
                .takeWhile(path -> !path.equals(name) && !path.startsWith(name + "."))
                .count();
    }

    List<String> names() {
        return sources.stream().map(Source::name).toList();
    }

    boolean hasNext() {
        return rows.hasNext();
    }

    /** Returns the next row's logical values, which are valid until the call after. */
    @Nullable
    Object[] next() {
        rows.next();
        for (int column = 0; column < values.length; column++) {
            int field = sources.get(column).field();
            if (field != PARTITION) {
                values[column] = rows.getValue(field);
            }
        }
        return values;
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }
}
