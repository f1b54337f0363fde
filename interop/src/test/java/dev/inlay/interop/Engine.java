package dev.inlay.interop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The readers, whose versions are in js/package.json, run and spark/pom.xml. */
enum Engine {
    ARROW_RS_51("arrow-rs-51"),
    ARROW_RS_56("arrow-rs-56"),
    ARROW_RS_59("arrow-rs-59"),
    POLARS_0_24("polars-0.24"),
    POLARS_0_26("polars-0.26"),
    HYPARQUET_1("hyparquet"),
    SPARK_3("spark-3.5"),
    SPARK_4("spark-4");

    static final Set<Engine> ALL = Set.of(values());
    static final Set<Engine> ARROW_RS = Set.copyOf(EnumSet.range(ARROW_RS_51, ARROW_RS_59));
    static final Set<Engine> POLARS = Set.of(POLARS_0_24, POLARS_0_26);
    static final Set<Engine> HYPARQUET = Set.of(HYPARQUET_1);
    static final Set<Engine> SPARK = Set.of(SPARK_3, SPARK_4);

    private final String id;

    Engine(String id) {
        this.id = id;
    }

    /** The others take one file at a time, and know nothing of partitions. */
    boolean readsFolders() {
        return SPARK.contains(this) || POLARS.contains(this);
    }

    ProcessBuilder process() throws IOException {
        ProcessBuilder process =
                new ProcessBuilder(SPARK.contains(this) ? sparkCommand() : List.of("node", "js/reader.js", id));
        process.environment().put("LC_ALL", "C.UTF-8");
        process.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        return process.redirectError(Path.of("target", id + ".log").toFile());
    }

    private List<String> sparkCommand() throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx2g"));
        for (String opened : List.of("java.lang", "java.lang.invoke", "java.nio", "java.util", "sun.nio.ch")) {
            command.add("--add-opens=java.base/" + opened + "=ALL-UNNAMED");
        }
        command.addAll(List.of("-cp", Files.readString(Path.of("target", id + ".classpath"))));
        command.add("spark/SparkReader.java");
        return command;
    }

    @Override
    public String toString() {
        return id;
    }
}
