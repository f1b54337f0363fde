package dev.inlay.benchmarks.cold;

import com.jerolba.carpet.CarpetReader;
import com.jerolba.carpet.CarpetWriter;
import dev.inlay.benchmarks.shape.Person;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;

/** Carpet's writer and reader. Takes the file and the codec. */
public final class ColdCarpet {
    private ColdCarpet() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        try (CarpetWriter<Person> writer = new CarpetWriter.Builder<>(new LocalOutputFile(file), Person.class)
                .withCompressionCodec(CompressionCodecName.valueOf(args[1]))
                .build()) {
            writer.write(Person.ten());
        }
        Person.check(new CarpetReader<>(file.toFile(), Person.class).toList());
    }
}
