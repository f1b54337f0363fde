package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.shape.Field;
import dev.inlay.schema.FileSchema;
import dev.inlay.table.Column;
import dev.inlay.table.ParquetInstructions;
import dev.inlay.table.ParquetTools;
import dev.inlay.table.Table;
import dev.inlay.table.TableDefinition;
import dev.inlay.table.TableTools;
import dev.inlay.writer.WriterConfig;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** A flat shape as a table, which is written with the same schema as through every other interface. */
final class InlayTables {
    private InlayTables() {}

    static Jobs.Write write(Field root, Input input, FileSchema schema, WriterConfig config) {
        Table table = input.as(records -> TableTools.newTable(root.children().stream()
                .map(field -> column(field, records.stream().map(field::in)))
                .toList()));
        return file ->
                ParquetTools.writeTable(table, file, TableDefinition.of(schema), new ParquetInstructions(config));
    }

    private static Column column(Field field, Stream<?> values) {
        String name = field.name();
        return switch (field.kind()) {
            case BOOLEAN -> TableTools.nullableBooleanCol(name, values.toArray(Boolean[]::new));
            case INT -> TableTools.nullableIntCol(name, values.toArray(Integer[]::new));
            case LONG -> TableTools.nullableLongCol(name, values.toArray(Long[]::new));
            case FLOAT -> TableTools.nullableFloatCol(name, values.toArray(Float[]::new));
            case DOUBLE -> TableTools.nullableDoubleCol(name, values.toArray(Double[]::new));
            case STRING, ENUM ->
                TableTools.stringCol(
                        name, values.map(value -> Objects.toString(value, null)).toArray(String[]::new));
            case DATE -> TableTools.dateCol(name, values.toArray(LocalDate[]::new));
            case TIMESTAMP -> TableTools.instantCol(name, values.toArray(Instant[]::new));
            case DECIMAL -> TableTools.decimalCol(name, values.toArray(BigDecimal[]::new));
            case UUID -> TableTools.uuidCol(name, values.toArray(UUID[]::new));
            default -> throw new IllegalArgumentException("A table cannot hold " + name);
        };
    }
}
