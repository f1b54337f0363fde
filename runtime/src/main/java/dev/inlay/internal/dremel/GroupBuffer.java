package dev.inlay.internal.dremel;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.value.WriteState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The buffer of a row, struct, list or map: how many there are, where each list ends, and the buffers under it. */
public final class GroupBuffer extends FieldBuffer {
    public final FieldBuffer[] children;
    /** The children that are leaves, at their positions, so that a setter needs no cast. */
    public final @Nullable LeafBuffer[] leaves;
    /** Whether a builder is filling this group. */
    public boolean open;

    private final int bytesPerElement;
    private int count;
    /** For each list or map, the slot of its child at which its elements end. */
    int[] ends = {};

    private @Nullable List<FieldBuffer[]> lineages;

    public GroupBuffer(Field field, WriteState state) {
        super(field, state);
        bytesPerElement = fixedBytes(field);
        children = new FieldBuffer[field.children.size()];
        leaves = new LeafBuffer[children.length];
        for (Field child : field.children) {
            LeafBuffer leaf = child.isLeaf() ? new LeafBuffer(child, state) : null;
            leaves[child.position] = leaf;
            children[child.position] = leaf != null ? leaf : new GroupBuffer(child, state);
        }
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public void addNull() {
        checkClosed();
        super.addNull();
    }

    /** Counts structs whose fields have been added. */
    public void addStructs(int more) {
        count += more;
    }

    /** Counts a list or map of the elements that were added since the last one. */
    public void addList() {
        if (children[0] instanceof GroupBuffer element) {
            element.checkClosed();
        }
        addList(children[0].slots());
    }

    /** Counts a list or map whose elements end at this slot of its child. */
    public void addList(int end) {
        state.bytes += (long) (end - lastEnd()) * bytesPerElement;
        addEnd(end);
    }

    private int lastEnd() {
        return count == 0 ? 0 : ends[count - 1];
    }

    private void addEnd(int end) {
        if (count >= ends.length) {
            ends = Bytes.ensure(ends, count + 16L);
        }
        ends[count++] = end;
    }

    @Override
    public void addAll(FieldBuffer buffer) {
        super.addAll(buffer);
        GroupBuffer other = (GroupBuffer) buffer;
        if (field.isRepeating()) {
            for (int i = 0; i < other.count; i++) {
                addEnd(other.ends[i] + children[0].slots());
            }
        } else {
            count += other.count;
        }
        for (int i = 0; i < children.length; i++) {
            children[i].addAll(other.children[i]);
        }
    }

    @Override
    public void save(ByteSink out) {
        super.save(out);
        out.writeVarint(count);
        for (int i = 0; field.isRepeating() && i < count; i++) {
            out.writeVarint(ends[i]);
        }
        for (FieldBuffer child : children) {
            child.save(out);
        }
    }

    @Override
    public void restore(ByteSource in) {
        super.restore(in);
        int saved = (int) in.readVarint();
        while (field.isRepeating() && count < saved) {
            addEnd((int) in.readVarint());
        }
        count = saved;
        for (FieldBuffer child : children) {
            child.restore(in);
        }
    }

    @Override
    void keep(int kept) {
        count = kept;
        open = false;
        for (FieldBuffer child : children) {
            child.truncate(field.isRepeating() ? lastEnd() : count);
        }
    }

    @Override
    public void clear() {
        nullCount = 0;
        count = 0;
        for (FieldBuffer child : children) {
            child.clear();
        }
    }

    /** Returns, for each leaf under this root, the buffers from the top level down to it. */
    public List<FieldBuffer[]> lineages() {
        if (lineages == null) {
            lineages = new ArrayList<>();
            collectLineages(new FieldBuffer[0], lineages);
        }
        return lineages;
    }

    private void collectLineages(FieldBuffer[] above, List<FieldBuffer[]> found) {
        for (FieldBuffer child : children) {
            FieldBuffer[] lineage = Arrays.copyOf(above, above.length + 1);
            lineage[above.length] = child;
            if (child instanceof GroupBuffer group) {
                group.collectLineages(lineage, found);
            } else {
                found.add(lineage);
            }
        }
    }

    public void checkClosed() {
        if (open) {
            throw unfinished();
        }
    }

    private RuntimeException unfinished() {
        return state.misused(new IllegalStateException("Field " + field.path()
                + " is still being filled; finish its filler, or call end() on its builder, first"));
    }
}
