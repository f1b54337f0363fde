package dev.inlay.internal.binding;

import dev.inlay.internal.dremel.FieldNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one rule by which fields match: by id where both have one, else by exact name, else ignoring case and
 * underscores. A search takes constant time.
 *
 * @param <T> the fields that are searched
 */
final class FieldIndex<T> {
    private record Entry<T>(String name, @Nullable Integer id, T field) {}

    private final Map<String, List<Entry<T>>> byLooseName = new HashMap<>();
    private final Map<Integer, List<Entry<T>>> byId = new HashMap<>();
    private Set<Object> reserved = new HashSet<>();

    void add(String name, @Nullable Integer id, T field) {
        Entry<T> entry = new Entry<>(name, id, field);
        put(byLooseName, FieldNames.loose(name), entry);
        if (id != null) {
            put(byId, id, entry);
        }
    }

    private <K> void put(Map<K, List<Entry<T>>> index, K key, Entry<T> entry) {
        index.putIfAbsent(key, new ArrayList<>(1));
        Objects.requireNonNull(index.get(key)).add(entry);
    }

    /** Keeps the fields of these exact names, or of this id, for the one who will search by them. */
    void reserve(List<String> names, @Nullable Integer id) {
        reserved.addAll(names);
        if (id != null) {
            reserved.add(id);
        }
    }

    boolean hasName(String name) {
        return byLooseName.containsKey(FieldNames.loose(name));
    }

    void clearReservations() {
        reserved = new HashSet<>();
    }

    /** Returns the field that is meant, or none, or all that may be. */
    List<T> find(List<String> names, @Nullable Integer id) {
        List<Entry<T>> sameId = id == null ? List.of() : byId.getOrDefault(id, List.of());
        Set<T> inexact = new LinkedHashSet<>();
        for (String name : names) {
            List<T> exact = new ArrayList<>(1);
            for (Entry<T> entry :
                    sameId.isEmpty() ? byLooseName.getOrDefault(FieldNames.loose(name), List.of()) : sameId) {
                boolean free = !sameId.isEmpty() || entry.id == null || (id == null && !reserved.contains(entry.id));
                if (free && entry.name.equals(name)) {
                    exact.add(entry.field);
                } else if (free && (!sameId.isEmpty() || !reserved.contains(entry.name))) {
                    inexact.add(entry.field);
                }
            }
            if (!exact.isEmpty()) {
                return exact;
            }
        }
        return List.copyOf(inexact);
    }
}
