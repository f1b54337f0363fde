package dev.inlay.benchmarks.cold;

import dev.inlay.benchmarks.contender.ParquetJavaJobs;
import dev.inlay.benchmarks.shape.Field;
import dev.inlay.benchmarks.shape.Person;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** parquet-java's write support and converters. Takes the file and the codec. */
public final class ColdParquetJava {
    private ColdParquetJava() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        Field root = Field.of(Person.class);
        ParquetJavaJobs.writeRecords(root, args[1], Person.ten()).to(file);
        List<Person> people = new ArrayList<>();
        ParquetJavaJobs.read(root).from(file, record -> people.add((Person) record));
        Person.check(people);
    }
}
