package dev.inlay.table;

import dev.inlay.OutputFile;
import dev.inlay.writer.ColumnBatch;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.util.Arrays;

/** Hands a table's arrays to the column writer. */
final class TableWriter {
    private TableWriter() {}

    static void write(Table table, OutputFile file, TableDefinition definition, WriterConfig config)
            throws IOException {
        for (ColumnDefinition target : definition.columns()) {
            ColumnType held = table.column(target.name()).type();
            if (held != target.type() && !(held.isNumber() && target.type().isNumber())) {
                throw new IllegalArgumentException("Column " + target.name() + " holds " + held
                        + ", but the definition asks for " + target.type());
            }
        }
        try (ParquetFileWriter writer = ParquetFileWriter.create(file, definition.toSchema(), config)) {
            writer.columnWriter().writeBatch(table.size(), batch -> {
                for (ColumnDefinition target : definition.columns()) {
                    add(batch, table.column(target.name()), target);
                }
            });
            writer.commit();
        }
    }

    private static void add(ColumnBatch batch, Column column, ColumnDefinition target) {
        String name = column.name();
        if (column.type() != target.type() || target.needsConversion()) {
            batch.values(name, column.array instanceof Object[] values ? values : boxed(column));
        } else if (column.array instanceof boolean[] booleans) {
            batch.booleans(name, booleans, column.validity);
        } else if (column.array instanceof int[] ints) {
            batch.ints(name, ints, column.validity);
        } else if (column.array instanceof long[] longs) {
            batch.longs(name, longs, column.validity);
        } else if (column.array instanceof float[] floats) {
            batch.floats(name, floats, column.validity);
        } else if (column.array instanceof double[] doubles) {
            batch.doubles(name, doubles, column.validity);
        } else if (column.array instanceof String[] strings) {
            batch.strings(name, strings);
        } else {
            batch.binaries(name, (byte[][]) column.array);
        }
    }

    private static Object[] boxed(Column column) {
        Object[] values = new Object[column.size()];
        Arrays.setAll(values, column::get);
        return values;
    }
}
