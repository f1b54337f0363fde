package dev.inlay.writer;

import dev.inlay.internal.dremel.FieldBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The life of a builder of a struct, list or map: it is valid from entering its field until it is left. */
abstract class Builder {
    private static final int ENDED = -1;

    final FieldBuffer stage;
    /** How many values the field had when it was entered, and so how many slots each field of a struct had. */
    int slot = ENDED;

    Builder(FieldBuffer stage) {
        this.stage = stage;
    }

    /** Keeps a builder for the next time that its field is begun. */
    static <B extends Builder> B keep(FieldBuffer stage, B builder) {
        stage.builder = builder;
        return builder;
    }

    final void enter() {
        if (stage.open) {
            throw stage.unfinished();
        }
        stage.open = true;
        slot = stage.count();
    }

    /** Checks the content, and counts it as the field's next value. */
    abstract void complete();

    final void leave() {
        checkValid();
        complete();
        stage.open = false;
        slot = ENDED;
    }

    final void checkValid() {
        if (slot == ENDED) {
            throw expired();
        }
    }

    final RuntimeException expired() {
        String subject = stage.field.parent == null ? "a row" : "field " + stage.field.path();
        return stage.state.misused(new IllegalStateException(
                "The builder of " + subject + " has expired: it is valid only inside its filler, or until end()"));
    }

    /** Runs a filler, or adds a null for want of one. If the filler throws, the field is as it was before. */
    static <B extends Builder> void run(B builder, @Nullable Consumer<? super B> filler) {
        if (filler == null) {
            builder.stage.addNull();
            return;
        }
        int slots = builder.stage.slots();
        builder.enter();
        try {
            filler.accept(builder);
            builder.leave();
        } catch (RuntimeException | Error failure) {
            builder.slot = ENDED;
            undo(builder.stage, slots);
            throw failure;
        }
    }

    /** Cuts a field back to a number of slots, and ends the builders that were at work in it. */
    static void undo(FieldBuffer stage, int slots) {
        stage.truncate(slots);
        expire(stage);
    }

    private static void expire(FieldBuffer stage) {
        if (stage.builder instanceof Builder reused) {
            reused.slot = ENDED;
        }
        for (FieldBuffer child : stage.children) {
            expire(child);
        }
    }
}
