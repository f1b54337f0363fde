package dev.inlay.samples;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.document.DocumentReader;
import dev.inlay.document.DocumentWriter;
import dev.inlay.schema.FileSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Writes maps against a schema text and against a record's schema, and reads them back. */
public final class DocumentSample {
    /** A type whose generated schema the second file takes. */
    @ParquetRecord
    public record Parcel(long id, List<String> labels, Recipient to) {}

    /** A group in that schema. */
    public record Recipient(String city) {}

    private DocumentSample() {}

    /** Writes under the folder that the first argument names, or else under {@code target/samples}. */
    public static void main(String[] args) throws IOException {
        Path path = Path.of(args.length > 0 ? args[0] : "target/samples", "parcels.parquet");

        FileSchema schema = FileSchema.parse("""
                message parcel {
                  required int64 id;
                  repeated binary labels (STRING);
                  optional group to {
                    required binary city (STRING);
                  }
                }
                """);
        List<Map<String, Object>> parcels = List.of(
                Map.of("id", 1, "labels", List.of("fragile"), "to", Map.of("city", "Oslo")),
                Map.of("id", 2, "labels", List.of(), "to", Map.of("city", "Lima")));
        DocumentWriter.to(path).schema(schema).compressionCodec("gzip").write(parcels);

        try (DocumentReader reader = DocumentReader.open(path)) {
            for (Map<String, Object> parcel : reader) {
                System.out.println(parcel);
            }
        }

        DocumentWriter.to(path)
                .docTypeName("dev.inlay.samples.DocumentSample.Parcel")
                .write(parcels);
        System.out.println(DocumentReader.readAll(path));
    }
}
