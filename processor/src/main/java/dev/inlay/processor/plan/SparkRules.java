package dev.inlay.processor.plan;

import dev.inlay.annotations.ColumnEncoding;
import dev.inlay.internal.dremel.SparkLayout;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.schema.SchemaNode;
import java.util.List;

/** Refuses the columns that Spark cannot read, for a record that says {@code readBy = SPARK}. */
final class SparkRules {
    private SparkRules() {}

    static void check(ColumnPlan column, List<ColumnPlan> before) throws Refusal {
        check(ColumnRules.node(column));
        if (column.options().encoding() == ColumnEncoding.BYTE_STREAM_SPLIT) {
            throw new Refusal(
                    Problem.UNREADABLE_BY_SPARK, "Spark does not decode BYTE_STREAM_SPLIT; choose another encoding");
        } else if (before.stream().anyMatch(other -> other.name().equalsIgnoreCase(column.name()))) {
            throw new Refusal(
                    Problem.UNREADABLE_BY_SPARK,
                    "Spark ignores case, and so cannot tell it from another column; rename it with @Column");
        }
    }

    private static void check(SchemaNode field) throws Refusal {
        String refusal = SparkLayout.refusal(field.logicalType());
        if (refusal != null) {
            throw new Refusal(Problem.UNREADABLE_BY_SPARK, refusal);
        }
        for (SchemaNode child : field.children()) {
            check(child);
        }
    }
}
