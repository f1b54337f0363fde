package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.record.RecordWriter;
import dev.inlay.writer.RowWriteResult;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What would be lost, leaked or changed between a write and a read is refused. */
class MappingTrapsTest {
    private static final String OLD = """
            message m {
              required int32 points;
              optional group stops (LIST) { repeated group list { optional group element { required int32 zip; } } }
            }""";

    private static final String JAVA = """
            import com.fasterxml.jackson.annotation.*;
            import dev.inlay.annotations.*;
            import java.util.List;
            class J {
            record Stop(@IfMissing("0") int code) {}
            @ParquetRecord(reads = "old.schema") record Nested(int points, List<Stop> stops) {}
            @ParquetRecord(reads = "old.schema", dropped = "stops.zip") record Meant(int points, List<Stop> stops) {}
            @ParquetRecord(reads = "old.schema") record Projection(int points) {}
            @ParquetRecord record Hidden(@JsonIgnore String a, @javax.persistence.Transient String b) {}
            @ParquetRecord @JsonIgnoreProperties("a") record Listed(String a, @JsonProperty("ts") long at) {}
            enum Level { @JsonProperty("lo") LOW }
            @ParquetRecord record Coded(List<Level> levels) {}
            @ParquetRecord(enumsAsDeclared = Level.class) record Chosen(Level level, @JsonIgnore(false) int a,
                @JsonIgnore @Ignore int b, @JsonIgnore @Column(name = "c") int c, @JsonProperty("d") int d) {}
            @ParquetRecord record Unexposed(@com.google.gson.annotations.Expose(serialize = false) int a) {}
            class SnakeCaseStrategy {}
            @ParquetRecord @tools.jackson.databind.annotation.JsonNaming(SnakeCaseStrategy.class) record Snake(int a, int toDo) {}
            interface Guarded { @JsonIgnore String pin(); }
            @JsonIgnoreType record Key(int bits) {}
            @interface CsvIgnore {}
            @ParquetRecord record Card(String pin, List<Key> keys, @CsvIgnore int code) implements Guarded {}
            }""";

    private static final List<String> JAVA_ERRORS = List.of(
            "5: Stop.code: " + Problem.RENAME_BEHIND_DEFAULT.describe("old.schema", "stops.zip"),
            "9: Hidden.a: " + Problem.HIDDEN_ELSEWHERE.describe("JsonIgnore", "a"),
            "9: Hidden.b: " + Problem.HIDDEN_ELSEWHERE.describe("Transient", "b"),
            "10: Listed.a: " + Problem.HIDDEN_ELSEWHERE.describe("JsonIgnoreProperties", "a"),
            "10: Listed.at: " + Problem.RENAMED_ELSEWHERE.describe("JsonProperty", "ts", "at"),
            "15: Unexposed.a: " + Problem.HIDDEN_ELSEWHERE.describe("Expose", "a"),
            "17: Snake.toDo: " + Problem.RENAMED_ELSEWHERE.describe("JsonNaming", "to_do", "toDo"),
            "21: Card.pin: " + Problem.HIDDEN_ELSEWHERE.describe("JsonIgnore", "pin"),
            "21: Card.keys: " + Problem.HIDDEN_ELSEWHERE.describe("JsonIgnoreType", "keys"),
            "21: Card.code: " + Problem.HIDDEN_ELSEWHERE.describe("CsvIgnore", "code"),
            "12: Coded.levels: " + Problem.CONSTANT_RENAMED_ELSEWHERE.describe("JsonProperty", "Level", "LOW"));

    @TempDir
    Path folder;

    @Test
    void javacDemandsAChoice() throws IOException {
        assertErrors(JAVA_ERRORS.stream(), traps().javac("-Ainlay.schemaDir=" + folder.resolve("src/main/resources")));
    }

    @Test
    void kspDemandsAChoice() throws IOException {
        Outcome outcome = traps().add("K.kt", """
                import dev.inlay.annotations.*
                import kotlinx.serialization.SerialName
                @ParquetRecord(reads = ["old.schema"], dropped = ["stops"]) class R(val loyalty: Int = 0)
                @ParquetRecord class H(@Transient val password: String?, @SerialName("ts") val at: Long = 0)
                enum class Tone { @SerialName("hi") HIGH }
                @ParquetRecord class E(val tone: Tone)
                open class Base { private var visits = 0 }
                @ParquetRecord class S(val id: Int) : Base() {
                    var observed by kotlin.properties.Delegates.notNull<Int>()
                    val log = mutableListOf<String>()
                    private var count = 0
                    private val _items = ArrayList<String>()
                    val day = java.time.LocalDate.now()
                }
                interface Locked { @get:com.fasterxml.jackson.annotation.JsonIgnore val pin: Int }
                @ParquetRecord class Safe(override val pin: Int) : Locked""").ksp();
        String state = Problem.STATE_OUTSIDE_CONSTRUCTOR.describe();
        Stream<String> kotlin = Stream.of(
                "3: R.loyalty: " + Problem.RENAME_BEHIND_DEFAULT.describe("old.schema", "points"),
                "4: H.password: " + Problem.HIDDEN_ELSEWHERE.describe("Transient", "password"),
                "4: H.at: " + Problem.RENAMED_ELSEWHERE.describe("SerialName", "ts", "at"),
                "6: E.tone: " + Problem.CONSTANT_RENAMED_ELSEWHERE.describe("SerialName", "Tone", "HIGH"),
                "7: S.visits: " + state,
                "9: S.observed: " + state,
                "10: S.log: " + state,
                "11: S.count: " + state,
                "12: S._items: " + state,
                "13: S.day: " + state,
                "16: Safe.pin: " + Problem.HIDDEN_ELSEWHERE.describe("JsonIgnore", "pin"));
        assertErrors(Stream.concat(JAVA_ERRORS.stream(), kotlin), outcome);
    }

    @Test
    void javacWritersRejectWhatWouldNotComeBack() throws Exception {
        Workspace module = new Workspace(folder).addFixture("state-java");
        module.javac().succeeded();
        assertWrites(module, "JavaState", "Scaled.cents", "Doubled.size", "Shifted.seconds");
    }

    @Test
    void kspWritersRejectWhatWouldNotComeBack() throws Exception {
        Workspace module = new Workspace(folder).addFixture("state-java").addFixture("state-kotlin");
        module.buildMixed();
        assertWrites(module, "JavaState", "Scaled.cents", "Doubled.size", "Shifted.seconds");
        assertWrites(
                module, "KotlinStateKt", "subclass Dog", "subclass Dog", "Price.cents", "Ticket.id", "Raised.level");

        Outcome user = new Workspace(folder.resolve("user"))
                .dependOn(module)
                .add("U.kt", "@dev.inlay.annotations.ParquetRecord class U(val neat: Neat, val account: Account)")
                .ksp();
        String state = Problem.STATE_OUTSIDE_CONSTRUCTOR.describe();
        assertErrors(
                Stream.of(
                        "1: U.account.password: " + Problem.HIDDEN_ELSEWHERE.describe("Transient", "password"),
                        "1: U.account.observed: " + state,
                        "1: U.account.log: " + state,
                        "1: U.account.visits: " + state),
                user);
    }

    private Workspace traps() throws IOException {
        return new Workspace(folder)
                .addFixture("foreign-annotations")
                .add("J.java", JAVA)
                .add("../resources/old.schema", OLD);
    }

    private static void assertErrors(Stream<String> expected, Outcome outcome) {
        assertEquals(
                expected.sorted().toList(), outcome.errors().stream().sorted().toList());
    }

    private void assertWrites(Workspace module, String cases, String... faults) throws Exception {
        try (URLClassLoader loader = module.loader()) {
            List<?> rejected =
                    (List<?>) loader.loadClass(cases).getMethod("rejected").invoke(null);
            for (int i = 0; i < faults.length; i++) {
                String message = assertInstanceOf(RowWriteResult.Rejected.class, write(rejected.get(i)))
                        .message();
                assertTrue(message.contains(faults[i]), message);
            }
            for (Object record :
                    (List<?>) loader.loadClass(cases).getMethod("accepted").invoke(null)) {
                RowWriteResult result = write(record);
                assertTrue(!(result instanceof RowWriteResult.Rejected), result::toString);
            }
        }
    }

    @SuppressWarnings("unchecked")
    private RowWriteResult write(Object record) throws Exception {
        Class<?> type = record.getClass();
        String name = type.getSimpleName().replace("Dog", "Animal") + "Writer";
        RecordWriter<Object> writer = (RecordWriter<Object>) type.getClassLoader()
                .loadClass(name)
                .getMethod("create", Path.class)
                .invoke(null, folder.resolve("out.parquet"));
        try {
            return writer.tryWrite(record);
        } finally {
            writer.abort();
        }
    }
}
