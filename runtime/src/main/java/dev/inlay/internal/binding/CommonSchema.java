package dev.inlay.internal.binding;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.scan.Footers;
import dev.inlay.internal.scan.OpenFile;
import dev.inlay.internal.scan.ScanRequest;
import dev.inlay.schema.FieldPath;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The schema in which rows and columns are read from every file: one that is given, or the union of the files' own. */
public final class CommonSchema {
    public final FileSchema schema;
    public final Field root;
    private final Map<Field, List<String>> aliases = new HashMap<>();
    private final @Nullable SchemaUnion union;
    private final ReaderConfig config;
    private final WantedField wanted;

    @SuppressWarnings("ReferenceEquality") // A file's own schema shares its fields, and so needs no adapting.
    private CommonSchema(
            FileSchema schema,
            OpenFile first,
            Map<String, List<String>> formerNames,
            @Nullable SchemaUnion union,
            ReaderConfig config) {
        this.schema = schema;
        this.union = union;
        this.config = config;
        root = schema == first.footer.schema() ? first.footer.root() : Field.root(schema);
        for (Map.Entry<String, List<String>> entry : formerNames.entrySet()) {
            aliases.put(root.findOne(FieldPath.dotted(entry.getKey())), entry.getValue());
        }
        wanted = new WantedField(null, root, this);
    }

    /** Returns a given schema, with the former names of some of its fields by their paths. */
    public static CommonSchema of(
            FileSchema schema, Map<String, List<String>> aliases, OpenFile first, ReaderConfig config) {
        return new CommonSchema(schema, first, aliases, null, config);
    }

    /** Reads every footer, a few at a time, and returns the union of their schemas and of the folders' keys. */
    public static CommonSchema unionOf(List<InputFile> files, OpenFile first, ReaderConfig config) throws IOException {
        FileSchema own = first.footer.schema();
        if (files.size() == 1 && first.input.partitionValues().isEmpty()) {
            return of(own, Map.of(), first, config);
        }
        SchemaUnion union = new SchemaUnion(first.footer.root());
        Set<String> keys = new LinkedHashSet<>(first.input.partitionValues().keySet());
        List<InputFile> others = files.subList(1, files.size());
        try (Footers footers = new Footers(others, config, first)) {
            for (InputFile file : others) {
                keys.addAll(file.partitionValues().keySet());
                Field stored;
                try {
                    stored = footers.next();
                } catch (IOException | ParquetReadException reportedWhenTheReadReachesIt) {
                    if (Thread.currentThread().isInterrupted()) {
                        throw reportedWhenTheReadReachesIt;
                    }
                    continue;
                }
                union.add(stored);
            }
        }
        List<SchemaNode> fields = union.fields(keys);
        FileSchema schema = fields.equals(own.getFields()) ? own : FileSchema.of(own.getName(), fields);
        return new CommonSchema(schema, first, Map.of(), union, config);
    }

    /** Leaves out of a request the files whose folders its filter excludes. */
    public void prune(ScanRequest request) throws IOException {
        FolderFilter.prune(request, wanted);
    }

    Resolver resolve(OpenFile file) {
        Resolver resolver = new Resolver(wanted, file, config);
        if (union != null) {
            checkClaimed(resolver.tree, file);
        }
        return resolver;
    }

    /** A union promises every column, which a file that was replaced or unreadable when it was made could break. */
    private static void checkClaimed(Resolved node, OpenFile file) {
        if (!node.unclaimed().isEmpty()) {
            throw new SchemaIncompatibleException(
                    file.input.name() + " has columns that were not seen when the files were opened; open them again",
                    node.unclaimed().stream().map(Field::path).toList());
        }
        for (Resolved child : node.children()) {
            checkClaimed(child, file);
        }
    }

    List<String> namesOf(Field field) {
        List<String> names = new ArrayList<>(aliases.getOrDefault(field, List.of()));
        names.add(0, field.name);
        return names;
    }

    boolean hasSeveralUnits(Field field) {
        return union != null && union.severalUnits.contains(field.path());
    }

    boolean isOnlyInFolders(Field field) {
        return union != null && field.depth == 0 && field.position >= union.storedFieldCount();
    }
}
