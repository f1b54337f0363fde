package dev.inlay.samples;

import dev.inlay.writer.DatasetWriter.ExistingData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;

/** Writes orders into a folder for each status, and reads one folder's worth back. */
public final class DatasetSample {
    private DatasetSample() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args.length > 0 ? args[0] : "target/samples", "orders");
        List<Order> orders =
                LongStream.range(0, 30_000).mapToObj(Order::example).toList();

        OrderWriter.dataset(folder)
                .partitionBy(OrderSchema.status())
                .maxFileRows(4000)
                .existingData(ExistingData.REPLACE_ALL)
                .writeAll(orders);

        try (OrderReader open = OrderReader.from(folder)
                .where(OrderSchema.status().eq(Order.Status.OPEN))
                .open()) {
            System.out.println(open.stream().parallel().count() + " open orders");
        }
    }
}
