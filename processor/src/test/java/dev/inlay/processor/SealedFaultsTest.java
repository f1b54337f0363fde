package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.processor.diagnostic.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The compile errors of sealed types. */
class SealedFaultsTest {
    @TempDir
    Path folder;

    @Test
    void eachFaultIsReportedOnItsLine() throws IOException {
        Outcome outcome = new Workspace(folder).add("A.java", """
                import dev.inlay.annotations.*;
                @ParquetRecord sealed class A { final static class Sub extends A {} }
                @ParquetRecord sealed interface B { record One() implements B {}
                    @Subtype(aliases = "One") record Two() implements B {}
                    record Type(int id) implements B {} }
                @ParquetRecord @IfUnknown("Othr") sealed interface C { record Other() implements C {} }
                @ParquetRecord record D(@IfUnknown("Full") E e) {}
                sealed interface E { record Full(int id) implements E {} }
                @ParquetRecord sealed interface F { record Leaf() implements F {} record Not(F inner) implements F {} }
                @ParquetRecord record G(C.Other other) {}
                """).javac();
        assertEquals(
                List.of(
                        "2: A: " + Problem.CONCRETE_SEALED.describe("A"),
                        "4: B.Two: " + Problem.DUPLICATE_VARIANT.describe("One", "B.One"),
                        "5: B.Type: " + Problem.DUPLICATE_VARIANT.describe("type", "the type column"),
                        "6: C: " + Problem.UNKNOWN_VARIANT.describe("C", "Othr", "did you mean Other?"),
                        "8: E.Full: " + Problem.FALLBACK_WITH_FIELDS.describe("Full"),
                        "9: Not.inner: " + Problem.RECURSIVE.describe("F"),
                        "10: G.other: " + Problem.EMPTY.describe("Other")),
                outcome.errors());
    }

    @Test
    void aKotlinTypeNeedsAVariant() throws IOException {
        Outcome outcome = new Workspace(folder)
                .add("A.kt", "@dev.inlay.annotations.ParquetRecord sealed interface A")
                .ksp();
        assertEquals(List.of("1: A: " + Problem.NO_VARIANTS.describe("A")), outcome.errors());
    }

    @Test
    void readsAllowsANewVariantAndCatchesARenamedOne() throws IOException {
        Workspace module = new Workspace(folder).add("v1.schema", """
                message A {
                  required binary type (STRING);
                  optional group click { required int32 x; }
                }""").add("A.java", """
                import dev.inlay.annotations.*;
                @ParquetRecord(reads = "v1.schema") sealed interface Added {
                    record Click(int x) implements Added {} record Key(int code) implements Added {} }
                @ParquetRecord(reads = "v1.schema") sealed interface Aliased {
                    @Subtype(aliases = "Click") record Tap(int x) implements Aliased {} }
                @ParquetRecord(reads = "v1.schema", dropped = "click") sealed interface Dropped {
                    record Key(int code) implements Dropped {} }
                @ParquetRecord(reads = "v1.schema") sealed interface Renamed {
                    record Tap(int x) implements Renamed {} }
                """);
        assertEquals(
                List.of("8: Renamed: " + Problem.VARIANT_NOT_READ.describe("v1.schema", "click")),
                module.javac("-Ainlay.schemaDir=" + module.sources).errors());
    }
}
