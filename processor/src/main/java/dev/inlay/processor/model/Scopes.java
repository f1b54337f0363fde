package dev.inlay.processor.model;

import java.util.List;

/**
 * What stands around a class.
 *
 * @param annotations those of its package, and then those of its module
 * @param hasHiddenDefaults whether its module has defaults that the front end cannot read
 */
public record Scopes(List<Annotations> annotations, boolean hasHiddenDefaults) {}
