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

    private MapBuilder(FieldBuffer stage) {
        super(stage);
        if (stage.field.form != Field.Form.MAP) {
            throw stage.wrongType("Map");
        }
        entries = stage.children[0];
    }

    static MapBuilder begin(FieldBuffer stage) {
        MapBuilder builder = stage.builder instanceof MapBuilder reused ? reused : keep(stage, new MapBuilder(stage));
        builder.enter();
        return builder;
    }

    static void fill(FieldBuffer stage, @Nullable Consumer<MapBuilder> filler) {
        run(new MapBuilder(stage), filler);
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
        return StructBuilder.begin(entries);
    }

    /** Ends a map that was started by {@code beginMap}. */
    public void end() {
        leave();
    }

    @Override
    void complete() {
        stage.addList();
    }
}
