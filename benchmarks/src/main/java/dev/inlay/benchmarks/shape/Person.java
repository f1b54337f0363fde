package dev.inlay.benchmarks.shape;

import dev.inlay.annotations.ParquetRecord;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** The rows of a new JVM. They are made and compared without streams or indy, whose start-up would blur the timing. */
@ParquetRecord
public record Person(long id, String name, LocalDate hired, double salary) {
    static Person numbered(int index) {
        return new Person(index, "Person " + index, LocalDate.ofEpochDay(19_000L + 40L * index), 50_000.5 + index);
    }

    public static List<Person> ten() {
        List<Person> people = new ArrayList<>();
        for (int index = 0; index < 10; index++) {
            people.add(numbered(index));
        }
        return people;
    }

    /** Fails unless these are the people that {@link #ten} gives. */
    public static void check(List<Person> people) {
        boolean same = people.size() == 10;
        for (int index = 0; same && index < 10; index++) {
            Person actual = people.get(index);
            Person expected = numbered(index);
            same = actual.id == expected.id
                    && actual.name.equals(expected.name)
                    && actual.hired.equals(expected.hired)
                    && actual.salary == expected.salary;
        }
        if (!same) {
            throw new AssertionError("Wrong people: " + people);
        }
    }
}
