package dev.inlay.interop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A running engine, which answers one line with one line. */
final class EngineProcess implements AutoCloseable {
    /** Either the columns and rows, or an error. */
    record Answer(List<String> columns, List<Object> rows, String error) {}

    private static final ObjectMapper JSON = new ObjectMapper();

    private final Engine engine;
    private final Process process;
    private final Writer requests;
    private final BufferedReader answers;

    EngineProcess(Engine engine) throws IOException {
        this.engine = engine;
        process = engine.process().start();
        requests = process.outputWriter(UTF_8);
        answers = process.inputReader(UTF_8);
    }

    /** Reads a file or folder. {@code where} is Spark's SQL, or null for every row. */
    synchronized Answer read(Path path, String where) throws IOException {
        Map<String, String> request = new HashMap<>(Map.of("path", path.toString()));
        if (where != null) {
            request.put("where", where);
        }
        requests.write(JSON.writeValueAsString(request) + "\n");
        requests.flush();
        String line = answers.readLine();
        if (line == null) {
            throw new IOException(engine + " stopped; see interop/target/" + engine + ".log");
        }
        return JSON.readValue(line, Answer.class);
    }

    @Override
    public void close() {
        process.destroy();
    }
}
