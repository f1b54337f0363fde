package dev.inlay.processor;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.ReflectionSupport;

/** Builds two mixed modules, one on top of the other, and runs the checks in {@code Application.kt}. */
class KotlinTest {
    @TestFactory
    Stream<DynamicTest> checks(@TempDir Path folder) throws Exception {
        Workspace library = new Workspace(folder.resolve("library")).addFixture("kotlin-library");
        library.buildMixed();
        Workspace application = new Workspace(folder.resolve("application"))
                .addFixture("kotlin-application")
                .dependOn(library);
        application.buildMixed();
        URLClassLoader loader = application.loader();
        Class<?> type = loader.loadClass("app.Checks");
        Object checks = type.getConstructor(Path.class).newInstance(folder.resolve("check.parquet"));
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.isSynthetic())
                .sorted(Comparator.comparing(Method::getName))
                .map(method -> dynamicTest(method.getName(), () -> ReflectionSupport.invokeMethod(method, checks)));
    }
}
