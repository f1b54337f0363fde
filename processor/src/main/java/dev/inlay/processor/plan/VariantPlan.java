package dev.inlay.processor.plan;

import dev.inlay.processor.model.ClassId;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One of the classes that a sealed type permits, at any depth.
 *
 * @param name the text that stands for it in the type column
 * @param column null if its name is all there is to store
 * @param families the sealed types between it and the one that is stored
 */
public record VariantPlan(
        String name,
        List<String> aliases,
        Value value,
        @Nullable ColumnPlan column,
        Set<ClassId> families,
        boolean isFallback) {

    /** The plan of a variant that has no column. */
    public RecordPlan emptyRecord() {
        return ((ValueShape.Group) value.shape()).record();
    }
}
