package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.contract.Contract;
import dev.inlay.processor.diagnostic.Problem;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor, or the code that it generated, meets a runtime of another version. */
class ContractTest {
    private static final String RECORDS = """
            @dev.inlay.annotations.ParquetRecord record A(int id) {}
            @dev.inlay.annotations.ParquetRecord record B(int id) {}""";

    @TempDir
    Path folder;

    @Test
    void bothFrontEndsRefuseAnotherRuntimeOnce() throws IOException {
        Workspace runtime = new Workspace(folder.resolve("runtime")).add("dev/inlay/contract/Contract.java", """
                package dev.inlay.contract;
                @Contract.Version(99) public class Contract { public @interface Version { int value(); } }""");
        runtime.javac().succeeded();
        Workspace module = new Workspace(folder.resolve("module")).add("A.java", RECORDS);
        module.libraries.add(0, runtime.classes);
        assertEquals(refusal("inlay-runtime has version 99"), module.javac().errors());
        assertEquals(refusal("inlay-runtime has version 99"), module.ksp().errors());
    }

    @Test
    void aRuntimeWithoutAContractIsRefused() throws IOException {
        Workspace module = new Workspace(folder).add("A.java", RECORDS);
        module.libraries.remove(Workspace.locationOf(Contract.class));
        assertEquals(
                refusal("inlay-runtime is missing or older"), module.javac().errors());
    }

    @Test
    void codeForAnotherVersionSaysSoWhenItIsUsed() throws IOException {
        Workspace first = new Workspace(folder.resolve("first")).add("A.java", RECORDS);
        first.javac("-proc:only").succeeded();
        Workspace module = new Workspace(folder.resolve("module")).add("A.java", "record A(int id) {}");
        for (String name : List.of("ASchema.java", "AWriter.java", "AReader.java")) {
            String source = Files.readString(first.generated.resolve(name));
            module.add(name, source.replace("require(" + Contract.VERSION, "require(99"));
        }
        module.javac("-proc:none").succeeded();
        assertRefused(module, "A was generated for version 99");
        assertRefused(module, "ASchema$Binding", "A was generated for version 99");
    }

    @Test
    void codeOfTheFirstReleaseSaysSoWhenItIsUsed() throws IOException {
        // The loader prefers today's RecordBinding to this outline of the first one.
        Workspace module = new Workspace(folder)
                .add("dev/inlay/record/RecordBinding.java", """
                package dev.inlay.record;
                public abstract class RecordBinding {
                    protected abstract Object mapping();
                    public final dev.inlay.schema.FileSchema schema() { return null; }
                }""")
                .add("ASchema.java", """
                class ASchema {
                    static final Object FILE_SCHEMA = new Binding().schema();
                    static class Binding extends dev.inlay.record.RecordBinding {
                        protected Object mapping() { return null; }
                    }
                }""");
        module.javac("-proc:none").succeeded();
        assertRefused(module, "ASchema$Binding was generated for version 1 ");
    }

    private static List<String> refusal(String reason) {
        return List.of("1: A: " + Problem.RUNTIME_DOES_NOT_FIT.describe(Contract.VERSION, reason));
    }

    private static void assertRefused(Workspace module, String expected) throws IOException {
        assertRefused(module, "ASchema", expected);
    }

    private static void assertRefused(Workspace module, String type, String expected) throws IOException {
        try (URLClassLoader loader = module.loader()) {
            String message = assertThrows(IncompatibleClassChangeError.class, () -> Class.forName(type, true, loader))
                    .getMessage();
            assertTrue(message.contains(expected) && message.contains("rebuild"), message);
        }
    }
}
