package dev.inlay.text;

import java.util.List;
import java.util.function.IntPredicate;

/** Aligns rows of text in columns, with invisible characters escaped. It never cuts a cell short. */
public final class TextGrid {
    /** A longer cell pushes the rest of its row along, so that one value cannot widen every row. */
    private static final int WIDEST_COLUMN = 80;

    private static final int GAP = 2;
    /** Pairs of the first and last code points that a terminal draws two cells wide: East Asian scripts, and emoji. */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x2E80, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF00, 0xFF60, 0xFFE0, 0xFFE6,
        0x1F300, 0x1FAFF, 0x20000, 0x3FFFD
    };

    private final int[] widths;
    private final IntPredicate alignsRight;

    /** Takes the width of each column from a sample of at least one row. */
    public TextGrid(List<List<String>> sample, IntPredicate alignsRight) {
        this.widths = new int[sample.get(0).size()];
        this.alignsRight = alignsRight;
        for (List<String> row : sample) {
            for (int column = 0; column < widths.length; column++) {
                int width = width(Quoting.visible(row.get(column)));
                widths[column] = Math.max(widths[column], Math.min(width, WIDEST_COLUMN));
            }
        }
    }

    /** Appends one row and its line end. */
    public void append(List<String> row, StringBuilder out) {
        int spaces = 0;
        for (int column = 0; column < widths.length; column++) {
            String cell = Quoting.visible(row.get(column));
            int padding = Math.max(0, widths[column] - width(cell));
            spaces += alignsRight.test(column) ? padding : 0;
            for (; spaces > 0 && !cell.isEmpty(); spaces--) {
                out.append(' ');
            }
            out.append(cell);
            spaces += GAP + (alignsRight.test(column) ? 0 : padding);
        }
        out.append('\n');
    }

    private static int width(String text) {
        int width = 0;
        for (int at = 0; at < text.length(); ) {
            int point = text.codePointAt(at);
            width += point < 0x80 ? 1 : width(point);
            at += Character.charCount(point);
        }
        return width;
    }

    private static int width(int point) {
        int type = Character.getType(point);
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
            return 0;
        }
        for (int i = 0; i < WIDE.length; i += 2) {
            if (point >= WIDE[i] && point <= WIDE[i + 1]) {
                return 2;
            }
        }
        return 1;
    }
}
