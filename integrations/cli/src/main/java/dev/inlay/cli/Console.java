package dev.inlay.cli;

import dev.inlay.text.Quoting;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Standard output, buffered and in UTF-8, and standard error, on which each problem takes one line. */
final class Console {
    private static final int BUFFER_CHARS = 1 << 15;

    private final OutputStream out;
    private final PrintWriter errors;
    private final boolean isTerminal;
    private final StringBuilder buffer = new StringBuilder();

    Console(OutputStream out, PrintWriter errors, boolean isTerminal) {
        this.out = out;
        this.errors = errors;
        this.isTerminal = isTerminal;
    }

    boolean isTerminal() {
        return isTerminal;
    }

    void print(CharSequence text) {
        buffer.append(text);
        if (buffer.length() >= BUFFER_CHARS) {
            flush();
        }
    }

    /** Prints one line that may hold users' text. */
    void printLine(String text) {
        print(Quoting.visible(text) + "\n");
    }

    void flush() {
        byte[] bytes = buffer.toString().getBytes(StandardCharsets.UTF_8);
        buffer.setLength(0);
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw new OutputException(e, isPipe());
        }
    }

    /** A pipe has no position. The message of a broken one cannot tell, for it is in the user's language. */
    private boolean isPipe() {
        try {
            return out instanceof FileOutputStream file && file.getChannel().position() < 0;
        } catch (IOException e) {
            return true;
        }
    }

    void report(String problem) {
        errors.println("inlay: " + Quoting.visible(problem));
        errors.flush();
    }

    /** Reports what ended a command, and returns the exit status. */
    int fail(Throwable problem) {
        if (problem instanceof OutputException output && output.isClosedPipe) {
            return 0;
        }
        try {
            flush();
        } catch (OutputException e) {
            // The first problem is the one to report.
        }
        report(describe(problem));
        return Inlay.FAILED;
    }

    static String describe(Throwable problem) {
        if (problem instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return describe(unchecked.getCause());
        } else if (problem instanceof NoSuchFileException missing && missing.getReason() == null) {
            return missing.getFile() + ": no such file or folder";
        } else if (problem instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied";
        } else if (problem instanceof OutOfMemoryError) {
            return "out of memory; give Java more, as in java -Xmx8g -jar inlay.jar";
        }
        return problem.getMessage() == null ? problem.toString() : problem.getMessage();
    }

    /** Standard output took no more. */
    static final class OutputException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final boolean isClosedPipe;

        OutputException(IOException cause, boolean isClosedPipe) {
            super("cannot write the output: " + cause.getMessage(), cause);
            this.isClosedPipe = isClosedPipe;
        }
    }
}
