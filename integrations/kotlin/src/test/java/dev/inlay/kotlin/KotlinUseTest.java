package dev.inlay.kotlin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.inlay.processor.Workspace;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kotlinx.collections.immutable.PersistentList;
import kotlinx.coroutines.flow.Flow;
import kotlinx.datetime.LocalDate;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.ReflectionSupport;

/** Builds programs that use the extensions and Kotlin's libraries, as a user's build does. */
class KotlinUseTest {
    private static Workspace module(Path folder) throws IOException {
        Workspace module = new Workspace(folder);
        List.of(Filter.class, Flow.class, LocalDate.class, PersistentList.class).forEach(module::dependOn);
        return module;
    }

    @TestFactory
    Stream<DynamicTest> checks(@TempDir Path folder) throws Exception {
        Workspace application = module(folder).addFixture("application");
        application.buildMixed();
        Class<?> type = application.loader().loadClass("app.Checks");
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.isSynthetic())
                .map(method -> dynamicTest(method.getName(), () -> {
                    Path own = Files.createDirectory(folder.resolve(method.getName()));
                    ReflectionSupport.invokeMethod(
                            method, type.getConstructor(Path.class).newInstance(own));
                }));
    }

    @Test
    void aFilterOnAnotherRecordOrTypeDoesNotCompile(@TempDir Path folder) throws IOException {
        Workspace module = module(folder).add("Wrong.kt", """
                import dev.inlay.kotlin.*
                @dev.inlay.annotations.ParquetRecord data class A(val id: Long)
                @dev.inlay.annotations.ParquetRecord data class B(val id: Long)
                fun right(path: java.nio.file.Path) = AReader.from(path).where(ASchema.id() eq 1)
                fun other(path: java.nio.file.Path) = AReader.from(path).where(BSchema.id() eq 1)
                val mixed = (ASchema.id() eq 1) and (BSchema.id() eq 1)
                val text = ASchema.id() eq "1"
                """);
        String messages = assertThrows(AssertionError.class, module::buildMixed).getMessage();
        assertEquals(
                List.of("5", "6", "7"),
                Pattern.compile("Wrong.kt:(\\d+):\\d+: error")
                        .matcher(messages)
                        .results()
                        .map(error -> error.group(1))
                        .distinct()
                        .toList(),
                messages);
    }
}
