package dev.inlay.processor.model;

import java.util.List;

/** The name of a class: its package, and its simple names from the outermost inwards. */
public record ClassId(String packageName, List<String> simpleNames) {
    public static ClassId of(String packageName, String simpleName) {
        return new ClassId(packageName, List.of(simpleName));
    }

    public static ClassId of(Class<?> topLevel) {
        return of(topLevel.getPackageName(), topLevel.getSimpleName());
    }

    /** Splits a canonical name that starts with the given package. */
    public static ClassId parse(String packageName, String canonicalName) {
        String names = packageName.isEmpty() ? canonicalName : canonicalName.substring(packageName.length() + 1);
        return new ClassId(packageName, List.of(names.split("\\.")));
    }

    public String simpleName() {
        return simpleNames.get(simpleNames.size() - 1);
    }

    public String canonicalName() {
        return (packageName.isEmpty() ? "" : packageName + ".") + String.join(".", simpleNames);
    }
}
