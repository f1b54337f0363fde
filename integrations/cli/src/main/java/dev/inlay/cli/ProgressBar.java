package dev.inlay.cli;

import java.util.Locale;

/** One line that shows how far the work has come. It draws nothing unless the output is a terminal. */
final class ProgressBar implements AutoCloseable {
    private static final int CELLS = 30;

    private final Console console;
    private final String label;
    private final long total;
    private int percent = -1;
    private int drawn;

    ProgressBar(Console console, String label, long total) {
        this.console = console;
        this.label = label;
        this.total = total;
    }

    void show(long done) {
        int reached = (int) Math.min(100, 100.0 * done / Math.max(1, total));
        if (console.isTerminal() && reached != percent) {
            percent = reached;
            int filled = percent * CELLS / 100;
            String line = String.format(
                    Locale.ROOT, "[%s%s] %3d%% %s", "#".repeat(filled), "-".repeat(CELLS - filled), percent, label);
            drawn = line.length();
            console.print("\r" + line);
            console.flush();
        }
    }

    @Override
    public void close() {
        if (drawn > 0) {
            console.print("\r" + " ".repeat(drawn) + "\r");
            console.flush();
        }
    }
}
