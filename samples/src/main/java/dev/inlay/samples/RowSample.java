package dev.inlay.samples;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.row.PqFile;
import dev.inlay.row.PqList;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.RowWriter;
import java.io.IOException;
import java.nio.file.Path;

/** Rows of a schema that is built at run time, with a FILE reference among them. */
public final class RowSample {
    private RowSample() {}

    public static void main(String[] args) throws IOException {
        Path path = Path.of(args.length > 0 ? args[0] : "target/samples", "birds.parquet");

        FileSchema schema = FileSchema.builder("sighting")
                .addColumn("species", PhysicalType.BYTE_ARRAY, RepetitionType.REQUIRED, LogicalType.string())
                .list(
                        "counts",
                        RepetitionType.OPTIONAL,
                        count -> count.primitive(PhysicalType.INT32, RepetitionType.REQUIRED))
                .file("song", RepetitionType.OPTIONAL)
                .build();

        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path), schema)) {
            RowWriter rows = writer.rowWriter();
            rows.writeRow(row -> row.setString("species", "wren")
                    .setList("counts", counts -> counts.addInt(2).addInt(5)));

            PqFile song = PqFile.external("songs/owl.ogg").withContentType("audio/ogg");
            rows.writeRow(row -> row.setString("species", "owl").setFile("song", song));
            writer.commit();
        }

        try (ParquetFileReader file = ParquetFileReader.open(InputFile.of(path));
                RowReader rows = file.rowReader()) {
            while (rows.hasNext()) {
                rows.next();
                PqList counts = rows.getList("counts");
                System.out.println(rows.getString("species") + " " + (counts == null ? "uncounted" : counts.ints()));

                PqFile song = rows.getFile("song");
                if (song != null) {
                    System.out.println(song.uri() + " is " + song.contentType());
                }
            }
        }
    }
}
