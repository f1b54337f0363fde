package dev.inlay.document;

import dev.inlay.InvalidValueException;
import dev.inlay.OutputFile;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.SparkLayout;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.RowWriter;
import dev.inlay.writer.StructBuilder;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes documents, which are maps from field names to values, to one file. Give it either a {@link #schema(String)} or
 * a {@link #docTypeName}, and then call {@link #write(Iterable)}.
 */
public final class DocumentWriter {
    private static final Set<CompressionCodec> WRITTEN_CODECS =
            EnumSet.complementOf(EnumSet.of(CompressionCodec.BROTLI));

    private final OutputFile file;
    private final List<ValueForms.Encoder<?>> encoders = new ArrayList<>();
    private @Nullable FileSchema schema;
    private @Nullable String docTypeName;
    private boolean forSpark;
    private WriterConfig config =
            WriterConfig.builder().codec(CompressionCodec.UNCOMPRESSED).build();

    private DocumentWriter(OutputFile file) {
        this.file = Objects.requireNonNull(file, "file");
    }

    /** Writes to a path. A file that is there is replaced in one step, and survives any failure. */
    public static DocumentWriter to(Path path) {
        return to(OutputFile.of(path));
    }

    /** See {@link #to(Path)}. */
    public static DocumentWriter to(String path) {
        return to(Path.of(path));
    }

    /** Writes to any destination. */
    public static DocumentWriter to(OutputFile file) {
        return new DocumentWriter(file);
    }

    /** Sets the schema, in the message syntax that {@link FileSchema#parse} reads. */
    public DocumentWriter schema(String messageText) {
        return schema(FileSchema.parse(messageText));
    }

    /** Sets the schema. */
    public DocumentWriter schema(FileSchema schema) {
        this.schema = Objects.requireNonNull(schema, "schema");
        return this;
    }

    /** Takes the schema of the {@code @ParquetRecord} type with this qualified name. No class is loaded. */
    public DocumentWriter docTypeName(String qualifiedName) {
        this.docTypeName = Objects.requireNonNull(qualifiedName, "qualifiedName");
        return this;
    }

    /** Sets the codec by its name, in any letter case, and keeps the other settings. The default is uncompressed. */
    public DocumentWriter compressionCodec(String name) {
        for (CompressionCodec codec : WRITTEN_CODECS) {
            if (codec.name().equalsIgnoreCase(name)) {
                return config(config.toBuilder().codec(codec).build());
            }
        }
        throw new IllegalArgumentException("Cannot write the codec " + name + "; choose from "
                + WRITTEN_CODECS.toString().toLowerCase(Locale.ROOT));
    }

    /** Sets every option of the writer, its codec included. */
    public DocumentWriter config(WriterConfig config) {
        this.config = Objects.requireNonNull(config, "config");
        return this;
    }

    /**
     * Writes a file that Spark reads: timestamps in microseconds, <b>dropping finer digits</b>, and UUIDs as text. A
     * schema with anything else that Spark cannot read is refused.
     */
    public DocumentWriter readBySpark() {
        forSpark = true;
        return this;
    }

    /** Lets objects of this class go into binary fields that are not text. The first encoder that fits is used. */
    public <T> DocumentWriter encoder(Class<T> type, Function<? super T, byte[]> encoder) {
        encoders.add(new ValueForms.Encoder<>(Objects.requireNonNull(type), Objects.requireNonNull(encoder)));
        return this;
    }

    /**
     * Writes the file, one document at a time, and all or nothing.
     *
     * @return the number of documents
     * @throws InvalidDocumentException if a document does not conform exactly
     */
    public long write(Iterable<? extends Map<String, ?>> documents) throws IOException {
        return write(documents.iterator());
    }

    /** See {@link #write(Iterable)}. The caller closes the stream. */
    public long write(Stream<? extends Map<String, ?>> documents) throws IOException {
        return write(documents.iterator());
    }

    private long write(Iterator<? extends Map<String, ?>> documents) throws IOException {
        FileSchema given = DocumentSchemas.resolve(schema, docTypeName);
        FileSchema resolved = forSpark ? SparkLayout.of(given) : given;
        BiConsumer<StructBuilder, Map<String, ?>> filler =
                new FieldPlan(Field.root(resolved), new ValueForms(List.copyOf(encoders), forSpark))::fill;
        ParquetFileWriter writer = ParquetFileWriter.create(file, resolved, config);
        try {
            RowWriter rows = writer.rowWriter();
            long count = 0;
            while (documents.hasNext()) {
                write(documents.next(), count++, filler, rows);
            }
            writer.commit();
            return count;
        } finally {
            // The documents' own iterator may throw, and the writer cannot know. After the commit, this does nothing.
            writer.abort();
        }
    }

    private static void write(
            @Nullable Map<String, ?> document,
            long index,
            BiConsumer<StructBuilder, Map<String, ?>> filler,
            RowWriter rows)
            throws IOException {
        if (document == null) {
            throw new InvalidDocumentException(index);
        }
        try {
            rows.writeRow(document, filler);
        } catch (InvalidValueException e) {
            throw new InvalidDocumentException(index, e);
        }
    }
}
