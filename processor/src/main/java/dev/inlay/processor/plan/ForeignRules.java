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

    static void checkComponent(Declaration owner, ColumnPlan plan) throws Refusal {
        Property property = plan.property();
        String column = plan.name();
        Annotations annotations = property.type().annotations();
        Column options = annotations.getOrDefaults(Column.class);
        if (!options.name().isEmpty()) {
            return;
        }
        Optional<String> hiding = hiding(owner, property);
        if (plan.value()
                .records()
                .anyMatch(inner ->
                        ForeignAnnotations.hidesType(inner.declaration().annotations()))) {
            hiding = Optional.of("JsonIgnoreType");
        }
        if (hiding.isPresent()) {
            throw new Refusal(Problem.HIDDEN_ELSEWHERE, hiding.get(), column);
        }
        List<String> accepted = new ArrayList<>(List.of(options.aliases()));
        accepted.add(column);
        Optional<ForeignAnnotations.Rename> rename = ForeignAnnotations.renaming(annotations, accepted);
        if (ForeignAnnotations.renaming(annotations, List.of()).isEmpty()) {
            rename = ForeignAnnotations.namingStrategy(owner.annotations())
                    .map(strategy -> named(strategy, property.name()))
                    .filter(name -> !accepted.contains(name))
                    .map(name -> new ForeignAnnotations.Rename("JsonNaming", name));
        }
        if (rename.isPresent()) {
            throw new Refusal(
                    Problem.RENAMED_ELSEWHERE,
                    rename.get().annotation(),
                    rename.get().name(),
                    column);
        }
    }

    private static String named(String strategy, String name) {
        return switch (strategy) {
            case "SnakeCaseStrategy" -> Settings.lowerCase(name, "_");
            case "UpperSnakeCaseStrategy" -> Settings.lowerCase(name, "_").toUpperCase(Locale.ROOT);
            case "KebabCaseStrategy" -> Settings.lowerCase(name, "-");
            case "LowerDotCaseStrategy" -> Settings.lowerCase(name, ".");
            case "LowerCaseStrategy" -> Settings.lowerCase(name, "");
            case "UpperCamelCaseStrategy" -> Character.toUpperCase(name.charAt(0)) + name.substring(1);
            default -> name;
        };
    }

    static void checkEnum(Declaration type) throws Refusal {
        for (Map.Entry<String, Annotations> member : type.enumMembers().entrySet()) {
            String name = member.getKey();
            Annotations annotations = member.getValue();
            Optional<String> annotation = type.constants().contains(name)
                    ? ForeignAnnotations.renaming(annotations, List.of(name))
                            .map(ForeignAnnotations.Rename::annotation)
                            .or(() -> ForeignAnnotations.hiding(name, annotations, Annotations.NONE))
                    : ForeignAnnotations.coding(annotations);
            if (annotation.isPresent()) {
                throw new Refusal(
                        Problem.CONSTANT_RENAMED_ELSEWHERE,
                        annotation.get(),
                        type.id().simpleName(),
                        name);
            }
        }
    }
}
