package dev.inlay.samples.quickstart;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;

/** The README's example. */
public final class QuickStart {
    private QuickStart() {}

    public static void main(String[] args) throws IOException {
        Path path = Path.of(args.length > 0 ? args[0] : "target/samples", "people.parquet");
        List<Person> people = List.of(
                new Person(1, "Ada", LocalDate.of(2019, 3, 1), new Address("Oslo", "0150"), List.of("+47 555 0100")),
                new Person(2, "Alan", LocalDate.of(2021, 11, 15), new Address("Lima", "15001"), List.of()));

        PersonWriter.writeAll(path, people);
        List<Person> all = PersonReader.readAll(path);
        List<Person> inOslo = PersonReader.from(path)
                .where(PersonSchema.address().city().eq("Oslo"))
                .readAll();

        System.out.println(all.size() + " people, and in Oslo: " + inOslo);
    }
}
