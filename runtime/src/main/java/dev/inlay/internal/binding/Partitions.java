package dev.inlay.internal.binding;

import dev.inlay.DatasetLayout;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.internal.predicate.Target;
import dev.inlay.metadata.LogicalType;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code key=value} folders above one file, found by the rules for column names. */
final class Partitions {
    private final Map<String, @Nullable String> values;

    private final @Nullable ZoneId zone;

    Partitions(Map<String, @Nullable String> values, @Nullable ZoneId zone) {
        this.values = values;
        this.zone = zone;
    }

    /** Returns the folder in a file's whole name that has one of these keys, whether or not it is part of the dataset. */
    static @Nullable String folderIn(String fileName, List<String> names) {
        String[] folders = fileName.replace('\\', '/').split("/", -1);
        for (int i = folders.length - 2; i >= 0; i--) {
            if (new Partitions(DatasetLayout.partitionValues(folders[i] + "/"), null).keyOf(names) != null) {
                return folders[i];
            }
        }
        return null;
    }

    /** Says how to get a column that is in a folder above the dataset's root. */
    static String onlyIn(String folder) {
        return "no such column, because it is in the name of the folder " + folder
                + "; read the folder above that one and filter on the column, or name each file with"
                + " InputFile.of(root, file)";
    }

    /** Returns a key's value, or throws an {@link IllegalArgumentException} with the reason why the type has no such. */
    @Nullable
    Object parse(String key, Mapping mapping) {
        return Literals.ofFolder(mapping, values.get(key), zone);
    }

    @Nullable
    String keyOf(List<String> names) {
        String loose = null;
        for (String name : names) {
            for (String key : values.keySet()) {
                if (key.equals(name)) {
                    return key;
                }
                loose = loose == null && FieldNames.loose(key).equals(FieldNames.loose(name)) ? key : loose;
            }
        }
        return loose;
    }

    @Nullable
    String valueOf(String key) {
        return values.get(key);
    }

    /** Returns a key that the record has no component for, and whose type is therefore that of each operand. */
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
