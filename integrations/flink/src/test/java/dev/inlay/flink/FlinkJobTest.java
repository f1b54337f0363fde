package dev.inlay.flink;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.CheckpointListener;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.reader.BulkFormat;
import org.apache.flink.connector.file.src.util.CheckpointedPosition;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.filesystem.bucketassigners.BasePathBucketAssigner;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class FlinkJobTest {
    private static final int RECORDS = 1_000_000;
    private static final AtomicInteger FAILURES = new AtomicInteger();

    public record Line(String sku, int quantity) {}

    @ParquetRecord
    public record Order(long id, String customer, @Nullable Line first, List<Line> others) {
        static Order of(long id) {
            List<Line> others = new ArrayList<>();
            for (int i = 0; i < id % 3; i++) {
                others.add(new Line("sku-" + i, (int) (id % 50)));
            }
            return new Order(id, "customer-" + id % 1000, id % 7 == 0 ? null : new Line("first", 1), others);
        }
    }

    @ParquetRecord
    public record OrderId(long id) {}

    @TempDir
    Path folder;

    @Test
    @Timeout(300)
    void aJobRecoversOnBothSidesAndKeepsEveryRecordOnce() throws Exception {
        Path written = folder.resolve("written");
        StreamExecutionEnvironment writing = environment();
        run(writing, writing.fromSequence(0, RECORDS - 1).map(Order::of).returns(Order.class), written);
        assertEachOrderOnce(written);

        Path copied = folder.resolve("copied");
        StreamExecutionEnvironment reading = environment();
        FileSource<Order> source = FileSource.forBulkFileFormat(InlayFormat.of(OrderSchema.BINDING), flink(written))
                .build();
        run(reading, reading.fromSource(source, WatermarkStrategy.noWatermarks(), "orders"), copied);
        assertEachOrderOnce(copied);
    }

    @Test
    void splitsProjectFilterAndResume() throws IOException {
        Path file = folder.resolve("orders.parquet");
        OrderWriter.writeAll(
                file,
                LongStream.range(0, 5000).mapToObj(Order::of),
                WriterConfig.builder().rowGroupTargetRows(700).build());
        InlayFormat<OrderId> format =
                InlayFormat.of(OrderIdSchema.BINDING).where(OrderIdSchema.id().gtEq(1000));
        long size = Files.size(file);
        List<Long> ids = new ArrayList<>();
        for (long offset = 0; offset < size; offset += 3000) {
            FileSourceSplit split = new FileSourceSplit("s", flink(file), offset, 3000, 0, size);
            // One batch at a time, each from a reader restored at the position of the last record.
            for (CheckpointedPosition position = null; ; ) {
                try (BulkFormat.Reader<OrderId> reader =
                        format.restoreReader(new Configuration(), split.updateWithCheckpointedPosition(position))) {
                    BulkFormat.RecordIterator<OrderId> batch = reader.readBatch();
                    if (batch == null) {
                        break;
                    }
                    for (var next = batch.next(); next != null; next = batch.next()) {
                        ids.add(next.getRecord().id());
                        position = new CheckpointedPosition(next.getOffset(), next.getRecordSkipCount());
                    }
                }
            }
        }
        assertEquals(LongStream.range(1000, 5000).boxed().toList(), ids);
    }

    private static StreamExecutionEnvironment environment() {
        Configuration settings = new Configuration();
        settings.set(RestartStrategyOptions.RESTART_STRATEGY, "fixed-delay");
        settings.set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_ATTEMPTS, 1);
        settings.set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_DELAY, Duration.ZERO);
        StreamExecutionEnvironment environment = StreamExecutionEnvironment.createLocalEnvironment(2, settings);
        environment.enableCheckpointing(300);
        return environment;
    }

    private static void run(StreamExecutionEnvironment environment, DataStream<Order> orders, Path target)
            throws Exception {
        FAILURES.set(0);
        FileSink<Order> sink = FileSink.forBulkFormat(flink(target), InlayWriterFactory.of(OrderSchema.BINDING))
                .withBucketAssigner(new BasePathBucketAssigner<>())
                .build();
        orders.map(new FailAfterACheckpoint()).sinkTo(sink);
        environment.execute();
        assertEquals(1, FAILURES.get());
    }

    private static void assertEachOrderOnce(Path dataset) throws IOException {
        BitSet seen = new BitSet();
        int count = 0;
        try (OrderReader orders = OrderReader.open(dataset)) {
            for (Order order : orders) {
                assertEquals(Order.of(order.id()), order);
                seen.set((int) order.id());
                count++;
            }
        }
        assertEquals(List.of(RECORDS, RECORDS), List.of(count, seen.cardinality()));
    }

    private static org.apache.flink.core.fs.Path flink(Path path) {
        return new org.apache.flink.core.fs.Path(path.toUri());
    }

    /** Fails once, some records after a checkpoint that holds some records, and dawdles until then. */
    private static final class FailAfterACheckpoint extends RichMapFunction<Order, Order>
            implements CheckpointListener {
        private static final long serialVersionUID = 1L;
        private long seen;
        private long failAt = Long.MAX_VALUE;

        @Override
        public Order map(Order order) throws InterruptedException {
            if (++seen >= failAt && FAILURES.compareAndSet(0, 1)) {
                throw new IllegalStateException("A planned failure");
            } else if (seen > 50_000 && seen % 20 == 0 && FAILURES.get() == 0) {
                Thread.sleep(1);
            }
            return order;
        }

        @Override
        public void notifyCheckpointComplete(long checkpoint) {
            failAt = seen > 50_000 ? Math.min(failAt, seen + 100) : failAt;
        }
    }
}
