package dev.inlay.writer;

import dev.inlay.internal.dremel.FieldBuffer;
import dev.inlay.internal.value.FileReference;
import dev.inlay.internal.value.LogicalValues;
import dev.inlay.row.PqFile;
import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.PqStruct;
import org.jspecify.annotations.Nullable;

/** Writes the values that {@code getValue} returns, and FILE references, into a field of any form. */
final class AnyValues {
    private AnyValues() {}

    static void add(FieldBuffer stage, @Nullable Object value) {
        if (value == null) {
            stage.addNull();
        } else if (stage.field.isLeaf()) {
            LogicalValues.add(stage, value);
        } else if (value instanceof PqFile file && stage.field.holdsFiles()) {
            addFile(stage, file);
        } else if (value instanceof PqStruct struct) {
            StructBuilder.fill(stage, builder -> {
                for (int field = 0; field < struct.getFieldCount(); field++) {
                    builder.setValue(struct.getFieldName(field), struct.getValue(field));
                }
            });
        } else if (value instanceof PqList list) {
            ListBuilder.fill(stage, builder -> list.values().forEach(builder::addValue));
        } else if (value instanceof PqMap map) {
            MapBuilder.fill(stage, builder -> {
                for (PqMap.Entry entry : map.getEntries()) {
                    builder.addEntry(pair -> pair.setValue(0, entry.getKey()).setValue(1, entry.getValue()));
                }
            });
        } else {
            throw stage.invalid("is " + stage.field + ", which cannot hold a "
                    + value.getClass().getTypeName());
        }
    }

    static void addFile(FieldBuffer stage, @Nullable PqFile file) {
        if (!stage.field.holdsFiles()) {
            throw stage.wrongType("File");
        }
        if (file == null) {
            stage.addNull();
            return;
        }
        FileReference reference = FileReference.of(file);
        check(stage, reference);
        for (String part : FileReference.PARTS) {
            if (reference.get(part) != null && stage.field.indexOf(part) < 0) {
                throw stage.invalid("has no child " + part + ", which the FILE value sets");
            }
        }
        Builder.run(new StructBuilder(stage), builder -> {
            for (int field = 0; field < builder.getFieldCount(); field++) {
                String part = builder.getFieldName(field);
                builder.setValue(field, FileReference.PARTS.contains(part) ? reference.get(part) : null);
            }
        });
    }

    static void check(FieldBuffer stage, FileReference reference) {
        String violation = reference.violation();
        if (violation != null) {
            throw stage.invalid("is not a valid FILE value: " + violation);
        }
    }
}
