package dev.inlay.interop;

import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every case in every engine. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class InteropTest {
    private static final Map<Engine, EngineProcess> PROCESSES = new EnumMap<>(Engine.class);
    private static final List<Case<?>> CASES = new ArrayList<>();

    @BeforeAll
    static void startEnginesAndWrite(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws IOException {
        for (Engine engine : Engine.values()) {
            PROCESSES.put(engine, new EngineProcess(engine));
        }
        CASES.addAll(TypeCases.all());
        CASES.addAll(FileCases.all());
        CASES.addAll(DatasetCases.all());
        for (Case<?> written : CASES) {
            written.write(folder);
        }
    }

    @AfterAll
    static void stopEngines() {
        PROCESSES.values().forEach(EngineProcess::close);
    }

    static Stream<Arguments> reads() {
        return Stream.of(Engine.values()).flatMap(engine -> CASES.stream().map(written -> arguments(engine, written)));
    }

    @ParameterizedTest
    @MethodSource
    void reads(Engine engine, Case<?> written) throws IOException {
        written.assertRead(engine, PROCESSES.get(engine));
    }

    static Stream<Arguments> filters() {
        return Engine.SPARK.stream()
                .sorted()
                .flatMap(engine -> CASES.stream()
                        .flatMap(written -> written.filters().stream().map(sql -> arguments(engine, written, sql))));
    }

    @ParameterizedTest
    @MethodSource
    void filters(Engine engine, Case<?> written, String sql) throws IOException {
        written.assertFiltered(engine, PROCESSES.get(engine), sql);
    }
}
