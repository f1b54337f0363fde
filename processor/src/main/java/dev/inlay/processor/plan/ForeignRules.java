package dev.inlay.processor.plan;

import dev.inlay.annotations.Column;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.ForeignAnnotations;
import dev.inlay.processor.model.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Demands a choice where another library's annotation hides or renames what would be stored. To follow it silently would
 * change how existing files are read, and to pass it over would leak or lose a value.
 */
final class ForeignRules {
    private ForeignRules() {}

    static Optional<String> hiding(Declaration owner, Property property) {
        return ForeignAnnotations.hiding(property.name(), property.type().annotations(), owner.annotations());
    }
}
