package dev.inlay.processor.plan;

import dev.inlay.annotations.Column;
import dev.inlay.annotations.ColumnEncoding;
import dev.inlay.annotations.IfMissing;
import dev.inlay.metadata.Encoding;
import dev.inlay.processor.diagnostic.Place;
import dev.inlay.processor.model.Property;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A component, and the column or group that stores it. */
public record ColumnPlan(Property property, String name, Value value, boolean hasDefault, Place place) {
    public Column options() {
        return property.type().annotations().getOrDefaults(Column.class);
    }

    public @Nullable Encoding encoding() {
        ColumnEncoding encoding = options().encoding();
        return encoding == ColumnEncoding.AUTO ? null : Encoding.valueOf(encoding.name());
    }

    /** Returns the literals of {@code @IfMissing}, or null if it is absent. */
    public @Nullable List<String> ifMissing() {
        IfMissing annotation = property.type().annotations().get(IfMissing.class);
        return annotation == null ? null : List.of(annotation.value());
    }

    /** Whether a Kotlin default stands in for a missing column. */
    public boolean isDefaulted() {
        return hasDefault && ifMissing() == null;
    }
}
