package dev.inlay.benchmarks;

import dev.inlay.benchmarks.contender.Api;
import dev.inlay.benchmarks.contender.Case;
import dev.inlay.benchmarks.contender.Contender;
import dev.inlay.benchmarks.shape.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cases that some filters choose. */
final class Plan {
    static final Set<String> FILTERS = Set.of("interface", "shape", "size", "threads", "codec", "contender");

    private static final List<String> BULK = Stream.of(Api.values())
            .filter(api -> api.compareTo(Api.LOOKUP) < 0)
            .map(Api::toString)
            .toList();

    /** The default run. It measures small files and one thread on fewer cases, to fit in half an hour. */
    private static final List<String> DEFAULT_RUN = List.of(
            "size=large",
            "interface=write-records,write-columns,read-records,read-columns threads=1 codec=zstd",
            "interface=write-records,read-records shape=taxi,orders size=10000,10 codec=zstd",
            "interface=lookup,range",
            "interface=read-records shape=sorted contender=inlay,hardwood",
            "interface=cold");

    private Plan() {}

    /** Returns the cases, with those that share a JVM together. Codecs and contenders alone narrow the default run. */
    static Collection<List<Case>> of(Map<String, List<String>> filters) {
        Stream<Case> cases = Set.of("codec", "contender").containsAll(filters.keySet())
                ? DEFAULT_RUN.stream().flatMap(part -> cases(narrowed(part, filters)).stream())
                : cases(filters).stream();
        return cases.distinct()
                .sorted(Comparator.comparing((Case job) -> Shape.all().indexOf(job.shape()))
                        .thenComparing(job -> job.api().ofPeers())
                        .thenComparing(job -> -job.rows()))
                .collect(Collectors.groupingBy(
                        job -> List.of(job.shape(), job.api(), job.contender()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }

    private static Map<String, List<String>> narrowed(String part, Map<String, List<String>> filters) {
        Map<String, List<String>> both = new HashMap<>(filters);
        for (String filter : part.split(" ", -1)) {
            String[] sides = filter.split("=", 2);
            both.merge(
                    sides[0],
                    List.of(sides[1].split(",", -1)),
                    (given, usual) -> usual.stream().filter(given::contains).toList());
        }
        return both;
    }

    private static List<Case> cases(Map<String, List<String>> filters) {
        List<Case> cases = new ArrayList<>();
        for (Api api : choose(List.of(Api.values()), filters.getOrDefault("interface", BULK))) {
            for (Shape shape : shapes(api, filters.get("shape"))) {
                for (String size : api == Api.COLD ? List.of("10") : filters.getOrDefault("size", List.of("large"))) {
                    String rows = size.equals("large") ? Integer.toString(api.largeRows(shape)) : size;
                    for (String codec : choose(
                            List.of("zstd", "snappy", "uncompressed", "gzip"),
                            filters.getOrDefault("codec", List.of("zstd", "snappy")))) {
                        for (String threads : filters.getOrDefault("threads", List.of("all"))) {
                            cases.add(Case.parse(
                                    String.join("/", api.name(), shape.name(), rows, "inlay", codec, threads)));
                        }
                    }
                }
            }
        }
        List<Contender> all = List.of(Contender.values());
        List<Contender> contenders = filters.containsKey("contender") ? choose(all, filters.get("contender")) : all;
        return cases.stream()
                .filter(job -> Contender.INLAY.offers(job.api(), job.shape()))
                .flatMap(job ->
                        contenders.stream().filter(Contender::runsOnThisJvm).map(job::by))
                .filter(job -> job.contender().offers(job.api(), job.shape()))
                .toList();
    }

    private static List<Shape> shapes(Api api, @Nullable List<String> names) {
        return switch (api) {
            case COLD -> List.of(Shape.PEOPLE);
            case LOOKUP, RANGE -> List.of(Shape.SORTED);
            default -> names == null ? Shape.STANDARD : choose(Shape.all(), names);
        };
    }

    private static <T> List<T> choose(List<T> choices, List<String> names) {
        return names.stream()
                .map(name -> choices.stream()
                        .filter(choice -> choice.toString().equals(name))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException(name + " is not one of " + choices)))
                .toList();
    }
}
