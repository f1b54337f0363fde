package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.shape.Shape;
import java.util.Locale;

/** One cell of the results: who does which job on which data. */
public record Case(Api api, Shape shape, int rows, Contender contender, String codec, int threads) {
    /** The number of threads that leaves each library at its default. */
    public static final int ALL_CORES = 0;

    /** Reads what {@link #toString} gives. */
    public static Case parse(String text) {
        String[] parts = text.toUpperCase(Locale.ROOT).replace('-', '_').split("/", -1);
        return new Case(
                Api.valueOf(parts[0]),
                Shape.named(parts[1].toLowerCase(Locale.ROOT)),
                Integer.parseInt(parts[2]),
                Contender.valueOf(parts[3]),
                parts[4],
                parts[5].equals("ALL") ? ALL_CORES : Integer.parseInt(parts[5]));
    }

    /** Returns the same job as another contender does it. */
    public Case by(Contender other) {
        Api job = other == Contender.INLAY ? api : api.ofPeers();
        return new Case(job, shape, rows, other, codec, other.takesThreads(job) ? threads : ALL_CORES);
    }

    public Case through(Api other) {
        return new Case(other, shape, rows, contender, codec, threads);
    }

    public Case withRows(int count) {
        return new Case(api, shape, count, contender, codec, threads);
    }

    /** Returns whether it has the size that {@code large} stands for. */
    public boolean isLarge() {
        return rows == api.largeRows(shape);
    }

    public boolean isTiny() {
        return rows <= 100;
    }

    @Override
    public String toString() {
        return api + "/" + shape + "/" + rows + "/" + contender + "/" + codec.toLowerCase(Locale.ROOT) + "/"
                + (threads == ALL_CORES ? "all" : threads);
    }
}
