package dev.inlay.cli;

import dev.inlay.text.Quoting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints JSON Lines. */
final class JsonPrinter implements RowPrinter {
    private final Console console;
    private final StringBuilder line = new StringBuilder();
    private String[] prefixes = {};

    JsonPrinter(Console console) {
        this.console = console;
    }

    @Override
    public void start(List<String> names) {
        prefixes = new String[names.size()];
        for (int field = 0; field < prefixes.length; field++) {
            prefixes[field] = (field == 0 ? "" : ",") + Quoting.quote(names.get(field)) + ":";
        }
    }

    @Override
    public void print(@Nullable Object[] row) {
        line.setLength(0);
        line.append('{');
        for (int field = 0; field < prefixes.length; field++) {
            ValueText.json(row[field], line.append(prefixes[field]));
        }
        console.print(line.append("}\n"));
    }
}
