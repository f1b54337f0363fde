package dev.inlay.benchmarks.cold;

import dev.hardwood.InputFile;
import dev.hardwood.OutputFile;
import dev.hardwood.metadata.CompressionCodec;
import dev.hardwood.metadata.LogicalType;
import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.metadata.RepetitionType;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.reader.RowReader;
import dev.hardwood.schema.FileSchema;
import dev.hardwood.writer.ParquetFileWriter;
import dev.hardwood.writer.RowWriter;
import dev.hardwood.writer.WriterConfig;
import dev.inlay.benchmarks.shape.Person;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Hardwood's row writer and reader. Takes the file and the codec. */
public final class ColdHardwood {
    private ColdHardwood() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        FileSchema schema = FileSchema.builder("Person")
                .addColumn("id", PhysicalType.INT64, RepetitionType.REQUIRED)
                .addColumn("name", PhysicalType.BYTE_ARRAY, RepetitionType.REQUIRED, LogicalType.string())
                .addColumn("hired", PhysicalType.INT32, RepetitionType.REQUIRED, LogicalType.date())
                .addColumn("salary", PhysicalType.DOUBLE, RepetitionType.REQUIRED)
                .build();
        WriterConfig config =
                WriterConfig.builder().codec(CompressionCodec.valueOf(args[1])).build();
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(file), schema, config)) {
            RowWriter rows = writer.rowWriter();
            for (Person person : Person.ten()) {
                rows.writeRow(row -> row.setLong(0, person.id())
                        .setString(1, person.name())
                        .setDate(2, person.hired())
                        .setDouble(3, person.salary()));
            }
        }
        List<Person> people = new ArrayList<>();
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(file));
                RowReader rows = reader.rowReader()) {
            while (rows.hasNext()) {
                rows.next();
                people.add(new Person(rows.getLong(0), rows.getString(1), rows.getDate(2), rows.getDouble(3)));
            }
        }
        Person.check(people);
    }
}
