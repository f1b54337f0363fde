package dev.inlay.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point of the command line. */
@Command(
        name = "inlay",
        description = "Shows and checks Parquet files, and writes the record that reads one.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Inlay.Version.class,
        usageHelpWidth = 100,
        footerHeading = "%nExamples:%n",
        footer = {
            "  inlay head trips.parquet",
            "  inlay record trips.parquet --package com.acme --name Trip > Trip.java",
            "  inlay cat --json trips/ | jq .fare",
            "  inlay verify trips/"
        })
public final class Inlay {
    static final int FAILED = 1;
    private static final int MISUSED = 2;

    private Inlay() {}

    /** Runs a command, and exits with 0 on success, 1 on a failure and 2 on wrong arguments. */
    public static void main(String[] args) {
        silenceUnsafeNotice();
        // Without this, Java 22 to 24 report a console when output is redirected.
        System.setProperty("jdk.console", "java.base");
        @SuppressWarnings("SystemConsoleNull")
        boolean isTerminal = System.console() != null;
        PrintWriter errors = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(run(new Console(new FileOutputStream(FileDescriptor.out), errors, isTerminal), args));
    }

    static int run(Console console, String... args) {
        StringWriter help = new StringWriter();
        CommandLine commands = new CommandLine(new Inlay())
                .addSubcommand(new RecordCommand(console))
                .addSubcommand(new SchemaCommand(console))
                .addSubcommand(new MetaCommand(console))
                .addSubcommand(new RowsCommand.Head(console))
                .addSubcommand(new RowsCommand.Cat(console))
                .addSubcommand(new VerifyCommand(console))
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(help))
                .setParameterExceptionHandler((problem, unused) -> {
                    String command = problem.getCommandLine().getCommandSpec().qualifiedName();
                    console.report(problem.getMessage() + "; see " + command + " --help");
                    return MISUSED;
                })
                .setExecutionExceptionHandler((problem, command, parsed) -> console.fail(problem));
        try {
            int status = commands.execute(args.length == 0 ? new String[] {"--help"} : args);
            console.print(help.getBuffer());
            console.flush();
            return status;
        } catch (Console.OutputException | OutOfMemoryError e) {
            return console.fail(e);
        }
    }

    /** From Java 24, the LZ4 and LZO library draws a notice that only a launcher flag, and no manifest, turns off. */
    private static void silenceUnsafeNotice() {
        try {
            Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException e) {
            // This Java has no such notice.
        }
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Inlay.class.getPackage().getImplementationVersion();
            return new String[] {"inlay " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
