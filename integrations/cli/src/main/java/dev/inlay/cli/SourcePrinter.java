package dev.inlay.cli;

import dev.inlay.cli.RecordModel.Component;
import dev.inlay.cli.RecordModel.Declaration;
import dev.inlay.cli.RecordModel.TypeUse;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Prints a {@link RecordModel} as one source file. A subclass supplies the syntax of its language. */
abstract class SourcePrinter {
    private static final String ANNOTATIONS = "dev.inlay.annotations.";

    private final Set<String> imports = new TreeSet<>();

    /** Returns how many parameters a constructor may have, where a long or a double counts twice. */
    abstract int maxSlots();

    /** Returns the language's own type for a column, given Java's. */
    TypeUse ownType(TypeUse java) {
        return java;
    }

    /** Returns the line that declares a package or imports a class. */
    abstract String directive(String keyword, String name);

    /** Returns a class, given its parameters and the source of the classes in it. */
    abstract String declaration(String name, List<String> parameters, String nested, boolean isTopLevel);

    abstract String parameter(String name, String type);

    /** Returns a type, given the source of its type arguments. */
    abstract String type(TypeUse type, String arguments, boolean isArgument);

    abstract String literal(String text);

    abstract String arrayOf(String element);

    final String print(RecordModel model, String packageName) {
        List<Declaration> classes = model.classes();
        StringBuilder nested = new StringBuilder();
        for (Declaration declaration : classes.subList(1, classes.size())) {
            nested.append('\n').append(print(declaration, "", false).indent(4));
        }
        String naming = model.isSnakeCase() ? "(naming = " + imported(ANNOTATIONS + "Naming") + ".SNAKE_CASE)" : "";
        String body = annotation("ParquetRecord") + naming + "\n" + print(classes.get(0), nested.toString(), true);
        StringBuilder out = new StringBuilder(packageName.isEmpty() ? "" : directive("package", packageName) + "\n");
        imports.forEach(name -> out.append(directive("import", name)));
        out.append('\n');
        for (Declaration declaration : classes) {
            // Java reads a Unicode escape even in a comment, but no quoted name holds one that ends a line.
            declaration.leftOut().forEach(why -> out.append("// " + declaration.name() + " leaves out " + why + "\n"));
        }
        return out.append(body).toString();
    }

    private String print(Declaration declaration, String nested, boolean isTopLevel) {
        List<String> parameters = new ArrayList<>();
        for (Component component : declaration.components()) {
            String type = print(component.type(), false);
            parameters.add(column(component) + described(component.type()) + parameter(component.name(), type));
        }
        return declaration(declaration.name(), parameters, nested, isTopLevel);
    }

    private String column(Component component) {
        if (!component.isRenamed()) {
            return "";
        }
        // To the annotation, an empty name means none.
        String name = literal(component.column());
        return annotation(
                        component.column().isEmpty()
                                ? "Column(aliases = " + arrayOf(name) + ")"
                                : "Column(name = " + name + ")")
                + " ";
    }

    /** Returns the annotation of the innermost element or map value, which may stand in front of the whole type. */
    private String described(TypeUse type) {
        if (!type.arguments().isEmpty()) {
            return described(type.arguments().get(type.arguments().size() - 1));
        }
        if (type.annotation().contains("TimePrecision")) {
            imported(ANNOTATIONS + "TimePrecision");
        }
        return type.annotation().isEmpty() ? "" : annotation(type.annotation()) + " ";
    }

    private String print(TypeUse type, boolean isArgument) {
        List<String> arguments = new ArrayList<>();
        for (TypeUse argument : type.arguments()) {
            boolean isKey = arguments.size() < type.arguments().size() - 1;
            arguments.add((isKey ? described(argument) : "") + print(argument, true));
        }
        return type(type, arguments.isEmpty() ? "" : "<" + String.join(", ", arguments) + ">", isArgument);
    }

    private String annotation(String source) {
        int arguments = source.indexOf('(');
        imported(ANNOTATIONS + (arguments < 0 ? source : source.substring(0, arguments)));
        return "@" + source;
    }

    /** Imports a name if it is qualified, and returns its simple form. */
    final String imported(String name) {
        if (name.contains(".")) {
            imports.add(name);
        }
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
