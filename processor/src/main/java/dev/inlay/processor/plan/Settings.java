package dev.inlay.processor.plan;

import dev.inlay.annotations.Engine;
import dev.inlay.annotations.Naming;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import dev.inlay.processor.model.ConverterDeclaration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the {@code @ParquetRecord} annotations around a component ask for. The nearest converters come first. */
record Settings(
        boolean forSpark,
        Naming naming,
        TimePrecision timeUnit,
        boolean truncateTime,
        List<ConverterDeclaration> converters) {
    static final Settings DEFAULTS = new Settings(false, Naming.AS_DECLARED, TimePrecision.NANOS, false, List.of());

    private static final Pattern WORD_BREAK =
            Pattern.compile("(?<=[\\p{Ll}\\p{Lo}\\p{Nd}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

    Settings overriddenBy(ParquetRecord own, List<ConverterDeclaration> ownConverters) {
        return new Settings(
                own.readBy() == Engine.SPARK || forSpark,
                own.naming() == DEFAULTS.naming ? naming : own.naming(),
                own.timeUnit() == DEFAULTS.timeUnit ? timeUnit : own.timeUnit(),
                own.truncateTime() || truncateTime,
                Stream.concat(ownConverters.stream(), converters.stream())
                        .distinct()
                        .toList());
    }

    Settings without(ConverterDeclaration converter) {
        return new Settings(
                forSpark,
                naming,
                timeUnit,
                truncateTime,
                converters.stream().filter(other -> !other.equals(converter)).toList());
    }

    String columnName(String componentName) {
        return naming == Naming.AS_DECLARED ? componentName : lowerCase(componentName, "_");
    }

    /** {@code URLClick} as {@code urlClick}. */
    static String decapitalized(String name) {
        String first = WORD_BREAK.split(name, 2)[0];
        return first.toLowerCase(Locale.ROOT) + name.substring(first.length());
    }

    /** Returns the words of a camel-case name in lower case, with a separator between them. */
    static String lowerCase(String name, String separator) {
        return WORD_BREAK.matcher(name).replaceAll(separator).toLowerCase(Locale.ROOT);
    }
}
