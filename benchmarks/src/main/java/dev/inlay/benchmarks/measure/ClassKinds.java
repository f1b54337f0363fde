package dev.inlay.benchmarks.measure;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.record.RecordBinding;
import dev.inlay.record.RecordReader;
import dev.inlay.record.RecordWriter;
import dev.inlay.writer.WriterConfig;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Times a bean and a sealed type, each beside the record that has the same columns. They take turns in one JVM. */
public final class ClassKinds {
    private static final int ROWS = 500_000;
    private static final int ROUNDS = 60;
    private static final WriterConfig CONFIG =
            WriterConfig.builder().codec(CompressionCodec.SNAPPY).build();

    @ParquetRecord
    record Sale(long id, String shop, double price) {}

    @ParquetRecord
    static class SaleBean {
        private long id;
        private String shop = "";
        private double price;

        long getId() {
            return id;
        }

        void setId(long id) {
            this.id = id;
        }

        String getShop() {
            return shop;
        }

        void setShop(String shop) {
            this.shop = shop;
        }

        double getPrice() {
            return price;
        }

        void setPrice(double price) {
            this.price = price;
        }
    }

    @ParquetRecord
    sealed interface Action {}

    record Click(long id, int x) implements Action {}

    record Purchase(long id, double price) implements Action {}

    @ParquetRecord
    record Tagged(
            String type, @Nullable Click click, @Nullable Purchase purchase) {}

    private record Kind<T>(RecordBinding<T> binding, List<T> rows, List<Long> writes, List<Long> reads) {
        Kind(RecordBinding<T> binding) {
            this(binding, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }

        void time() throws IOException {
            ByteArrayOutputStream file = new ByteArrayOutputStream(16 * ROWS);
            long start = System.nanoTime();
            try (RecordWriter<T> writer = binding.writer(OutputFile.of(file), CONFIG)) {
                for (T row : rows) {
                    writer.write(row);
                }
                writer.commit();
            }
            writes.add(System.nanoTime() - start);
            InputFile input = InputFile.of(ByteBuffer.wrap(file.toByteArray()));
            start = System.nanoTime();
            try (RecordReader<T> reader = binding.from(input).open()) {
                reader.forEach(new Escape());
            }
            reads.add(System.nanoTime() - start);
        }

        void report(String name, Kind<?> record) {
            System.out.printf(
                    "%s: write %.2f, read %.2f of the record's time%n",
                    name, median(writes) / median(record.writes), median(reads) / median(record.reads));
        }

        private static double median(List<Long> times) {
            List<Long> warm = new ArrayList<>(times.subList(ROUNDS / 3, ROUNDS));
            Collections.sort(warm);
            return warm.get(warm.size() / 2);
        }
    }

    private ClassKinds() {}

    public static void main(String[] arguments) throws IOException {
        Kind<Sale> sales = new Kind<>(SaleSchema.BINDING);
        Kind<SaleBean> beans = new Kind<>(SaleBeanSchema.BINDING);
        Kind<Tagged> tagged = new Kind<>(TaggedSchema.BINDING);
        Kind<Action> actions = new Kind<>(ActionSchema.BINDING);
        SplittableRandom random = new SplittableRandom(1);
        for (int row = 0; row < ROWS; row++) {
            SaleBean bean = new SaleBean();
            bean.setId(row);
            bean.setShop("shop " + random.nextInt(100));
            bean.setPrice(random.nextInt(10_000) / 100.0);
            beans.rows.add(bean);
            sales.rows.add(new Sale(row, bean.getShop(), bean.getPrice()));
            Click click = new Click(row, random.nextInt(1000));
            Purchase purchase = new Purchase(row, bean.getPrice());
            boolean clicks = random.nextBoolean();
            actions.rows.add(clicks ? click : purchase);
            tagged.rows.add(clicks ? new Tagged("Click", click, null) : new Tagged("Purchase", null, purchase));
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (Kind<?> kind : List.of(sales, beans, tagged, actions)) {
                kind.time();
            }
        }
        beans.report("A bean", sales);
        actions.report("A sealed type", tagged);
    }
}
