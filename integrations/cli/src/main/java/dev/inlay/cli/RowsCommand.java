package dev.inlay.cli;

import dev.inlay.InputFile;
import dev.inlay.reader.ParquetFileReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code head} and {@code cat} share. */
abstract class RowsCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private Inputs inputs = new Inputs();

    @Option(names = "--json", description = "Print JSON Lines instead of a table.")
    private boolean json;

    @Option(
            names = {"-c", "--columns"},
            paramLabel = "NAME",
            split = ",",
            description = "Print only these columns. Name a nested one as address.city.")
    private List<String> columns = new ArrayList<>();

    RowsCommand(Console console) {
        this.console = console;
    }

    abstract long limit();

    @Override
    public Integer call() throws IOException {
        RowPrinter printer = json ? new JsonPrinter(console) : new TablePrinter(console);
        long left = limit();
        try {
            for (InputFile file : inputs.files()) {
                try (ParquetFileReader reader = ParquetFileReader.open(file);
                        FileRows rows = new FileRows(file, reader, columns)) {
                    printer.start(rows.names());
                    for (; left > 0 && rows.hasNext(); left--) {
                        printer.print(rows.next());
                    }
                }
                if (left == 0) {
                    break;
                }
            }
        } finally {
            printer.finish();
        }
        return 0;
    }

    @Command(
            name = "head",
            description = "Prints the first rows.",
            footer = {"  inlay head trips.parquet", "  inlay head -n 3 --json --columns fare,pickup.zone trips/"})
    static final class Head extends RowsCommand {
        @Option(
                names = {"-n", "--rows"},
                paramLabel = "COUNT",
                description = "How many rows to print. The default is 10.")
        private long rows = 10;

        Head(Console console) {
            super(console);
        }

        @Override
        long limit() {
            if (rows < 0) {
                throw new IllegalArgumentException("--rows cannot be negative, but is " + rows);
            }
            return rows;
        }
    }

    @Command(
            name = "cat",
            description = "Prints every row.",
            footer = {"  inlay cat trips.parquet | less -S", "  inlay cat --json trips/ > trips.jsonl"})
    static final class Cat extends RowsCommand {
        Cat(Console console) {
            super(console);
        }

        @Override
        long limit() {
            return Long.MAX_VALUE;
        }
    }
}
