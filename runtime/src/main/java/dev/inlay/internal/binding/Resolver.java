package dev.inlay.internal.binding;

import dev.inlay.ReaderConfig;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.predicate.Target;
import dev.inlay.internal.scan.OpenFile;
import dev.inlay.schema.FieldPath;
import dev.inlay.schema.FileSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds what a reader wants in one file and its folders. Every API, and every filter, reads by the resulting tree. */
final class Resolver implements Target.Resolver {
    private static final String FIRST_RELEASE = "inlay version 0.1.0 (build release)";
    private static final int MOST_SUGGESTIONS = 16;

    /** Whether a number without a unit counts a record's: that release stated none, and a schema alone may be its. */
    final boolean mayBeFirstRelease;

    final Resolved tree;
    private int suggestions;
    private final Partitions partitions;

    Resolver(Wanted row, OpenFile file, ReaderConfig config) {
        this(
                row,
                file.footer.root(),
                new Partitions(file.input.name(), file.input.partitionValues(), config.partitionZone()),
                FIRST_RELEASE.equals(file.footer.metaData().createdBy()));
    }

    /** Resolves against a schema alone, as the compiler does. */
    Resolver(Wanted row, FileSchema schema) {
        this(row, Field.root(schema), new Partitions("", Map.of(), null), true);
    }

    private Resolver(Wanted row, Field root, Partitions partitions, boolean mayBeFirstRelease) {
        this.partitions = partitions;
        this.mayBeFirstRelease = mayBeFirstRelease;
        tree = byName(row, root);
    }

    /** Returns for each child of a wanted struct the stored fields that its id or names find. */
    static List<List<Field>> match(Wanted owner, Field struct) {
        List<List<Field>> matches = new ArrayList<>(owner.children.size());
        FieldIndex<Field> index = null;
        for (Wanted child : owner.children) {
            int exact = struct.indexOf(child.names.get(0));
            if (exact >= 0
                    && Objects.equals(child.id, struct.children.get(exact).id())) {
                matches.add(struct.childrenNamed(exact));
                continue;
            } else if (index == null) {
                index = new FieldIndex<>();
                for (Field stored : struct.children) {
                    index.add(stored.name, stored.id(), stored);
                }
                for (Wanted sibling : owner.children) {
                    index.reserve(sibling.names, sibling.id);
                }
            }
            matches.add(index.find(child.names, child.id));
        }
        return matches;
    }

    /** Resolves a struct. */
    Resolved byName(Wanted owner, Field struct) {
        List<List<Field>> matches = match(owner, struct);
        List<Resolved> children = new ArrayList<>(matches.size());
        boolean[] claimed = new boolean[struct.children.size()];
        for (Wanted child : owner.children) {
            List<Field> found = matches.get(child.position);
            for (Field field : found) {
                claimed[field.position] = true;
            }
            children.add(
                    found.isEmpty()
                            ? elsewhere(child, struct)
                            : found.size() == 1 ? child.from(found.get(0), this) : ambiguous(child, found));
        }
        List<Field> unclaimed = new ArrayList<>(0);
        for (Field field : struct.children) {
            if (!claimed[field.position]) {
                unclaimed.add(field);
            }
        }
        return Resolved.group(owner, struct, children, unclaimed);
    }

    /** Resolves a list or map, whose parts have no names that count. */
    Resolved byPosition(Wanted owner, Field group, List<Field> parts) {
        List<Resolved> children = new ArrayList<>(parts.size());
        for (Wanted child : owner.children) {
            children.add(child.from(parts.get(child.position), this));
        }
        return Resolved.group(owner, group, children, List.of());
    }

    private static Resolved ambiguous(Wanted wanted, List<Field> found) {
        List<String> names = found.stream().map(field -> field.name).toList();
        return Resolved.refused(
                wanted,
                "the columns " + String.join(" and ", names) + " both match; choose one with @Column(name = \""
                        + names.get(0) + "\"), or by its exact name in a schema");
    }

    /** Returns whether to look for names near one more that is missing. Each look goes through the whole struct. */
    boolean maySuggest() {
        return suggestions++ < MOST_SUGGESTIONS;
    }

    private Resolved elsewhere(Wanted wanted, Field struct) {
        if (struct.parent != null) {
            return wanted.absentFrom(struct, this);
        }
        String key = partitions.keyOf(wanted.names);
        String above = key == null ? partitions.onlyAbove(wanted.names) : null;
        return key != null
                ? partitions.resolve(wanted, key)
                : above != null ? Resolved.refused(wanted, "the file has " + above) : wanted.absentFrom(struct, this);
    }

    @Override
    public Target resolve(FieldPath path) {
        List<Wanted> chain = tree.wanted().find(path);
        return chain.isEmpty() ? unwanted(path) : follow(tree, chain, path);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing trees would walk them.
    private Target follow(Resolved start, List<Wanted> chain, FieldPath path) {
        Resolved owner = start;
        Resolved node = start.children().get(chain.get(0).position);
        int depth = 1;
        for (; depth < chain.size() && !node.children().isEmpty(); depth++) {
            owner = node;
            node = node.children().get(chain.get(depth).position);
        }
        if (node.refusal() != null) {
            throw new SchemaIncompatibleException(
                    partitions.fileName + " cannot be filtered", List.of(path + ": " + node.refusal()));
        }
        Wanted wanted = node.wanted();
        boolean isLast = depth == chain.size();
        if (isLast && wanted.hasElements() && !node.children().isEmpty()) {
            return Target.list(node.stored(), new InElements(node));
        } else if (start != tree && node.field() != null && node.stored().holdsOnlyNulls()) {
            return Target.NULL;
        }
        return switch (node.origin()) {
            case STORED, CAST -> isLast ? Target.stored(node.stored()).counting(wanted.durationUnit()) : Target.NULL;
            case CONSTANT -> partitions.target(node).within(owner.stored());
            case MISSING -> wanted.missing(path, isLast).within(owner.stored());
        };
    }

    private final class InElements implements Target.Resolver {
        private final Resolved list;

        InElements(Resolved list) {
            this.list = list;
        }

        @Override
        public Target resolve(FieldPath path) {
            return follow(list, list.wanted().findInElements(path), path);
        }

        @Override
        public int repetition() {
            return list.stored().repetition + 1;
        }
    }

    /** Finds a column that a filter tests and a record does not read. */
    private Target unwanted(FieldPath path) {
        if (tree.stored().find(path).isEmpty()) {
            List<String> names = List.of(path.toString());
            String key = partitions.keyOf(names);
            String above = partitions.onlyAbove(names);
            if (key != null) {
                return partitions.untyped(key);
            } else if (above != null) {
                throw new IllegalArgumentException(
                        "The filter tests " + path + ", but " + partitions.fileName + " has " + above);
            }
        }
        return Target.stored(tree.stored().findOne(path));
    }
}
