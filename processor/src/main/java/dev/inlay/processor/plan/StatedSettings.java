package dev.inlay.processor.plan;

import dev.inlay.annotations.ParquetDefaults;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.Declaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The places that state settings for a class, the nearest first, each as if it had a {@code @ParquetRecord}. */
record StatedSettings(List<Annotations> layers) {
    static StatedSettings of(Declaration declaration, List<Annotations> scopes) {
        List<Annotations> layers =
                new ArrayList<>(List.of(declaration.annotations(), defaultsIn(declaration.annotations())));
        scopes.forEach(scope -> layers.add(defaultsIn(scope)));
        return new StatedSettings(layers);
    }

    private static Annotations defaultsIn(Annotations annotations) {
        Map<String, Object> values = annotations.byName().getOrDefault(ParquetDefaults.class.getName(), Map.of());
        return new Annotations(Map.of(ParquetRecord.class.getName(), values));
    }

    Annotations merged() {
        return layers.stream().reduce(Annotations.NONE, Annotations::completedBy);
    }
}
