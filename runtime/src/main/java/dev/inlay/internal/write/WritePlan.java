package dev.inlay.internal.write;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.EncryptionPlan;
import dev.inlay.schema.FileSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file is to hold, and how.
 *
 * @param staged the schema of the rows that are staged
 * @param written the same, less any top-level fields that the file leaves out
 * @param columns the options of each staged leaf, or null for one that is left out
 * @param repeatable whether the file's bytes must be the same however short memory is
 */
public record WritePlan(
        Field staged,
        FileSchema written,
        List<@Nullable ChunkOptions> columns,
        long groupBytes,
        long groupRows,
        boolean repeatable,
        boolean annotateFiles,
        @Nullable EncryptionPlan encryption) {}
