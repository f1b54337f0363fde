package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.shape.Shape;
import dev.inlay.benchmarks.shape.Trip;
import java.util.Locale;

/** A library in the comparison, and the jobs that it can do. */
public enum Contender {
    HARDWOOD("Hardwood"),
    CARPET("Carpet"),
    PARQUET_JAVA("parquet-java"),
    DUCKDB("DuckDB"),
    /** Runs last, so that its ratios can be shown at once. */
    INLAY("Inlay");

    public final String title;

    Contender(String title) {
        this.title = title;
    }

    /** Returns whether ratios count it. DuckDB is native code, and only a yardstick. */
    public boolean isPeer() {
        return this == HARDWOOD || this == CARPET || this == PARQUET_JAVA;
    }

    public boolean isInlay() {
        return this == INLAY;
    }

    public boolean runsOnThisJvm() {
        return this != HARDWOOD || Runtime.version().feature() >= 21;
    }

    public boolean offers(Api api, Shape shape) {
        return switch (api) {
            case WRITE_RECORDS, READ_RECORDS, COLD -> this != DUCKDB;
            case WRITE_ROWS, READ_ROWS -> this == INLAY;
            case WRITE_KOTLIN, READ_KOTLIN -> this == INLAY && shape.type() == Trip.class;
            case WRITE_TABLE -> this == INLAY && shape.isFlat();
            case WRITE_DOCUMENTS -> this == INLAY || this == PARQUET_JAVA;
            case WRITE_COLUMNS, LOOKUP, RANGE -> this == INLAY || this == HARDWOOD;
            case READ_COLUMNS -> this == INLAY || this == HARDWOOD || this == DUCKDB;
        };
    }

    /** Returns whether it can be told how many threads to use. If not, one figure serves for any number. */
    public boolean takesThreads(Api api) {
        return switch (this) {
            case INLAY, DUCKDB -> api != Api.COLD && api != Api.WRITE_DOCUMENTS;
            case HARDWOOD -> api != Api.COLD && !api.writes();
            default -> false;
        };
    }

    @Override
    public String toString() {
        return title.toLowerCase(Locale.ROOT);
    }
}
