package dev.inlay.processor.plan;

import dev.inlay.processor.diagnostic.CompileError;
import dev.inlay.processor.diagnostic.Place;
import dev.inlay.processor.diagnostic.Problem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ends the planning of one component, so that the others are still checked. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    private final @Nullable Problem problem;
    private final transient Object[] arguments;

    Refusal(@Nullable Problem problem, Object... arguments) {
        super(null, null, false, false);
        this.problem = problem;
        this.arguments = arguments;
    }

    /** For a component whose record has had its own errors reported. */
    static Refusal alreadyReported() {
        return new Refusal(null);
    }

    Optional<CompileError> at(Place place) {
        return Optional.ofNullable(problem).map(known -> place.error(known, arguments));
    }
}
