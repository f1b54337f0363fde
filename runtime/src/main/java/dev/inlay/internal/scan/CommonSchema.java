package dev.inlay.internal.scan;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldIds;
import dev.inlay.internal.dremel.SchemaEdits;
import dev.inlay.internal.value.Kind;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The schema in which several files are read: the first one's, but that a column of the null type, which pandas gives
 * to one without values, has the type of the first file that knows it.
 */
public final class CommonSchema {
    public final FileSchema schema;
    public final Field root;
    final String firstName;

    public CommonSchema(OpenFile first, List<InputFile> files, ReaderConfig config) {
        firstName = first.input.name();
        FileSchema known = first.footer.schema();
        Field fields = first.footer.root();
        for (int i = 1; i < files.size() && !untyped(fields).isEmpty(); i++) {
            Field later = fieldsOf(files.get(i), config);
            if (later == null) {
                break;
            }
            known = typedBy(later, fields).applyTo(known);
            fields = known.equals(first.footer.schema()) ? fields : Field.root(known);
        }
        schema = known;
        root = fields;
    }

    private static List<Field> untyped(Field root) {
        List<Field> leaves = new ArrayList<>(0);
        for (Field leaf : root.leaves()) {
            if (leaf.type().kind == Kind.NULL && leaf.nullable) {
                leaves.add(leaf);
            }
        }
        return leaves;
    }

    private static @Nullable Field fieldsOf(InputFile file, ReaderConfig config) {
        try {
            OpenFile open = new OpenFile(file, config);
            open.release();
            return open.footer.root();
        } catch (IOException | ParquetReadException reportedWhenTheReadReachesIt) {
            return null;
        }
    }

    private static SchemaEdits typedBy(Field later, Field root) {
        SchemaEdits edits = new SchemaEdits();
        for (Field leaf : untyped(root)) {
            Field match = counterpart(leaf, later);
            if (match != null && !(match.isLeaf() && match.type().kind == Kind.NULL)) {
                SchemaNode node = match.node;
                SchemaNode typed = new SchemaNode(
                        leaf.node.name(),
                        RepetitionType.OPTIONAL,
                        node.type(),
                        node.length(),
                        node.logicalType(),
                        leaf.node.fieldId(),
                        node.children());
                boolean bareList = match.isRepeating() && node.repetition() == RepetitionType.REPEATED;
                edits.replace(leaf, bareList ? SchemaNode.list(typed.name(), RepetitionType.OPTIONAL, typed) : typed);
            }
        }
        return edits;
    }

    private static @Nullable Field counterpart(Field leaf, Field otherRoot) {
        Field match = otherRoot;
        for (Field step : leaf.lineage()) {
            Field parent = Objects.requireNonNull(step.parent);
            List<Field> found = match.isRepeating() ? match.children : FieldIds.counterparts(step, match);
            if (found.size() != 1 || match.isRepeating() != parent.isRepeating()) {
                return null;
            }
            match = found.get(0);
        }
        return match;
    }
}
