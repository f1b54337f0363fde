package dev.inlay;

import dev.inlay.internal.disk.PartName;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds the data files under a prefix of a storage without renames, with each commit whole or not at all. */
final class StoreListing implements DatasetLayout.Ancestors {
    private final Storage storage;
    private final String root;
    private final List<String> names;

    StoreListing(Storage storage, String prefix) {
        this.storage = storage;
        root = DatasetLayout.folderKey(prefix);
        names = root.isEmpty()
                ? List.of()
                : List.of(root.substring(0, root.length() - 1).split("/", -1));
    }

    /**
     * A listing is not atomic. But a commit that one listing has seen, and that has no marker afterwards, is whole in
     * the next.
     */
    Map<String, InputFile> dataFiles() throws IOException {
        Map<String, InputFile> found = storage.files(root);
        DatasetLayout.checkOutsideTables(names, this);
        Set<String> whole = new HashSet<>();
        Set<String> marked = new HashSet<>();
        for (String path : found.keySet()) {
            note(path, path.contains(PartName.MARKERS) ? marked : whole);
        }
        if (!whole.isEmpty()) {
            // One partition's folder is changed by the commits of the dataset above it.
            int depth = names.size();
            do {
                keys(depth, PartName.MARKERS).forEach(marker -> note(marker, marked));
            } while (--depth >= 0 && names.get(depth).contains("="));
            whole.removeAll(marked);
            found = storage.files(root);
        }
        Map<String, InputFile> files = new TreeMap<>();
        found.forEach((path, file) -> {
            PartName name = PartName.of(path);
            boolean isFile = !path.isEmpty() && !path.endsWith("/");
            if (DatasetLayout.isVisible(path) && isFile && (name == null || whole.contains(name.commit()))) {
                files.put(path, file);
            }
        });
        return files;
    }

    private static void note(String path, Set<String> commits) {
        PartName name = PartName.of(path);
        if (name != null) {
            commits.add(name.commit());
        }
    }

    @Override
    public boolean holds(int depth, String folder, String ending) throws IOException {
        return keys(depth, folder + "/").stream().anyMatch(key -> key.endsWith(ending));
    }

    private Set<String> keys(int depth, String folder) throws IOException {
        try {
            return storage.files(String.join("/", names.subList(0, depth)) + (depth == 0 ? "" : "/") + folder)
                    .keySet();
        } catch (AccessDeniedException unseen) {
            // A policy may well allow the dataset's own prefix only.
            return Set.of();
        }
    }
}
