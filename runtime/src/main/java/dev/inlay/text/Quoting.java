package dev.inlay.text;

import java.util.HexFormat;

/** Escapes text with JSON's backslash sequences, so that it cannot move a cursor, end a line or hide itself. */
public final class Quoting {
    private static final int ZERO_WIDTH_NON_JOINER = 0x200C;
    private static final int ZERO_WIDTH_JOINER = 0x200D;

    private Quoting() {}

    /** Returns the text as a JSON string. */
    public static String quote(String text) {
        return quote(text, new StringBuilder(text.length() + 2)).toString();
    }

    /** Appends the text as a JSON string. */
    public static StringBuilder quote(String text, StringBuilder out) {
        return append(text, true, out.append('"')).append('"');
    }

    /** Returns the text with its invisible characters escaped, for people to read. */
    public static String visible(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (isInvisible(text.charAt(at))) {
                return append(text, false, new StringBuilder()).toString();
            }
        }
        return text;
    }

    private static StringBuilder append(String text, boolean inQuotes, StringBuilder out) {
        int copied = 0;
        for (int at = 0; at < text.length(); ) {
            int point = text.codePointAt(at);
            int next = at + Character.charCount(point);
            if (isInvisible(point) || (inQuotes && (point == '"' || point == '\\'))) {
                out.append(text, copied, at);
                for (copied = at; copied < next; copied++) {
                    out.append(escape(text.charAt(copied)));
                }
            }
            at = next;
        }
        return copied == 0 ? out.append(text) : out.append(text, copied, text.length());
    }

    private static String escape(char unit) {
        return switch (unit) {
            case '"', '\\' -> "\\" + unit;
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> "\\u" + HexFormat.of().toHexDigits(unit);
        };
    }

    private static boolean isInvisible(int point) {
        if (point < 0x7F) {
            return point < ' ';
        }
        return switch (Character.getType(point)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            // The joiners are part of ordinary Persian spelling, and of emoji.
            case Character.FORMAT -> point != ZERO_WIDTH_JOINER && point != ZERO_WIDTH_NON_JOINER;
            default -> false;
        };
    }
}
