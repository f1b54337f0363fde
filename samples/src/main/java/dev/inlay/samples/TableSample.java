package dev.inlay.samples;

import static dev.inlay.table.TableTools.decimalCol;
import static dev.inlay.table.TableTools.intCol;
import static dev.inlay.table.TableTools.newTable;
import static dev.inlay.table.TableTools.nullableDoubleCol;
import static dev.inlay.table.TableTools.stringCol;

import dev.inlay.table.ColumnDefinition;
import dev.inlay.table.ParquetTools;
import dev.inlay.table.Table;
import dev.inlay.table.TableDefinition;
import java.math.BigDecimal;
import java.nio.file.Path;

/** Builds a table in memory, writes it in two ways and reads it back. */
public final class TableSample {
    private TableSample() {}

    /** Writes under the folder that the first argument names, or else under {@code target/samples}. */
    public static void main(String[] args) {
        Path folder = Path.of(args.length > 0 ? args[0] : "target/samples");

        Table stock = newTable(
                stringCol("item", "bolt", "washer"),
                intCol("count", 120, 45),
                nullableDoubleCol("grams", 4.5, null),
                decimalCol("price", new BigDecimal("0.25"), new BigDecimal("0.05")));
        ParquetTools.writeTable(stock, folder.resolve("stock.parquet"));

        Table back = ParquetTools.readTable(folder.resolve("stock.parquet"));
        System.out.println(back);
        System.out.println(back.column("count").getInt(0) + " bolts");

        TableDefinition prices = TableDefinition.of(
                ColumnDefinition.ofDecimal("price", 9, 4),
                ColumnDefinition.ofString("item").required());
        ParquetTools.writeTable(stock, folder.resolve("prices.parquet"), prices, ParquetTools.ZSTD);
        System.out.println(ParquetTools.readTable(folder.resolve("prices.parquet")));
    }
}
