package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import com.google.protobuf.Field;
import com.google.protobuf.Option;
import com.google.protobuf.SourceContext;
import com.google.protobuf.Type;
import com.google.protobuf.UnknownFieldSet;
import dev.inlay.InvalidValueException;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.javac.InlayProcessor;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.annotation.processing.Processor;
import org.apache.avro.Schema;
import org.apache.avro.compiler.specific.SpecificCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Beans, immutable classes and builders: by hand, by Lombok, by Avro and by protobuf. */
class ClassesTest {
    @TempDir
    Path folder;

    @ParquetRecord(of = Type.class, name = "Message")
    interface Messages {}

    @Test
    void handWrittenClassesComeBackAlikeUnderJavacAndKsp() throws Exception {
        Workspace plain = new Workspace(folder.resolve("javac")).addFixture("classes");
        Workspace mixed =
                new Workspace(folder.resolve("ksp")).addFixture("classes").add("Other.kt", "class Other");
        Outcome outcome = plain.javac();
        assertEquals(List.of(), outcome.errors());
        assertEquals(outcome, mixed.buildMixed());
        assertTrue(outcome.schemas().toString().contains("binary store (STRING)"));

        for (Workspace module : List.of(plain, mixed)) {
            try (URLClassLoader loader = module.loader()) {
                Samples.assertComeBack(loader, "Classes");
                for (Object lossy : Samples.of(loader, "Classes", "rejected")) {
                    assertThrows(InvalidValueException.class, () -> Samples.copy(loader, lossy));
                }
            }
        }
        String writer = Files.readString(plain.generated.resolve("AllWriter.java"));
        assertFalse(
                writer.contains("BeanFactory.make") || writer.contains("LineFactory.make"),
                "plain classes are not rebuilt");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void lombokMayRunFirstOrLast(boolean first) throws Exception {
        Processor lombok = Class.forName("lombok.launch.AnnotationProcessorHider$AnnotationProcessor")
                .asSubclass(Processor.class)
                .getConstructor()
                .newInstance();
        Workspace module = new Workspace(folder).addFixture("classes-lombok").dependOn(lombok.getClass());
        Outcome outcome =
                module.javac(first ? List.of(lombok, new InlayProcessor()) : List.of(new InlayProcessor(), lombok));
        assertEquals(List.of(), outcome.errors());
        try (URLClassLoader loader = module.loader()) {
            Samples.assertComeBack(loader, "WithLombok");
        }
    }

    @Test
    void avroClassesComeBack() throws Exception {
        Workspace module = new Workspace(folder).dependOn(Schema.class).add("Avro.java", """
                import java.util.*;
                public class Avro {
                    @dev.inlay.annotations.ParquetRecord(of = shop.Sale.class) interface Sales {}
                    public static List<Object> samples() {
                        return List.of(new shop.Sale(7L, "Ada", java.nio.ByteBuffer.wrap(new byte[] {1}), Map.of("a", 1), List.of(new shop.Item(null)),
                            java.time.Instant.ofEpochMilli(5)));
                    }
                }""");
        new SpecificCompiler(new Schema.Parser().parse("""
                {"type": "record", "name": "shop.Sale", "fields": [{"name": "id", "type": "long"},
                  {"name": "first_name", "type": "string"}, {"name": "photo", "type": "bytes"},
                  {"name": "counts", "type": {"type": "map", "values": "int"}},
                  {"name": "items", "type": {"type": "array", "items":
                    {"type": "record", "name": "Item", "fields": [{"name": "weight", "type": ["null", "double"]}]}}},
                  {"name": "at", "type": {"type": "long", "logicalType": "timestamp-millis"}}]}""")).compileToDestination(null, module.sources.toFile());
        assertEquals(List.of(), module.javac().errors());
        try (URLClassLoader loader = module.loader()) {
            Object sale = Samples.of(loader, "Avro", "samples").get(0);
            assertEquals(sale.toString(), Samples.copy(loader, sale).toString());
        }
    }

    @Test
    void protobufMessagesKeepWhatIsAbsent() throws IOException {
        Path file = folder.resolve("types.parquet");
        Option option = Option.newBuilder()
                .setValue(Any.newBuilder().setValue(ByteString.copyFromUtf8("x")))
                .build();
        List<Type> types = List.of(
                Type.getDefaultInstance(),
                Type.newBuilder()
                        .setSourceContext(SourceContext.getDefaultInstance())
                        .build(),
                Type.newBuilder()
                        .setName("a")
                        .addOneofs("b")
                        .addOptions(option)
                        .addFields(
                                Field.newBuilder().setKind(Field.Kind.TYPE_BOOL).setOneofIndex(2))
                        .build());
        MessageWriter.writeAll(file, types);
        assertEquals(types, MessageReader.readAll(file));

        UnknownFieldSet unknown = UnknownFieldSet.newBuilder()
                .addField(99, UnknownFieldSet.Field.newBuilder().addVarint(1).build())
                .build();
        List<Type> newer = List.of(Type.newBuilder().setUnknownFields(unknown).build());
        assertThrows(InvalidValueException.class, () -> MessageWriter.writeAll(file, newer));
    }

    @Test
    void whatWouldNotComeBackDoesNotCompile() throws IOException {
        StringBuilder wide = new StringBuilder();
        for (int i = 0; i < 128; i++) {
            wide.append("long f").append(i).append(';');
        }
        Workspace module = new Workspace(folder).add("Faults.java", """
                import dev.inlay.annotations.*;
                @ParquetRecord class A { private int id; }
                @ParquetRecord class B { private int id; int getId() { return id; } }
                @ParquetRecord class C { int id; private C() {} }
                @ParquetRecord class D { final int id; private D(int id) { this.id = id; }
                    static D of(int id) { return new D(id); } static D next(int id) { return new D(id + 1); } }
                @ParquetRecord class E { WIDE }
                @ParquetRecord(mixins = A.class) class F { int id; }
                @ParquetRecord(of = G.class) interface Gs { int idd(); }
                @ParquetRecord class H { final int id; private H(int id) { this.id = id; }
                    @Creator static H of(int id) { return new H(id); } static H next(int id) { return new H(id + 1); } }
                class G { int id; }
                """.replace("WIDE", wide));
        assertEquals(
                List.of(
                        "2: A: " + Problem.FIELD_NOT_READABLE.describe("A", "id"),
                        "3: B: " + Problem.FIELD_NOT_SETTABLE.describe("B", "id"),
                        "4: C: " + Problem.NO_WAY_TO_MAKE.describe("C"),
                        "5: D: " + Problem.SEVERAL_WAYS_TO_MAKE.describe("D", "next(id) and of(id)"),
                        "7: E: " + Problem.TOO_MANY_FIELDS.describe("E", 255),
                        "8: F: " + Problem.NOT_A_MIXIN.describe("A"),
                        "9: Gs: " + Problem.UNKNOWN_PROPERTY.describe("G", "idd", "did you mean id?")),
                module.javac().errors());
    }
}
