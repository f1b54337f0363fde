package dev.inlay.schema;

import dev.inlay.text.Quoting;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cursor over schema text. Every method skips the white space in front of what it reads. */
final class SchemaScanner {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final String text;
    private int at;

    SchemaScanner(String text) {
        this.text = text;
    }

    static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK;
    }

    /** Returns the offset of the next token. */
    int position() {
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    boolean atEnd() {
        return position() == text.length();
    }

    boolean sees(char c) {
        return !atEnd() && text.charAt(at) == c;
    }

    boolean accept(char c) {
        boolean seen = sees(c);
        at += seen ? 1 : 0;
        return seen;
    }

    boolean accept(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(position(), text.length());
        boolean seen = matcher.lookingAt();
        at = seen ? matcher.end() : at;
        return seen;
    }

    void expect(char c) {
        if (!accept(c)) {
            throw expected(position(), "'" + c + "'");
        }
    }

    /** Reads a keyword or a number, which may be empty. */
    String word() {
        int start = position();
        at = endOfWord(start);
        return text.substring(start, at);
    }

    /** Returns the constants by their names in lower case. */
    static <E extends Enum<E>> Map<String, E> keywords(E[] constants) {
        Map<String, E> keywords = new HashMap<>();
        for (E constant : constants) {
            keywords.put(constant.name().toLowerCase(Locale.ROOT), constant);
        }
        return keywords;
    }

    /** Reads one of the keywords, in any letter case, and returns its meaning. */
    <T> T keyword(Map<String, T> keywords, String description) {
        int start = position();
        T meaning = keywords.get(word().toLowerCase(Locale.ROOT));
        if (meaning == null) {
            throw expected(start, description);
        }
        return meaning;
    }

    int integer() {
        int start = position();
        try {
            return Integer.parseInt(word());
        } catch (NumberFormatException e) {
            throw expected(start, "a whole number");
        }
    }

    /** Reads a quoted text, or else a bare one that runs up to the first match of {@code end}. */
    String textUntil(Pattern end) {
        if (sees('"')) {
            return quoted();
        }
        Matcher matcher = end.matcher(text);
        return takeUntil(matcher.find(at) ? matcher.start() : text.length());
    }

    /** Reads a quoted text, or else a bare one that runs up to a comma or a closing bracket that it did not open. */
    String argument() {
        if (sees('"')) {
            return quoted();
        }
        int end = at;
        boolean inString = false;
        for (int depth = 0; end < text.length(); end++) {
            char c = text.charAt(end);
            if (inString) {
                end += c == '\\' ? 1 : 0;
                inString = c != '"';
            } else if (depth == 0 && (c == ',' || c == ')' || c == ';')) {
                break;
            } else {
                inString = c == '"';
                depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
            }
        }
        return takeUntil(Math.min(end, text.length()));
    }

    private String takeUntil(int end) {
        int start = at;
        at = end;
        while (at > start && isSpace(text.charAt(at - 1))) {
            at--;
        }
        return text.substring(start, at);
    }

    private String quoted() {
        int start = at++;
        StringBuilder out = new StringBuilder();
        while (at < text.length() && text.charAt(at) != '\n') {
            char c = text.charAt(at++);
            if (c == '"') {
                return out.toString();
            }
            out.append(c == '\\' && at < text.length() ? unescape() : c);
        }
        throw error(start, "this quote is never closed");
    }

    private char unescape() {
        char c = text.charAt(at++);
        int simple = "\"\\nrt".indexOf(c);
        if (simple >= 0) {
            return "\"\\\n\r\t".charAt(simple);
        }
        if (c != 'u'
                || at + 4 > text.length()
                || !text.substring(at, at + 4).chars().allMatch(HexFormat::isHexDigit)) {
            throw error(at - 2, "unknown escape; write \\\\ for a backslash");
        }
        at += 4;
        return (char) HexFormat.fromHexDigits(text, at - 4, at);
    }

    private int endOfWord(int start) {
        int end = start;
        while (end < text.length()
                && (Character.isLetterOrDigit(text.charAt(end)) || "_-".indexOf(text.charAt(end)) >= 0)) {
            end++;
        }
        return end;
    }

    /** Builds something whose constructor checks it, and gives a refusal its place in the text. */
    <T> T checked(int offset, Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (IllegalArgumentException e) {
            throw error(offset, String.valueOf(e.getMessage()));
        }
    }

    IllegalArgumentException expected(int offset, String what) {
        String found = offset == text.length()
                ? "the end of the text"
                : Quoting.quote(text.substring(offset, Math.max(offset + 1, endOfWord(offset))));
        return error(offset, "expected " + what + ", but found " + found);
    }

    IllegalArgumentException error(int offset, String problem) {
        int first = offset > 0 && text.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
        String[] lines = text.substring(first, offset).split("\r\n|\r|\n", -1);
        int column = lines[lines.length - 1].length() + 1;
        return new IllegalArgumentException(
                "Invalid schema at line " + lines.length + ", column " + column + ": " + problem);
    }
}
