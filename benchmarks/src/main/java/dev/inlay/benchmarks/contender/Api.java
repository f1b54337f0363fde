package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.shape.Shape;
import java.util.Locale;

/** An interface that is measured, with how many times as fast as the fastest peer Inlay aims to be. */
public enum Api {
    WRITE_RECORDS("Generated writer", 4, 2.5),
    WRITE_ROWS("RowWriter", 3, 2),
    WRITE_COLUMNS("ColumnWriter", 3, 2),
    WRITE_TABLE("writeTable", 3, 2),
    WRITE_DOCUMENTS("DocumentWriter", 2, 0),
    WRITE_KOTLIN("Generated writer, Kotlin", 4, 2.5),
    READ_RECORDS("Generated reader", 2, 2),
    READ_ROWS("RowReader", 1.5, 1.5),
    READ_COLUMNS("ColumnReaders", 2, 2),
    READ_KOTLIN("Generated reader, Kotlin", 2, 2),
    LOOKUP("Point look-up", 2, 0),
    RANGE("1% range", 2, 0),
    COLD("New JVM", 2, 2);

    public final String title;
    public final double wallTarget;
    /** Zero where there is none. */
    public final double cpuTarget;

    Api(String title, double wallTarget, double cpuTarget) {
        this.title = title;
        this.wallTarget = wallTarget;
        this.cpuTarget = cpuTarget;
    }

    /** Returns the interface under which the peers do the same job, so that they are timed only once for it. */
    public Api ofPeers() {
        return switch (this) {
            case WRITE_ROWS, WRITE_KOTLIN -> WRITE_RECORDS;
            case READ_ROWS, READ_KOTLIN -> READ_RECORDS;
            case WRITE_TABLE -> WRITE_COLUMNS;
            default -> this;
        };
    }

    /** Documents take several times the memory of records, and their peer several times as long, so they are fewer. */
    public int largeRows(Shape shape) {
        return this == WRITE_DOCUMENTS ? shape.largeRows() / 4 : shape.largeRows();
    }

    public boolean isKotlin() {
        return this == WRITE_KOTLIN || this == READ_KOTLIN;
    }

    public boolean writes() {
        return name().startsWith("WRITE");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
