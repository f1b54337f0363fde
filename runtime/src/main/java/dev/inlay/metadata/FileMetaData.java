package dev.inlay.metadata;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file's footer, but for its schema. Only Inlay implements this and the facts in it, and a release may add methods. */
public interface FileMetaData {
    /** Returns the format version that the writer declared. */
    int version();

    /** Returns the number of rows in all row groups. */
    long numRows();

    /** Returns the row groups, in file order. */
    List<RowGroup> rowGroups();

    /** Returns the writer's own entries. A key without a value maps to null. */
    Map<String, @Nullable String> keyValueMetadata();

    /** Returns the name and version of the writer. */
    @Nullable
    String createdBy();
}
