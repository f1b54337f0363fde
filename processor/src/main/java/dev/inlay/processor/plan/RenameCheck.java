package dev.inlay.processor.plan;

import dev.inlay.annotations.ParquetRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells the columns that a record has given up on purpose from those that a rename may have left behind. */
final class RenameCheck {
    private RenameCheck() {}

    /** Returns the dotted paths of the columns that nothing reads, and of which the record says nothing. */
    static List<String> unexplained(RecordPlan record, List<List<String>> unread) {
        Set<String> dropped = new HashSet<>();
        collectDropped(record, "", dropped);
        return unread.stream()
                .map(path -> String.join(".", path))
                .filter(path -> !dropped.contains(path))
                .toList();
    }

    private static void collectDropped(RecordPlan record, String prefix, Set<String> dropped) {
        for (String path : record.declaration()
                .annotations()
                .getOrDefaults(ParquetRecord.class)
                .dropped()) {
            dropped.add(prefix + path);
        }
        record.inputs().stream()
                .filter(parameter -> record.columnOf(parameter) < 0)
                .forEach(ignored -> dropped.add(prefix + ignored.name()));
        for (ColumnPlan column : record.columns()) {
            List<String> names = new ArrayList<>(List.of(column.options().aliases()));
            names.add(column.name());
            column.value()
                    .records()
                    .forEach(inner -> names.forEach(name -> collectDropped(inner, prefix + name + ".", dropped)));
        }
    }
}
