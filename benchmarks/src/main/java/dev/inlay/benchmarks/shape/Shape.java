package dev.inlay.benchmarks.shape;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A kind of data: a record type, and seeded rows of it. */
public record Shape(String name, Class<? extends Record> type, int largeRows, RowFactory factory) {
    /** The shapes of the default run. */
    public static final List<Shape> STANDARD = List.of(
            new Shape("taxi", Trip.class, 1_000_000, Trip::draw),
            new Shape("logs", LogEvent.class, 1_000_000, LogEvent::draw),
            new Shape("orders", Order.class, 400_000, Order::draw),
            new Shape("money", Payment.class, 1_000_000, Payment::draw),
            new Shape("wide", Wide.class, 50_000, Wide::draw),
            new Shape("vectors", Embedding.class, 15_000, Embedding::draw));

    /** Shapes that run only by name, to show whether tuning carries over to other data. */
    public static final List<Shape> HELD_OUT = List.of(
            new Shape("crawl", WebPage.class, 100_000, WebPage::draw),
            new Shape("devices", DeviceReport.class, 300_000, DeviceReport::draw));

    /** The shape for look-ups and ranges. */
    public static final Shape SORTED = new Shape("sorted", Reading.class, 10_000_000, Reading::draw);

    /** The shape for a new JVM. */
    public static final Shape PEOPLE = new Shape("people", Person.class, 10, (dice, index) -> Person.numbered(index));

    /** Draws the row with this index. */
    public interface RowFactory {
        Record draw(Dice dice, int index);
    }

    public static List<Shape> all() {
        return Stream.of(STANDARD, HELD_OUT, List.of(SORTED, PEOPLE))
                .flatMap(List::stream)
                .toList();
    }

    public static Shape named(String name) {
        return all().stream()
                .filter(shape -> shape.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No shape is named " + name + "; there are " + all()));
    }

    /** Returns the rows from one index up to another. They are the same in every JVM. */
    public Stream<Record> rows(int from, int to) {
        return IntStream.range(from, to).mapToObj(index -> factory.draw(new Dice(new SplittableRandom(index)), index));
    }

    public boolean isFlat() {
        return root().children().stream().allMatch(field -> field.children().isEmpty());
    }

    public Field root() {
        return Field.of(type);
    }

    @Override
    public String toString() {
        return name;
    }
}
