package dev.inlay.benchmarks.cold;

import dev.inlay.OutputFile;
import dev.inlay.benchmarks.shape.Person;
import dev.inlay.benchmarks.shape.PersonReader;
import dev.inlay.benchmarks.shape.PersonWriter;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Path;

/** Inlay's generated writer and reader. Takes the file and the codec. */
public final class ColdInlay {
    private ColdInlay() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        WriterConfig config =
                WriterConfig.builder().codec(CompressionCodec.valueOf(args[1])).build();
        try (PersonWriter writer = PersonWriter.create(OutputFile.of(file), config)) {
            for (Person person : Person.ten()) {
                writer.write(person);
            }
            writer.commit();
        }
        Person.check(PersonReader.readAll(file));
    }
}
