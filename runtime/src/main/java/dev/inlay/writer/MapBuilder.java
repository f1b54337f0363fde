package dev.inlay.writer;

import dev.inlay.Experimental;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Adds the entries of a map. It is valid only inside its filler, or until {@link #end()}. */
@Experimental
public final class MapBuilder extends Builder {
    private final FieldBuffer entries;

    MapBuilder(FieldBuffer field) {
        super(field.as(Field.Form.MAP, "Map"));
        entries = buffer.children[0];
    }

    static void fill(FieldBuffer buffer, @Nullable Consumer<MapBuilder> filler) {
        run(new MapBuilder(buffer), filler);
    }

    /** Adds an entry: a struct whose field 0 is {@code key} and whose field 1 is {@code value}. */
    public MapBuilder addEntry(Consumer<StructBuilder> filler) {
        checkValid();
        StructBuilder.fill(entries, filler);
        return this;
    }

    /** Starts an entry without a filler. The caller must {@link StructBuilder#end() end} it. */
    public StructBuilder beginEntry() {
        checkValid();
        return enterStruct(entries);
    }

    /** Ends a map that was started by {@code beginMap}. */
    public void end() {
        leave();
    }

    @Override
    void complete() {
        buffer.addList();
    }
}
