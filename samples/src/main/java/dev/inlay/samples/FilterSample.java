package dev.inlay.samples;

import dev.inlay.InputFile;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.schema.ColumnProjection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;

/** Finds a few orders among many, reading only the pages that may hold them. */
public final class FilterSample {
    private FilterSample() {}

    public static void main(String[] args) throws IOException {
        Path path = Path.of(args.length > 0 ? args[0] : "target/samples", "filtered.parquet");
        OrderWriter.writeAll(path, LongStream.range(0, 100_000).mapToObj(Order::example));

        List<Order> orders = OrderReader.from(path)
                .where(OrderSchema.id()
                        .between(70_000, 70_500)
                        .and(OrderSchema.shipTo().city().in("Oslo", "Lima")))
                .limit(10)
                .readAll();
        System.out.println(orders.size() + " orders, from " + orders.get(0).id());

        try (ParquetFileReader file = ParquetFileReader.open(InputFile.of(path));
                RowReader rows = file.buildRowReader()
                        .projection(ColumnProjection.columns("status"))
                        .filter(FilterPredicate.eq("id", 12_345))
                        .build()) {
            rows.next();
            System.out.println(rows.getString("status"));
        }
    }
}
