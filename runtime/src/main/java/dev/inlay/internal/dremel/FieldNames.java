package dev.inlay.internal.dremel;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Matches names that differ only in style, and suggests names for one that matches none. */
public final class FieldNames {
    private static final int LISTED = 12;
    private static final int SUGGESTED = 3;
    private static final int LONGEST_COMPARED = 200;

    private FieldNames() {}

    /** Returns a name without its case and underscores. */
    public static String loose(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    /** Returns the few names that are nearest to one, if any is near. */
    public static List<String> near(String name, Collection<String> known) {
        String wanted = loose(name);
        return known.stream()
                .filter(candidate -> isNear(wanted, loose(candidate)))
                .sorted(Comparator.comparingInt(candidate -> distance(wanted, loose(candidate))))
                .limit(SUGGESTED)
                .toList();
    }

    /** Returns a clause that offers the nearest names, or else the first few. */
    public static String suggest(String name, Collection<String> known) {
        List<String> near = near(name, known);
        if (!near.isEmpty()) {
            return "did you mean " + String.join(" or ", near) + "?";
        }
        String listed = known.stream().limit(LISTED).collect(Collectors.joining(", "));
        return "there are " + listed + (known.size() > LISTED ? " and " + (known.size() - LISTED) + " more." : ".");
    }

    private static boolean isNear(String a, String b) {
        int shorter = Math.min(a.length(), b.length());
        return Math.max(a.length(), b.length()) <= LONGEST_COMPARED
                && ((shorter >= 3 && (a.contains(b) || b.contains(a)))
                        || distance(a, b) <= (shorter < 4 ? 1 : Math.max(2, shorter / 3)));
    }

    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
