package dev.inlay.contract;

import dev.inlay.InvalidValueException;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** Takes sorted collections, and those of enums, to and from plain ones. */
public final class CollectionForms {
    private CollectionForms() {}

    /** Returns the set, or throws {@link InvalidValueException} if it has a comparator, which no file keeps. */
    public static <E> Collection<E> inNaturalOrder(String field, SortedSet<E> set) {
        requireNatural(field, set.comparator());
        return set;
    }

    /** Returns the map, or throws {@link InvalidValueException} if it has a comparator, which no file keeps. */
    public static <K, V> Map<K, V> inNaturalOrder(String field, SortedMap<K, V> map) {
        requireNatural(field, map.comparator());
        return map;
    }

    private static void requireNatural(String field, @Nullable Comparator<?> order) {
        if (order != null && !order.equals(Comparator.<String>naturalOrder())) {
            throw new InvalidValueException(
                    field,
                    "is sorted by a comparator, which would not come back; use the natural order, declare it as a"
                            + " Set or Map, or store it with @Convert");
        }
    }

    /** Copies constants, of which there may be none. */
    public static <E extends Enum<E>> EnumSet<E> enumSet(Class<E> type, Collection<E> constants) {
        EnumSet<E> set = EnumSet.noneOf(type);
        set.addAll(constants);
        return set;
    }

    /** Copies entries, of which there may be none. */
    @SuppressWarnings("NonApiType") // The component is declared as this class.
    public static <K extends Enum<K>, V> EnumMap<K, V> enumMap(Class<K> type, Map<K, V> entries) {
        EnumMap<K, V> map = new EnumMap<>(type);
        map.putAll(entries);
        return map;
    }

    /** Returns what remains of a buffer, without moving it. */
    public static byte[] remaining(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return bytes;
    }
}
