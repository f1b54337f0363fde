package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.contender.Case;
import dev.inlay.benchmarks.contender.Contender;
import dev.inlay.benchmarks.measure.Result;
import dev.inlay.benchmarks.shape.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The results of any number of runs. Where a case was measured more than once on a JDK, the last one counts. */
public final class Results {
    private record Key(Case job, int jdk) {}

    private static final Comparator<Case> ORDER = Comparator.comparing(Case::api)
            .thenComparing(job -> Shape.all().indexOf(job.shape()))
            .thenComparing(job -> -job.rows())
            .thenComparing(Case::threads)
            .thenComparing(Case::codec, Comparator.reverseOrder());

    private final Map<Key, Result> latest = new HashMap<>();

    private Results() {}

    public static Results read(List<Path> files) throws IOException {
        Results results = new Results();
        for (Path file : files) {
            for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
                Result result = Result.parse(line);
                results.latest.put(new Key(result.job(), result.jdk()), result);
            }
        }
        return results;
    }

    /** Returns the newest JDK, which the tables are about. */
    int jdk() {
        return latest.keySet().stream().mapToInt(Key::jdk).max().orElse(0);
    }

    List<Result> all() {
        return latest.values().stream()
                .sorted(Comparator.comparing(Result::job, ORDER).thenComparing(Result::wallMillis))
                .toList();
    }

    Optional<Result> find(Case job, int jdk) {
        return Optional.ofNullable(latest.get(new Key(job, jdk)));
    }

    /** Compares one of Inlay's results with the peers that have done the same job on the same JDK, if any has. */
    public Optional<Comparison> compare(Result inlay) {
        List<Result> peers = Stream.of(Contender.values())
                .filter(Contender::isPeer)
                .flatMap(peer -> find(inlay.job().by(peer), inlay.jdk()).stream())
                .toList();
        return peers.isEmpty() ? Optional.empty() : Optional.of(new Comparison(inlay, peers));
    }

    List<Comparison> comparisons() {
        int jdk = jdk();
        return all().stream()
                .filter(result -> result.jdk() == jdk && result.job().contender() == Contender.INLAY)
                .flatMap(result -> compare(result).stream())
                .toList();
    }
}
