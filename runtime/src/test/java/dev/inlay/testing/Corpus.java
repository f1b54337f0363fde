package dev.inlay.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Files that other programs wrote. Names are given without {@code .parquet}. */
public final class Corpus {
    private Corpus() {}

    /** Returns one of the files that {@code everyday/README.md} describes. */
    public static Path everyday(String name) {
        return everydayFolder().resolve(name + ".parquet");
    }

    public static List<Path> everydayFiles() {
        return parquetFiles(everydayFolder());
    }

    /** Returns a file of apache/parquet-testing, or skips the test if {@code inlay.corpus} is not set. */
    public static Path apache(String name) {
        return apacheFolder().resolve(name.contains(".parquet") ? name : name + ".parquet");
    }

    /** Returns a file or folder of that repository's newer cases, which lie in {@code ../../formats} from there. */
    public static Path formats(String name) {
        Path folder = apacheFolder().resolve("../../formats");
        assumeTrue(Files.isDirectory(folder), "set -Dinlay.corpus to a folder that has ../../formats");
        return folder.resolve(name);
    }

    public static List<Path> apacheFiles() {
        return parquetFiles(apacheFolder());
    }

    private static Path apacheFolder() {
        String folder = System.getProperty("inlay.corpus", "");
        assumeFalse(folder.isBlank(), "set -Dinlay.corpus to the data folder of apache/parquet-testing");
        assertTrue(Files.isDirectory(Path.of(folder)), () -> "inlay.corpus is " + folder + ", which is no folder");
        return Path.of(folder);
    }

    private static Path everydayFolder() {
        return Path.of(System.getProperty("inlay.root", ".."), "runtime/src/test/resources/everyday");
    }

    private static List<Path> parquetFiles(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".parquet"))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
