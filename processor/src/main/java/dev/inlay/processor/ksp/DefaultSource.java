package dev.inlay.processor.ksp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.devtools.ksp.symbol.KSValueParameter;
import dev.inlay.processor.model.Annotations;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a simple default argument from the source, as KSP shows no expressions. Any doubt leaves it unknown. */
final class DefaultSource {
    /** A string with no escape or template, or a number or a name. */
    private static final String ATOM = "(?:\"[^\"\\\\$\\n]*+\"|[-\\w.]++)";

    private static final Pattern TYPE_AND_DEFAULT = Pattern.compile("[\\w.? ]++(?:<[\\w.?<>, ]*>\\??)? *= *(" + ATOM
            + "(?:\\(" + ATOM + "?\\))?)\\s*+(?://[^\\n]*+\\s*+)*+[,)]");

    private DefaultSource() {}

    static Annotations of(KSValueParameter parameter) {
        Line line = Line.of(parameter);
        if (line == null || !parameter.getHasDefault()) {
            return Annotations.NONE;
        }
        String text = Symbols.text(line.location().getFilePath())
                .lines()
                .skip(line.location().getLineNumber() - 1)
                .collect(Collectors.joining("\n"));
        Matcher name = Pattern.compile("\\b" + Pattern.quote(Symbols.name(parameter.getName())) + "`? *:")
                .matcher(text.lines().findFirst().orElse(""));
        if (!name.find()) {
            return Annotations.NONE;
        }
        Matcher rest = TYPE_AND_DEFAULT.matcher(text).region(name.end(), text.length());
        if (name.find() || !rest.lookingAt()) {
            return Annotations.NONE;
        }
        String source = new String(rest.group(1).getBytes(ISO_8859_1), UTF_8);
        return new Annotations(Map.of(Annotations.DEFAULT_SOURCE, Map.of("value", source)));
    }
}
