package dev.inlay.writer;

import dev.inlay.internal.dremel.FieldBuffer;
import dev.inlay.internal.dremel.GroupBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The life of a builder of a struct, list or map: it is valid from entering its field until it is left. */
abstract class Builder {
    private static final int ENDED = -1;

    final GroupBuffer buffer;
    /** How many values the field had when it was entered, and so how many slots each field of a struct had. */
    int slot = ENDED;
    /** The builders that children were begun with, kept for the next time. */
    private @Nullable Builder @Nullable [] nested;

    Builder(GroupBuffer buffer) {
        this.buffer = buffer;
    }

    final StructBuilder enterStruct(FieldBuffer child) {
        StructBuilder builder = kept(child) instanceof StructBuilder reused ? reused : keep(StructBuilder.of(child));
        builder.enter();
        return builder;
    }

    final ListBuilder enterList(FieldBuffer child) {
        ListBuilder builder = kept(child) instanceof ListBuilder reused ? reused : keep(new ListBuilder(child));
        builder.enter();
        return builder;
    }

    final MapBuilder enterMap(FieldBuffer child) {
        MapBuilder builder = kept(child) instanceof MapBuilder reused ? reused : keep(new MapBuilder(child));
        builder.enter();
        return builder;
    }

    private @Nullable Builder kept(FieldBuffer child) {
        return nested == null ? null : nested[child.field.position];
    }

    private <B extends Builder> B keep(B builder) {
        if (nested == null) {
            nested = new Builder[buffer.children.length];
        }
        nested[builder.buffer.field.position] = builder;
        return builder;
    }

    final void enter() {
        buffer.checkClosed();
        buffer.open = true;
        slot = buffer.count();
    }

    /** Checks the content, and counts it as the field's next value. */
    abstract void complete();

    final void leave() {
        checkValid();
        complete();
        buffer.open = false;
        slot = ENDED;
    }

    final void checkValid() {
        if (slot == ENDED) {
            throw expired();
        }
    }

    final RuntimeException expired() {
        String subject = buffer.field.parent == null ? "a row" : "field " + buffer.field.path();
        return buffer.state.misused(new IllegalStateException(
                "The builder of " + subject + " has expired: it is valid only inside its filler, or until end()"));
    }

    /** Runs a filler, or adds a null for want of one. If the filler throws, the field is as it was before. */
    static <B extends Builder> void run(B builder, @Nullable Consumer<? super B> filler) {
        if (filler == null) {
            builder.buffer.addNull();
            return;
        }
        int slots = builder.buffer.slots();
        builder.enter();
        try {
            filler.accept(builder);
            builder.leave();
        } catch (RuntimeException | Error failure) {
            builder.undo(slots);
            throw failure;
        }
    }

    /** Cuts the field back to a number of slots, and ends the builders that were at work in it. */
    final void undo(int slots) {
        buffer.truncate(slots);
        expire();
    }

    private void expire() {
        slot = ENDED;
        for (int i = 0; nested != null && i < nested.length; i++) {
            Builder child = nested[i];
            if (child != null) {
                child.expire();
            }
        }
    }
}
