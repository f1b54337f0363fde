package dev.inlay.processor.model;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.inlay.processor.model.JavaClass.Flag;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads from the syntax of a Java class what neither front end's symbols show. A compiled class has no trees. */
public record ClassSource(List<? extends Tree> trees) {
    public static final String CONSTRUCTOR = "<init>";

    private static final Pattern GETS = Pattern.compile("return (?:this\\.)?(\\w+);");
    private static final Pattern SETS = Pattern.compile("(?:this\\.)?(\\w+) = (\\w+);");

    public Set<Flag> ofField(String name) {
        boolean initialized = trees.stream()
                .anyMatch(tree -> tree instanceof VariableTree field
                        && field.getName().contentEquals(name)
                        && field.getInitializer() != null);
        return initialized ? EnumSet.of(Flag.INITIALIZED) : EnumSet.noneOf(Flag.class);
    }

    public Set<Flag> ofMethod(String name, int parameters) {
        List<MethodTree> overloads = methods(name).stream()
                .filter(method -> method.getParameters().size() == parameters)
                .toList();
        return !overloads.isEmpty() && overloads.stream().allMatch(ClassSource::isPlain)
                ? EnumSet.of(Flag.PLAIN)
                : EnumSet.noneOf(Flag.class);
    }

    public List<MethodTree> methods(String name) {
        return trees.stream()
                .filter(MethodTree.class::isInstance)
                .map(MethodTree.class::cast)
                .filter(method -> method.getName().contentEquals(name))
                .toList();
    }

    private static boolean isNamedAfter(String method, String field) {
        return method.matches("(get|set|is)?"
                + Pattern.quote(field.replaceFirst("^is(?=\\p{Lu})", "").toLowerCase(Locale.ROOT)));
    }

    private static boolean isPlain(MethodTree method) {
        if (method.getBody() == null) {
            return false;
        }
        String name = method.getName().toString().toLowerCase(Locale.ROOT);
        List<String> parameters = method.getParameters().stream()
                .map(parameter -> parameter.getName().toString())
                .toList();
        int moved = 0;
        for (StatementTree statement : method.getBody().getStatements()) {
            String text = statement.toString().strip();
            Matcher sets = SETS.matcher(text);
            Matcher gets = GETS.matcher(text);
            if (sets.matches()
                    && parameters.contains(sets.group(2))
                    && (name.equals(CONSTRUCTOR)
                            ? sets.group(1).equals(sets.group(2))
                            : isNamedAfter(name, sets.group(1)))) {
                moved++;
            } else if (gets.matches() && parameters.isEmpty() && isNamedAfter(name, gets.group(1))) {
                return method.getBody().getStatements().size() == 1;
            } else if (!text.equals("super();") && !text.equals("return this;")) {
                return false;
            }
        }
        return moved == parameters.size();
    }
}
