package dev.inlay.processor.emit;

import dev.inlay.processor.model.ClassId;
import java.util.List;

/** The classes that are generated for one record. */
public record GeneratedNames(String packageName, String prefix) {
    public ClassId schema() {
        return ClassId.of(packageName, prefix + "Schema");
    }

    public ClassId writer() {
        return ClassId.of(packageName, prefix + "Writer");
    }

    public ClassId reader() {
        return ClassId.of(packageName, prefix + "Reader");
    }

    /** The Kotlin object that does what Java cannot, for the records that need one. */
    public ClassId bridge() {
        return ClassId.of(packageName, prefix + "KotlinBridge");
    }

    /** The class that calls Kotlin constructors for files that lack columns, for the records that need one. */
    public ClassId defaults() {
        return ClassId.of(packageName, prefix + "KotlinDefaults");
    }

    public List<ClassId> all() {
        return List.of(schema(), writer(), reader(), bridge(), defaults());
    }
}
