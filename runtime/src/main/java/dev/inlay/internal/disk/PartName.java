package dev.inlay.internal.disk;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the name of a dataset's file says, such as {@code part-20270105185400123-00002-a5c1d09e7-3b9f0c44.parquet}.
 * Names sort in the order of writing.
 *
 * @param sequence when the file was committed, in UTC, or one more than the commit before
 * @param index the file's place in its commit, or {@link #EMPTY}
 * @param appended whether its writer only added rows, and so claims nothing about the others
 * @param writer tells apart the commits of different datasets
 * @param schema a hash of the file's schema, so that one footer can speak for all the files that share it
 */
public record PartName(long sequence, String index, boolean appended, int writer, int schema) {
    /** The index of the file that keeps the schema of a dataset without rows. */
    public static final String EMPTY = "empty";

    /** On a storage without renames, a commit does not count while a file of its name lies in this folder. */
    public static final String MARKERS = ".inlay.commits/";

    private static final Pattern FORM =
            Pattern.compile("part-(\\d{17})-(\\d+|empty)-([ar])([0-9a-f]{8})-([0-9a-f]{8})\\.parquet");

    /** Returns what the last name of a path says, or null if Inlay did not choose it. */
    public static @Nullable PartName of(String path) {
        Matcher name = FORM.matcher(path).region(path.lastIndexOf('/') + 1, path.length());
        return !name.matches()
                ? null
                : new PartName(
                        Long.parseLong(name.group(1)),
                        name.group(2),
                        name.group(3).equals("a"),
                        HexFormat.fromHexDigits(name.group(4)),
                        HexFormat.fromHexDigits(name.group(5)));
    }

    /** Returns a sequence number above those of these files, also if the clock has gone back. */
    public static long sequenceAfter(Iterable<String> paths) {
        long next = Long.parseLong(
                LocalDateTime.now(ZoneOffset.UTC).format(DateTimeFormatter.ofPattern("uuuuMMddHHmmssSSS")));
        for (String path : paths) {
            PartName name = of(path);
            next = name == null ? next : Math.max(next, name.sequence + 1);
        }
        return next;
    }

    /** Returns a file's place among so many, padded so that it sorts. */
    public static String index(int file, int files) {
        String digits = Integer.toString(file);
        return "0".repeat(Math.max(5, Integer.toString(files).length()) - digits.length()) + digits;
    }

    public static boolean isEmptyFile(String path) {
        PartName name = of(path);
        return name != null && name.index.equals(EMPTY);
    }

    /** Returns what the files of one commit have in common. */
    public String commit() {
        return sequence + "-" + writer;
    }

    @Override
    public String toString() {
        HexFormat hex = HexFormat.of();
        return "part-" + sequence + "-" + index + (appended ? "-a" : "-r") + hex.toHexDigits(writer) + "-"
                + hex.toHexDigits(schema) + ".parquet";
    }
}
