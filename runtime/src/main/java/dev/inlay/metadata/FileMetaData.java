package dev.inlay.metadata;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A file's footer, but for its schema.
 *
 * @param version the format version that the writer declared
 * @param numRows the number of rows in all row groups
 * @param rowGroups the row groups, in file order
 * @param keyValueMetadata the writer's own entries; a key without a value maps to null
 * @param createdBy the name and version of the writer
 */
public record FileMetaData(
        int version,
        long numRows,
        List<RowGroup> rowGroups,
        Map<String, @Nullable String> keyValueMetadata,
        @Nullable String createdBy) {}
