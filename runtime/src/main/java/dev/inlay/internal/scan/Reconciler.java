package dev.inlay.internal.scan;

import dev.inlay.InvalidValueException;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.Validity;
import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldIds;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.internal.dremel.Layer;
import dev.inlay.internal.predicate.Target;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.StoredValues;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.internal.value.ValueType;
import dev.inlay.schema.FieldPath;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads one file of several as if it had the first one's schema, matching fields by id or name, where nothing is lost. */
public abstract class Reconciler<R> extends ReadPlan<R> {
    private final Field targetRoot;
    private final List<Field> targets;
    private final OpenFile file;
    /** For each field of the first schema that has been looked for, its match here, or itself if there is none. */
    private final Map<Field, Field> matches = new HashMap<>();

    private final List<String> mismatches = new ArrayList<>();
    /** For each target, the deepest field of its lineage that this file has, and the column that shows it. */
    private final Field[] found;

    private final int[] columns;

    protected Reconciler(CommonSchema common, List<Field> targets, OpenFile file) {
        this.targetRoot = common.root;
        this.targets = targets;
        this.file = file;
        found = new Field[targets.size()];
        columns = new int[targets.size()];
        for (int i = 0; i < columns.length; i++) {
            Field target = targets.get(i);
            Field source = deepest(target);
            found[i] = source;
            columns[i] = source.parent == null
                    ? -1
                    : source.isLeaf() ? read(source, !source.type().isBytes()) : readAnyUnder(source);
        }
        check(common.firstName);
    }

    private void check(String firstName) {
        if (!mismatches.isEmpty()) {
            throw new SchemaIncompatibleException(
                    file.input.name() + " cannot be read together with " + firstName, mismatches);
        }
    }

    private Field deepest(Field target) {
        Field source = file.footer.root();
        if (source == targetRoot) {
            return target;
        }
        for (Field step : target.lineage()) {
            Field match = matches.get(step);
            if (match == null) {
                match = match(step, source);
                matches.put(step, match);
            }
            if (match == step) {
                break;
            }
            source = match;
        }
        return source;
    }

    private Field match(Field target, Field parent) {
        if (parent.isLeaf()) {
            return target;
        }
        List<Field> named = parent.isRepeating() ? parent.children : FieldIds.counterparts(target, parent);
        Field source = named.size() == 1 ? named.get(0) : null;
        if (source == null) {
            if (named.size() > 1 || !target.nullable) {
                mismatches.add(target.path()
                        + (named.isEmpty()
                                ? ": it is REQUIRED, and this file lacks it; "
                                        + FieldNames.suggest(target.name, parent.childNames())
                                : ": this file has several columns of that name"));
            }
            return target;
        }
        boolean fits = (source.isLeaf() && source.type().kind == Kind.NULL)
                || ((source.isLeaf() && target.isLeaf())
                        ? source.type().convertsTo(target.type().kind)
                        : source.hasFormOf(target));
        if (!fits) {
            mismatches.add(target.path() + ": it is " + target + " in the first file, but " + source
                    + " in this one; read them apart");
        }
        return fits ? source : target;
    }

    @Override
    public final Target resolve(FieldPath path) {
        Field target = targetRoot.findOne(path);
        Field source = deepest(target);
        check("the first file");
        return source.depth == target.depth
                ? Target.stored(source).counting(target.isLeaf() ? target.type().durationUnit : null)
                : Target.NULL;
    }

    @Override
    protected final R finish(Batch<R> batch) {
        LeafBatch[] adapted = new LeafBatch[columns.length];
        for (int i = 0; i < adapted.length; i++) {
            Field target = targets.get(i);
            adapted[i] = found[i] == target ? batch.columns[columns[i]] : adapt(batch, target, found[i], columns[i]);
        }
        return finish(batch, adapted);
    }

    /** Makes the result of a batch, given a column for each target. */
    protected abstract R finish(Batch<R> batch, LeafBatch[] adapted);

    private LeafBatch adapt(Batch<R> batch, Field target, Field source, int column) {
        Field[] lineage = target.lineage();
        Layer[] layers = new Layer[lineage.length];
        int count = batch.rows;
        Validity outer = Validity.NO_NULLS;
        for (Field field : lineage) {
            boolean stored =
                    field.depth < source.depth || (field.depth == source.depth && source.isLeaf() == field.isLeaf());
            Layer layer = stored ? batch.columns[column].layers[field.depth] : Layer.allNull(count);
            layers[field.depth] = layer;
            int lost = field.nullable ? -1 : Bitmaps.firstLost(outer, layer.validity, count);
            if (lost >= 0) {
                UnfitValue unfit = new UnfitValue(
                        "it is null, but REQUIRED in the first file; put a file where it is OPTIONAL first");
                throw batch.locate(field.path(), batch.columns[column].rowOf(field.depth, lost), unfit);
            }
            outer = field.isRepeating() ? Validity.NO_NULLS : layer.validity;
            count = field.isRepeating() ? layer.offsets[count] : count;
        }
        if (source.depth < target.depth || !source.isLeaf()) {
            return LeafBatch.of(target, layers, target.type().newVector(), new int[count]);
        }
        LeafBatch values = batch.columns[column];
        return source.type().storesLike(target.type()) ? values : convert(batch, values, target, layers);
    }

    /** Converts by the writer's rules, which refuse whatever would be lost. */
    private LeafBatch convert(Batch<R> batch, LeafBatch values, Field target, Layer[] layers) {
        StoredValues stage = new StoredValues(target.type());
        ValueType type = values.leaf.type();
        boolean otherUnit = type.countsOtherUnitThan(target.type());
        int[] ids = new int[values.slots];
        int nullIndex = values.validity.hasNulls()
                ? Bitmaps.count(Bitmaps.copyOf(values.validity, ids.length), ids.length)
                : ids.length;
        for (int slot = 0; slot < ids.length; slot++) {
            try {
                Object value = values.validity.isNull(slot)
                        ? null
                        : otherUnit
                                ? type.readWithUnit(values.source, values.index(slot))
                                : type.read(values.source, values.index(slot));
                ids[slot] = value == null ? nullIndex : stage.count();
                if (value instanceof Instant instant && target.type().kind == Kind.LOCAL_TIMESTAMP) {
                    stage.add(LocalDateTime.ofInstant(instant, ZoneOffset.UTC));
                } else if (value != null) {
                    stage.add(value);
                }
            } catch (InvalidValueException | UnfitValue refused) {
                Object shown = refused instanceof UnfitValue
                        ? null
                        : type.readWithUnit(values.source, values.index(slot));
                String reason = shown == null
                        ? refused.getMessage()
                        : (shown instanceof byte[] ? "the value" : shown) + " does not fit the first file's " + target
                                + "; put the file with the widest type first";
                throw batch.locate(
                        target.path(), values.rowOf(target.depth, slot), new UnfitValue(String.valueOf(reason)));
            }
        }
        return LeafBatch.of(target, layers, stage.toVector(), ids);
    }
}
