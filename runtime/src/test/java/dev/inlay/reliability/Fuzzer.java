package dev.inlay.reliability;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs Jazzer on each target in a JVM of its own, and is the class that Jazzer calls there. See the fuzz profile. */
public final class Fuzzer {
    private static FuzzTarget target;

    private Fuzzer() {}

    /** Takes a folder for inputs and findings, the seconds for each target, and target names or "all". */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<FuzzTarget> targets = args[2].equals("all")
                ? List.of(FuzzTarget.values())
                : Stream.of(args[2].split(",")).map(FuzzTarget::valueOf).toList();
        List<byte[]> files = FuzzSeeds.files();
        boolean clean = true;
        for (FuzzTarget each : targets) {
            Path inputs = Files.createDirectories(Path.of(args[0], each.name(), "inputs"));
            List<byte[]> seeds = FuzzSeeds.of(each, files);
            for (int i = 0; i < seeds.size(); i++) {
                Files.write(inputs.resolve("seed-" + i), seeds.get(i));
            }
            clean &= fuzz(each, inputs, args[1]);
        }
        System.exit(clean ? 0 : 1);
    }

    private static boolean fuzz(FuzzTarget each, Path inputs, String seconds) throws IOException, InterruptedException {
        List<String> arguments = List.of(
                "--target_class=" + Fuzzer.class.getName(),
                "--target_args=" + each,
                "--instrumentation_includes=dev.inlay.**:io.airlift.**:org.brotli.**",
                "--keep_going=10",
                "-max_total_time=" + seconds,
                "-timeout=20",
                "-print_final_stats=1",
                inputs.toAbsolutePath().toString());
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-XX:-OmitStackTraceInFastThrow",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer"));
        command.addAll(arguments);
        return new ProcessBuilder(command)
                        .directory(inputs.getParent().toFile())
                        .inheritIO()
                        .start()
                        .waitFor()
                == 0;
    }

    public static void fuzzerInitialize(String[] args) {
        target = FuzzTarget.valueOf(args[0]);
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        target.run(input);
    }
}
