package dev.inlay.cli;

import dev.inlay.InputFile;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.FileMetaData;
import dev.inlay.metadata.RowGroup;
import dev.inlay.metadata.Statistics;
import dev.inlay.reader.LogicalField;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.text.TextGrid;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "meta",
        description = "Prints the row groups, and each column's size, encodings and statistics.",
        footer = "  inlay meta trips.parquet | less -S")
final class MetaCommand implements Callable<Integer> {
    private static final List<String> HEADER =
            List.of("column", "type", "codec", "encodings", "values", "nulls", "bytes", "uncompressed", "min", "max");
    private static final int FIRST_COUNT = HEADER.indexOf("values");
    private static final int LAST_COUNT = HEADER.indexOf("uncompressed");
    private static final int LONGEST_VALUE = 48;
    private static final String UNKNOWN = "-";

    private final Console console;

    @Mixin
    private Inputs inputs = new Inputs();

    MetaCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        String gap = "";
        for (InputFile file : inputs.files()) {
            try (ParquetFileReader reader = ParquetFileReader.open(file)) {
                console.print(gap);
                print(
                        file.name(),
                        reader.getFileMetaData(),
                        LogicalField.of(reader.getFileSchema()).leaves());
            }
            gap = "\n";
        }
        return 0;
    }

    private void print(String name, FileMetaData footer, List<LogicalField> leaves) {
        console.printLine("file:        " + name);
        console.printLine("created by:  " + Objects.requireNonNullElse(footer.createdBy(), UNKNOWN));
        console.printLine("rows:        " + count(footer.numRows()));
        console.printLine("row groups:  " + count((long) footer.rowGroups().size()));
        footer.keyValueMetadata()
                .forEach((key, value) ->
                        console.printLine("metadata:    " + key + (value == null ? "" : " = " + shortened(value))));
        for (int index = 0; index < footer.rowGroups().size(); index++) {
            RowGroup group = footer.rowGroups().get(index);
            long bytes = group.columns().stream()
                    .mapToLong(ColumnChunk::totalCompressedSize)
                    .sum();
            console.print(
                    "\nrow group " + index + ": " + count(group.numRows()) + " rows, " + count(bytes) + " bytes\n");
            List<List<String>> rows = new ArrayList<>(List.of(HEADER));
            for (int column = 0; column < leaves.size(); column++) {
                rows.add(describe(group.columns().get(column), leaves.get(column)));
            }
            TextGrid grid = new TextGrid(rows, column -> column >= FIRST_COUNT && column <= LAST_COUNT);
            StringBuilder out = new StringBuilder();
            rows.forEach(row -> grid.append(row, out));
            console.print(out);
        }
    }

    private static List<String> describe(ColumnChunk chunk, LogicalField leaf) {
        Statistics statistics = chunk.statistics();
        return List.of(
                String.join(".", chunk.path()),
                leaf.toString(),
                Objects.toString(chunk.codec(), "codec " + chunk.codecId()),
                chunk.encodings().stream().sorted().map(Enum::name).collect(Collectors.joining(",")),
                count(chunk.numValues()),
                count(statistics == null ? null : statistics.nullCount()),
                count(chunk.totalCompressedSize()),
                count(chunk.totalUncompressedSize()),
                bound(statistics == null ? null : statistics.minValue(), chunk.min()),
                bound(statistics == null ? null : statistics.maxValue(), chunk.max()));
    }

    /** A bound that is no value of its type, as when it was cut short, is shown as it is stored. */
    private static String bound(byte @Nullable [] stored, @Nullable Object value) {
        if (stored == null) {
            return UNKNOWN;
        }
        return shortened(value == null ? "0x" + HexFormat.of().formatHex(stored) : ValueText.cell(value));
    }

    private static String shortened(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= LONGEST_VALUE;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_VALUE)) + "...";
    }

    private static String count(@Nullable Long count) {
        return count == null ? UNKNOWN : String.format(Locale.ROOT, "%,d", count);
    }
}
