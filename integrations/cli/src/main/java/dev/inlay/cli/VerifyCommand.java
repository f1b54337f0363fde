package dev.inlay.cli;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.reader.ColumnReader;
import dev.inlay.reader.ColumnReaders;
import dev.inlay.reader.LogicalField;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.ColumnProjection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "verify",
        description =
                "Decodes every page, checks its CRC, and compares statistics, indexes and bloom filters with the values. Goes on after a bad file, and then exits with 1.",
        footer = {"  inlay verify trips.parquet", "  inlay verify trips/ && echo sound"})
final class VerifyCommand implements Callable<Integer> {
    /** What a shell reports for a program that a closed pipe ended. */
    private static final int CUT_SHORT = 141;

    private final Console console;

    @Mixin
    private Inputs inputs = new Inputs();

    VerifyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        try {
            return verify(inputs.files());
        } catch (Console.OutputException e) {
            // Files may be left unchecked, so a closed pipe is quiet but no success.
            return e.isClosedPipe ? CUT_SHORT : console.fail(e);
        }
    }

    private int verify(List<InputFile> files) {
        int status = 0;
        for (int index = 0; index < files.size(); index++) {
            InputFile file = files.get(index);
            try {
                long rows = check(file, "file " + (index + 1) + " of " + files.size());
                console.printLine(
                        String.format(Locale.ROOT, "%s: ok, %,d %s", file.name(), rows, rows == 1 ? "row" : "rows"));
                console.flush();
            } catch (IOException | UncheckedIOException | ParquetReadException e) {
                String problem = Console.describe(e);
                console.report(problem.contains(file.name()) ? problem : file.name() + ": " + problem);
                status = Inlay.FAILED;
            }
        }
        return status;
    }

    private long check(InputFile file, String label) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(file)) {
            long rows = decode(reader, label);
            reader.verifyMetadata();
            return rows;
        }
    }

    private long decode(ParquetFileReader reader, String label) throws IOException {
        try (ColumnReaders columns = reader.columnReaders(ColumnProjection.all());
                ProgressBar progress =
                        new ProgressBar(console, label, reader.getFileMetaData().numRows())) {
            List<LogicalField> leaves = LogicalField.of(reader.getFileSchema()).leaves();
            long rows = 0;
            while (columns.nextBatch()) {
                for (int column = 0; column < leaves.size(); column++) {
                    checkValues(
                            columns.getColumnReader(column), leaves.get(column).valueClass());
                }
                rows += columns.getRecordCount();
                progress.show(rows);
            }
            return rows;
        }
    }

    /** Converts the two kinds of value that can decode and still be wrong: text that is not UTF-8, and times past a day. */
    private static void checkValues(ColumnReader column, Class<?> valueClass) {
        if (valueClass == String.class) {
            column.getStrings();
        } else if (valueClass == LocalTime.class) {
            for (int slot = 0; slot < column.getValueCount(); slot++) {
                column.getValue(slot);
            }
        }
    }
}
