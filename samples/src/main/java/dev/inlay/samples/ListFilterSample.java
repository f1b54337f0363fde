package dev.inlay.samples;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.filter.FilterPredicate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Filters on what lists, sets and maps hold. */
public final class ListFilterSample {
    public enum Tag {
        GIFT,
        RUSH
    }

    public record Line(String sku, int quantity) {}

    @ParquetRecord
    public record Cart(long id, Set<Tag> tags, List<Line> lines, Map<String, String> labels) {}

    private ListFilterSample() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args.length > 0 ? args[0] : "target/samples", "carts.parquet");
        CartWriter.writeAll(
                file,
                List.of(
                        new Cart(1, Set.of(Tag.GIFT), List.of(new Line("A1", 1), new Line("B2", 5)), Map.of()),
                        new Cart(2, Set.of(Tag.RUSH), List.of(new Line("A7", 3)), Map.of("channel", "shop")),
                        new Cart(3, Set.of(), List.of(), Map.of("channel", "web"))));

        FilterPredicate gifts = CartSchema.tags().contains(Tag.GIFT);
        FilterPredicate bulk = CartSchema.lines()
                .any(line -> line.sku().startsWith("A").and(line.quantity().gt(2)));
        FilterPredicate online = CartSchema.labels().get("channel").eq("web");

        for (FilterPredicate filter : List.of(gifts, bulk, online)) {
            List<Cart> found = CartReader.from(file).where(filter).readAll();
            System.out.print(found.stream().map(Cart::id).toList());
        }
    }
}
