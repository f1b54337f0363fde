package dev.inlay.document;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.internal.scan.SinglePass;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.StructAccessor;
import dev.inlay.schema.FileSchema;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Reads any file as documents, in one pass. A group is a {@code Map} in schema order, without its null fields. A list
 * is a {@code List} and a map is a {@code Map}, and both keep their nulls. Any other value is what {@link
 * StructAccessor#getValue(int)} returns. The documents are the caller's to keep and to change.
 */
public final class DocumentReader implements Iterable<Map<String, Object>>, Closeable {
    private final String fileName;
    private final ParquetFileReader file;
    private final RowReader rows;
    private final SinglePass pass = new SinglePass();

    private DocumentReader(String fileName, ParquetFileReader file) throws IOException {
        this.fileName = fileName;
        this.file = file;
        this.rows = file.rowReader();
    }

    /** Returns every document of a file or folder. */
    public static List<Map<String, Object>> readAll(Path path) throws IOException {
        try (DocumentReader reader = open(path)) {
            List<Map<String, Object>> documents = new ArrayList<>();
            reader.forEach(documents::add);
            return documents;
        }
    }

    /** Opens a file, or a folder in the union of its files' schemas. */
    public static DocumentReader open(Path path) throws IOException {
        return open(path.toString(), ParquetFileReader.open(path));
    }

    /** Opens a file from any source. */
    public static DocumentReader open(InputFile input) throws IOException {
        return open(input.name(), ParquetFileReader.openAll(List.of(input)));
    }

    /** Reads files that are open, in their schema. Closing this reader closes them. */
    public static DocumentReader open(ParquetFileReader files) throws IOException {
        return open("The schema", files);
    }

    private static DocumentReader open(String name, ParquetFileReader file) throws IOException {
        try {
            return new DocumentReader(name, file);
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** Returns the file's schema. */
    public FileSchema schema() {
        return file.getFileSchema();
    }

    /** Returns the documents. A second loop or stream throws, unless a document has failed the first. */
    @Override
    public Iterator<Map<String, Object>> iterator() {
        pass.begin();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return rows.hasNext();
            }

            @Override
            public Map<String, Object> next() {
                rows.next();
                try {
                    return document(rows);
                } catch (ParquetReadException unfit) {
                    pass.interrupt();
                    throw unfit;
                }
            }
        };
    }

    /** Returns the documents, as {@link #iterator()} does. Closing the stream does not close this reader. */
    public Stream<Map<String, Object>> stream() {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED), false);
    }

    private Map<String, Object> document(StructAccessor struct) {
        Map<String, Object> document = new LinkedHashMap<>(2 * struct.getFieldCount());
        for (int field = 0; field < struct.getFieldCount(); field++) {
            Object value = plain(struct.getValue(field));
            if (value != null && document.put(struct.getFieldName(field), value) != null) {
                throw new ParquetReadException(fileName + " has two fields named " + struct.getFieldName(field)
                        + ", which one map cannot hold; read them by position with a RowReader");
            }
        }
        return document;
    }

    private @Nullable Object plain(@Nullable Object value) {
        if (value instanceof StructAccessor struct) {
            return document(struct);
        } else if (value instanceof PqList list) {
            List<@Nullable Object> elements = new ArrayList<>(list.size());
            for (int i = 0; i < list.size(); i++) {
                elements.add(plain(list.get(i)));
            }
            return elements;
        } else if (value instanceof PqMap map) {
            Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
            for (PqMap.Entry entry : map.getEntries()) {
                entries.put(plain(entry.getKey()), plain(entry.getValue()));
            }
            return entries;
        }
        return value;
    }

    @Override
    public void close() throws IOException {
        try (file) {
            rows.close();
        }
    }
}
