package dev.inlay.samples;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.Validity;
import dev.inlay.reader.ColumnReaders;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.ColumnWriter;
import dev.inlay.writer.ParquetFileWriter;
import java.io.IOException;
import java.nio.file.Path;

/** Writes and scans batches of arrays. */
public final class ColumnSample {
    private ColumnSample() {}

    public static void main(String[] args) throws IOException {
        Path path = Path.of(args.length > 0 ? args[0] : "target/samples", "readings.parquet");
        FileSchema schema = FileSchema.parse("""
                message reading {
                  optional double celsius;
                  repeated int32 alarms;
                }""");

        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path), schema)) {
            ColumnWriter columns = writer.columnWriter();
            columns.writeBatch(3, batch -> {
                batch.doubles("celsius", new double[] {20.5, 0, 19}, Validity.ofNulls(false, true, false));
                batch.list("alarms", new int[] {0, 0, 2, 3}); // [], [7, 8], [9]
                batch.ints("alarms", new int[] {7, 8, 9});
            });
            writer.commit();
        }

        double sum = 0;
        try (ParquetFileReader file = ParquetFileReader.open(InputFile.of(path));
                ColumnReaders columns = file.columnReaders(ColumnProjection.columns("celsius"))) {
            while (columns.nextBatch()) {
                double[] celsius = columns.getColumnReader(0).getDoubles();
                for (int i = 0; i < columns.getRecordCount(); i++) {
                    sum += celsius[i];
                }
            }
        }
        System.out.println("Sum: " + sum);
    }
}
