package dev.inlay.cli;

import dev.inlay.text.TextGrid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints an aligned table. It holds back only the first rows, from which it takes the widths. */
final class TablePrinter implements RowPrinter {
    private static final int SAMPLE_ROWS = 1_000;
    private static final int SAMPLE_CHARS = 1 << 20;

    private final Console console;
    private final StringBuilder line = new StringBuilder();
    private final List<List<String>> sample = new ArrayList<>();
    private final BitSet numeric = new BitSet();
    private List<String> names = List.of();
    private long sampleChars;
    private @Nullable TextGrid grid;

    TablePrinter(Console console) {
        this.console = console;
    }

    @Override
    public void start(List<String> names) {
        if (names.equals(this.names)) {
            return;
        }
        finish();
        console.print(this.names.isEmpty() ? "" : "\n");
        this.names = names;
        grid = null;
        sampleChars = 0;
        numeric.clear();
        sample.add(names);
    }

    @Override
    public void print(@Nullable Object[] row) {
        List<String> cells = new ArrayList<>(names.size());
        for (int field = 0; field < names.size(); field++) {
            Object value = row[field];
            String cell = ValueText.cell(value);
            cells.add(cell);
            if (grid == null) {
                sampleChars += cell.length();
                numeric.set(field, numeric.get(field) || value instanceof Number);
            }
        }
        if (grid != null) {
            print(grid, cells);
            return;
        }
        sample.add(cells);
        if (sample.size() > SAMPLE_ROWS || sampleChars > SAMPLE_CHARS) {
            finish();
        }
    }

    @Override
    public void finish() {
        if (!sample.isEmpty()) {
            List<List<String>> rows = List.copyOf(sample);
            sample.clear();
            grid = new TextGrid(rows, numeric::get);
            for (List<String> cells : rows) {
                print(grid, cells);
            }
        }
    }

    private void print(TextGrid grid, List<String> cells) {
        line.setLength(0);
        grid.append(cells, line);
        console.print(line);
    }
}
