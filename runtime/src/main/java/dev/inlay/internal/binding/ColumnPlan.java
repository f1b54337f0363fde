package dev.inlay.internal.binding;

import dev.inlay.SchemaIncompatibleException;
import dev.inlay.Validity;
import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.Layer;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.scan.Batch;
import dev.inlay.internal.scan.OpenFile;
import dev.inlay.internal.scan.ReadPlan;
import dev.inlay.internal.value.UnfitValue;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Makes of one file's batches the columns of a common schema, by the resolved tree. */
public abstract class ColumnPlan<R> extends ReadPlan<R> {
    private final List<Field> targets;
    /** For each target, the node at which its lineage ends in this file. */
    private final Resolved[] nodes;
    /** For each target, the deepest stored field of its lineage, and the column that shows it. */
    private final Field[] sources;

    private final int[] columns;

    protected ColumnPlan(CommonSchema common, List<Field> targets, OpenFile file) {
        this(common.resolve(file), targets, file.input.name());
    }

    private ColumnPlan(Resolver file, List<Field> targets, String fileName) {
        super(file);
        this.targets = targets;
        nodes = new Resolved[targets.size()];
        sources = new Field[nodes.length];
        columns = new int[nodes.length];
        Set<String> refusals = new LinkedHashSet<>();
        for (int i = 0; i < nodes.length; i++) {
            Resolved node = file.tree;
            Field source = node.stored();
            for (Field step : targets.get(i).lineage()) {
                if (!node.children().isEmpty()) {
                    node = node.children().get(step.position);
                    source = node.field() == null ? source : node.stored();
                    if (node.refusal() != null) {
                        refusals.add(step.path() + ": " + node.refusal());
                    }
                }
            }
            nodes[i] = node;
            sources[i] = source;
            columns[i] = source.parent == null
                    ? -1
                    : source.isLeaf() ? read(source, !source.type().isBytes()) : readAnyUnder(source);
        }
        if (!refusals.isEmpty()) {
            throw new SchemaIncompatibleException(
                    fileName + " cannot be read in the schema of the read", List.copyOf(refusals));
        }
    }

    @Override
    protected final R finish(Batch<R> batch) {
        int rows = batch.rows;
        LeafBatch[] adapted = new LeafBatch[columns.length];
        for (int i = 0; i < adapted.length; i++) {
            adapted[i] = sources[i] == targets.get(i) ? batch.columns[columns[i]] : adapt(batch, rows, i);
        }
        for (int i = 0; batch.rows < rows && i < adapted.length; i++) {
            adapted[i].truncate(batch.rows);
        }
        return finish(batch, adapted);
    }

    /** Makes the result of a batch, given a column for each target. */
    protected abstract R finish(Batch<R> batch, LeafBatch[] adapted);

    private LeafBatch adapt(Batch<R> batch, int rows, int index) {
        Field target = targets.get(index);
        Object constant = nodes[index].value();
        if (constant != null) {
            Layer[] present = {new Layer()};
            present[0].count = rows;
            return LeafBatch.of(target, present, Cast.constant(target.type(), constant), new int[rows]);
        }
        Layer[] layers = layers(batch, rows, index);
        if (sources[index].holdsOnlyNulls() || nodes[index].field() == null) {
            return LeafBatch.of(target, layers, target.type().newVector(), new int[layers[target.depth].count]);
        }
        LeafBatch values = batch.columns[columns[index]];
        return nodes[index].origin() == Resolved.Origin.CAST ? Cast.column(values, target, batch) : values;
    }

    /** Returns the stored layers of a target, and null ones below them. A null in a REQUIRED field ends the batch. */
    private Layer[] layers(Batch<R> batch, int rows, int index) {
        Field source = sources[index];
        Field[] lineage = targets.get(index).lineage();
        Layer[] layers = new Layer[lineage.length];
        int count = rows;
        Validity outer = Validity.NO_NULLS;
        for (Field field : lineage) {
            boolean stored = field.depth < source.depth || (field.depth == source.depth && !source.holdsOnlyNulls());
            Layer layer = stored ? batch.columns[columns[index]].layers[field.depth] : Layer.allNull(count);
            layers[field.depth] = layer;
            int lost = field.nullable ? -1 : Bitmaps.firstLost(outer, layer.validity, count);
            if (lost >= 0) {
                batch.endBefore(
                        field.path(),
                        batch.columns[columns[index]].rowOf(field.depth, lost),
                        new UnfitValue("it is null, but read as REQUIRED; make it OPTIONAL in the schema"));
            }
            outer = field.isRepeating() ? Validity.NO_NULLS : layer.validity;
            count = field.isRepeating() ? layer.offsets[count] : count;
        }
        return layers;
    }
}
