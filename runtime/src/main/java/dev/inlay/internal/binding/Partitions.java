package dev.inlay.internal.binding;

import dev.inlay.DatasetLayout;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.internal.predicate.Target;
import dev.inlay.metadata.LogicalType;
import dev.inlay.schema.FieldPath;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code key=value} folders above one file, found by the rules for column names. */
final class Partitions {
    final String fileName;
    private final Map<String, @Nullable String> values;
    private final @Nullable ZoneId zone;
    /** The folders of the whole name that hold a key, the nearest first. */
    private @Nullable List<Partitions> folders;

    private final Map<String, String> keysByLooseName = new HashMap<>();

    Partitions(String fileName, Map<String, @Nullable String> values, @Nullable ZoneId zone) {
        this.fileName = fileName;
        this.values = values;
        this.zone = zone;
        for (String key : values.keySet()) {
            keysByLooseName.putIfAbsent(FieldNames.loose(key), key);
        }
    }

    /** Says how to get a column that is in a folder above the dataset's root, if one of these names is. */
    @Nullable
    String onlyAbove(List<String> names) {
        for (Partitions folder : folders()) {
            if (folder.keyOf(names) != null) {
                return "no such column, because it is in the name of the folder " + folder.fileName
                        + "; read the folder above that one and filter on the column, or name each file with"
                        + " InputFile.of(root, file)";
            }
        }
        return null;
    }

    private List<Partitions> folders() {
        if (folders == null) {
            folders = new ArrayList<>();
            String[] steps = fileName.replace('\\', '/').split("/", -1);
            for (int i = steps.length - 2; i >= 0; i--) {
                Map<String, @Nullable String> keys = DatasetLayout.partitionValues(steps[i] + "/");
                if (!keys.isEmpty()) {
                    folders.add(new Partitions(steps[i], keys, null));
                }
            }
        }
        return folders;
    }

    /** Returns a key's value as a constant, or the reason why the wanted type has no such. */
    Resolved resolve(Wanted wanted, String key) {
        String text = values.get(key);
        try {
            Object value = text == null ? null : wanted.parseFolder(text, zone);
            return value != null || wanted.nullable
                    ? Resolved.constant(wanted, value)
                    : Resolved.refused(
                            wanted,
                            "its folder holds the nulls of " + key + ", but " + wanted.typeName()
                                    + " cannot be null here; declare a type that can");
        } catch (IllegalArgumentException invalid) {
            return Resolved.refused(wanted, "its folder says " + key + "=" + text + ", but " + invalid.getMessage());
        }
    }

    /** Returns what a filter compares for a constant. */
    Target target(Resolved constant) {
        Wanted wanted = constant.wanted();
        Object value = constant.value();
        return value == null
                ? Target.NULL
                : wanted.isUntyped()
                        ? untyped(Objects.requireNonNull(keyOf(wanted.names)))
                        : wanted.constant(value).counting(wanted.durationUnit());
    }

    /** Returns what a filter's path stands for by the folders alone, in a file that does not store it. */
    Target target(List<Wanted> chain, FieldPath path) {
        String key = keyOf(chain.isEmpty() ? List.of(path.toString()) : chain.get(0).names);
        if (key == null || chain.size() > 1) {
            return Target.UNKNOWN;
        } else if (chain.isEmpty()) {
            return untyped(key);
        }
        Resolved node = resolve(chain.get(0), key);
        return values.get(key) == null ? Target.NULL : node.refusal() == null ? target(node) : Target.UNKNOWN;
    }

    @Nullable
    String keyOf(List<String> names) {
        String loose = null;
        for (String name : names) {
            if (values.containsKey(name)) {
                return name;
            }
            loose = loose == null && !values.isEmpty() ? keysByLooseName.get(FieldNames.loose(name)) : loose;
        }
        return loose;
    }

    /** Returns a key that the reader gives no type, and whose type is therefore that of each operand. */
    Target untyped(String key) {
        String text = values.get(key);
        return text == null
                ? Target.NULL
                : new Target(null, text) {
                    @Override
                    protected @Nullable Object constantLike(Object operand) {
                        for (Scalar scalar : Scalar.values()) {
                            if (scalar.boxedType()
                                    == (operand instanceof Number ? BigDecimal.class : operand.getClass())) {
                                LogicalType any = scalar == Scalar.BIG_DECIMAL ? LogicalType.decimal(1, 0) : null;
                                try {
                                    return Literals.ofFolder(
                                            any == null ? Mapping.scalar(scalar) : Mapping.scalar(scalar, any),
                                            text,
                                            zone);
                                } catch (IllegalArgumentException invalid) {
                                    throw new IllegalArgumentException(
                                            "The filter cannot compare the folder " + key + "=" + text + " with "
                                                    + operand + ": " + invalid.getMessage(),
                                            invalid);
                                }
                            }
                        }
                        return text;
                    }
                };
    }
}
