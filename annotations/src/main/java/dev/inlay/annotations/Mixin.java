package dev.inlay.annotations;

import static java.lang.annotation.ElementType.TYPE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/**
 * Marks an interface that annotates a class which you cannot change. Each of its methods is named as a property of that
 * class, and lends it its annotations. List it in {@link ParquetRecord#mixins}.
 */
@Documented
@Target(TYPE)
public @interface Mixin {
    /** The class that the annotations are for. */
    Class<?> value();
}
