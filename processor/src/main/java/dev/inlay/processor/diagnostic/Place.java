package dev.inlay.processor.diagnostic;

import org.jspecify.annotations.Nullable;

/**
 * Where an error belongs.
 *
 * @param label what the message calls it, such as {@code Person.name}
 * @param site the compiler's handle for the nearest declaration that has a line
 */
public record Place(String label, @Nullable Object site) {
    /** The place of a member: its own line if it has one, and otherwise this place's, reached by a longer label. */
    public Place member(String owner, String name, @Nullable Object ownSite) {
        return ownSite == null ? new Place(label + "." + name, site) : new Place(owner + "." + name, ownSite);
    }

    public CompileError error(Problem problem, Object... arguments) {
        return new CompileError(label + ": " + Wording.at(site).describe(problem, arguments), site);
    }
}
