package dev.inlay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inlay.internal.storage.FolderListing;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The naming rules of a dataset, which are Hive's, for code that lists one in a store of its own. Every path here is
 * relative to the dataset's root, with {@code /} between its names.
 */
public final class DatasetLayout {
    private static final String NULL_MARKER = "__HIVE_DEFAULT_PARTITION__";
    private static final List<String> NON_DATA_SUFFIXES = List.of(".crc", ".tmp", "._COPYING_", "_$folder$");
    private static final Map<String, String> TABLE_LOGS =
            Map.of("_delta_log", "Delta Lake", ".hoodie", "Hudi", "_spark_metadata", "Spark streaming");
    private static final String ICEBERG_LOG = "metadata";
    private static final String ICEBERG_VERSION = ".metadata.json";

    /** Hive's set, and what Windows forbids. */
    private static final String RESERVED = "\"#%'*/:=?\\{[]^<>|\u007F";

    private static final HexFormat ESCAPE = HexFormat.of().withPrefix("%").withUpperCase();
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

    private DatasetLayout() {}

    /**
     * Returns whether a file holds data, or a folder (whose path ends in {@code /}) may. Markers, checksums and hidden
     * or unfinished files do not.
     *
     * @throws ParquetReadException for the log of a table format, whose folder also holds files of deleted rows
     */
    public static boolean isVisible(String path) {
        for (String name : path.split("/", -1)) {
            if (TABLE_LOGS.containsKey(name)) {
                throw table(path, "a " + TABLE_LOGS.get(name));
            }
            if (isHidden(name)) {
                return false;
            }
        }
        if (path.endsWith(ICEBERG_VERSION) && ("/" + path).contains("/" + ICEBERG_LOG + "/")) {
            throw table(path, "an Iceberg");
        }
        return NON_DATA_SUFFIXES.stream().noneMatch(path::endsWith);
    }

    /** Looks into the folders above a dataset. */
    public interface Ancestors {
        /**
         * Returns whether a folder holds an entry whose name has this ending. One that may not be seen holds none.
         *
         * @param depth how many names of the dataset's path lead to the folder's parent
         */
        boolean holds(int depth, String folder, String ending) throws IOException;
    }

    /**
     * Checks that a dataset is not a part of a table whose log decides its rows.
     *
     * @param names the path of the dataset's root, from the top of its store
     * @throws ParquetReadException if it is
     */
    public static void checkOutsideTables(List<String> names, Ancestors store) throws IOException {
        // A table has no data in its hidden folders.
        for (int depth = names.size() - 1; depth >= 0 && !isHidden(names.get(depth)); depth--) {
            for (Map.Entry<String, String> log : TABLE_LOGS.entrySet()) {
                if (store.holds(depth, log.getKey(), "")) {
                    throw table(above(names, depth, log.getKey()), "a " + log.getValue());
                }
            }
            if (names.get(depth).equals("data") && store.holds(depth, ICEBERG_LOG, ICEBERG_VERSION)) {
                throw table(above(names, depth, ICEBERG_LOG), "an Iceberg");
            }
        }
    }

    private static boolean isHidden(String name) {
        return name.startsWith(".") || (name.startsWith("_") && !name.contains("="));
    }

    private static String above(List<String> names, int depth, String log) {
        return log + ", beside " + String.join("/", names.subList(0, depth + 1)) + ",";
    }

    private static ParquetReadException table(String log, String format) {
        return new ParquetReadException(log + " marks " + format + " table, whose folder also holds deleted or"
                + " uncommitted rows; pass a list of its current files instead");
    }

    /**
     * Returns the {@linkplain #isVisible visible} files under a folder, ordered by their relative paths. A commit that
     * is under way, or whose writer has died, shows whole or not at all.
     */
    public static Map<String, Path> dataFiles(Path folder) throws IOException {
        BuiltInFiles.PathAncestors above = new BuiltInFiles.PathAncestors(folder);
        checkOutsideTables(above.names, above);
        return FolderListing.of(folder, DatasetLayout::isVisible);
    }

    /** Returns the {@linkplain #isVisible visible} files under a prefix of a storage, as for a folder. */
    public static Map<String, InputFile> dataFiles(Storage storage, String prefix) throws IOException {
        return new StoreListing(storage, prefix).dataFiles();
    }

    /** Returns what the keys under a prefix start with: nothing, or the prefix with its final slash. */
    public static String folderKey(String prefix) {
        return prefix.isEmpty() || prefix.endsWith("/") ? prefix : prefix + "/";
    }

    /**
     * Returns the dataset among the files that a store has under one root, given by their paths: the {@linkplain
     * #isVisible visible} ones, ordered by path, each with the {@linkplain #partitionValues values of its folders}.
     */
    public static List<InputFile> datasetOf(Map<String, ? extends InputFile> found) {
        List<InputFile> files = new ArrayList<>();
        for (String path : new TreeSet<>(found.keySet())) {
            if (isVisible(path) && !path.isEmpty() && !path.endsWith("/")) {
                files.add(new BuiltInFiles.DatasetFile(Objects.requireNonNull(found.get(path)), partitionValues(path)));
            }
        }
        return List.copyOf(files);
    }

    /**
     * Returns the keys and values of the {@code key=value} folders above a file, outermost first and unescaped.
     *
     * @throws ParquetReadException if the path gives one key two values
     */
    public static Map<String, @Nullable String> partitionValues(String path) {
        Map<String, @Nullable String> values = new LinkedHashMap<>();
        String[] names = path.split("/", -1);
        for (int i = 0; i < names.length - 1; i++) {
            int equals = names[i].indexOf('=');
            if (equals > 0) {
                String key = unescape(names[i].substring(0, equals));
                String value = names[i].substring(equals + 1);
                if (values.containsKey(key)) {
                    throw new ParquetReadException(path + " lies in two folders for the partition column " + key);
                }
                values.put(key, value.equals(NULL_MARKER) ? null : unescape(value));
            }
        }
        return Collections.unmodifiableMap(values);
    }

    /** Returns the name of a partition's folder. Whatever the texts, it is one visible name that gives them back. */
    public static String folderName(String key, @Nullable String value) {
        if (value == null) {
            return escape(key, key.startsWith(".")) + "=" + NULL_MARKER;
        }
        // DuckDB also takes the word NULL, in any case, for a null.
        boolean looksNull = value.equals(NULL_MARKER) || value.equalsIgnoreCase("null");
        return escape(key, key.startsWith(".")) + "=" + escape(value, looksNull);
    }

    /** Leaves other alphabets as they are: Spark would read each escaped byte as a character of its own. */
    private static String escape(String text, boolean escapeFirst) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            boolean droppedByWindows = i == text.length() - 1 && (unit == '.' || unit == ' ');
            if (unit < ' ' || RESERVED.indexOf(unit) >= 0 || droppedByWindows || (i == 0 && escapeFirst)) {
                ESCAPE.formatHex(out, new byte[] {(byte) unit});
            } else {
                out.append(unit);
            }
        }
        return out.toString();
    }

    private static String unescape(String text) {
        return ESCAPES.matcher(text).replaceAll(run -> Matcher.quoteReplacement(decode(run.group())));
    }

    /** DuckDB and Arrow escape the bytes of UTF-8. To Hive, an escape is one character. */
    private static String decode(String escapes) {
        byte[] bytes = ESCAPE.parseHex(escapes);
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, ISO_8859_1);
        }
    }
}
