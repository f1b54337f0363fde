package dev.inlay.benchmarks.measure;

import dev.inlay.benchmarks.contender.Case;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;

/** What one file, or one look-up, cost: the mean of some runs. CPU time and allocation are the whole process's. */
public record Result(
        Case job,
        int jdk,
        int runs,
        double wallMillis,
        double bestMillis,
        double cpuMillis,
        long allocatedBytes,
        long fileBytes) {

    /** Reads a line of a results file. */
    public static Result parse(String line) {
        String[] cells = line.split("\t", -1);
        return new Result(
                Case.parse(cells[0]),
                Integer.parseInt(cells[1]),
                Integer.parseInt(cells[2]),
                Double.parseDouble(cells[3]),
                Double.parseDouble(cells[4]),
                Double.parseDouble(cells[5]),
                Long.parseLong(cells[6]),
                Long.parseLong(cells[7]));
    }

    public void appendTo(Path file) throws IOException {
        String line = String.format(
                Locale.ROOT,
                "%s\t%d\t%d\t%.4f\t%.4f\t%.4f\t%d\t%d%n",
                job,
                jdk,
                runs,
                wallMillis,
                bestMillis,
                cpuMillis,
                allocatedBytes,
                fileBytes);
        Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
