package dev.inlay.samples;

import dev.inlay.ParquetReadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/** Writes a million orders, reads them back and checks them. Given a file, it reads that as orders instead. */
public final class Demo {
    private static final int ORDERS = 1_000_000;

    private Demo() {}

    public static void main(String[] args) throws IOException {
        String given = args.length > 0 ? args[0] : System.getProperty("demo.file", "");
        try {
            if (given.isEmpty()) {
                roundTrip(Path.of("samples/target/orders.parquet"));
            } else {
                show(Path.of(given));
            }
        } catch (ParquetReadException | NoSuchFileException problem) {
            System.err.println(
                    problem instanceof NoSuchFileException ? given + " does not exist" : problem.getMessage());
            System.exit(1);
        }
    }

    static void roundTrip(Path path) throws IOException {
        System.out.println(OrderSchema.FILE_SCHEMA);
        List<Order> orders =
                LongStream.range(0, ORDERS).mapToObj(Order::example).toList();

        long start = System.nanoTime();
        OrderWriter.writeAll(path, orders);
        report("Wrote", ORDERS, start);

        start = System.nanoTime();
        int count = 0;
        try (OrderReader reader = OrderReader.open(path)) {
            for (Order order : reader) {
                if (!order.equals(orders.get(count++))) {
                    throw new IllegalStateException("Read a different " + order);
                }
            }
        }
        if (count != ORDERS) {
            throw new IllegalStateException("Read " + count + " orders");
        }
        report("Read and checked", count, start);
        System.out.printf(Locale.ROOT, "%s has %.1f MB%n", path, Files.size(path) / 1e6);
    }

    private static void show(Path path) throws IOException {
        OrderReader.from(path).limit(3).readAll().forEach(System.out::println);
        long start = System.nanoTime();
        try (OrderReader reader = OrderReader.open(path)) {
            report("Read", reader.stream().count(), start);
        }
    }

    private static void report(String action, long orders, long start) {
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(
                Locale.ROOT,
                "%s %,d orders in %.2f s (%,.0f a second, before the JIT has warmed up)%n",
                action,
                orders,
                seconds,
                orders / seconds);
    }
}
