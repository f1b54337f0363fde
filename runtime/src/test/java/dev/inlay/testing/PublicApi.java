package dev.inlay.testing;

import java.io.File;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists what a module offers to programs, in the same words on every JDK. */
public final class PublicApi {
    private PublicApi() {}

    /** Compares the classes in a module's folder with its {@code api.txt}. They must be on the class path. */
    public static void assertListed(Path module) throws IOException, ClassNotFoundException {
        Path classes = module.resolve("target/classes");
        Predicate<String> isExported = exports(classes);
        StringBuilder listing = new StringBuilder();
        for (String name : classNames(classes)) {
            Class<?> type = Class.forName(name, false, PublicApi.class.getClassLoader());
            if (isExported.test(type.getPackageName()) && isVisible(type)) {
                listing.append(heading(type)).append('\n');
                for (String member : members(type)) {
                    listing.append("    ").append(member).append('\n');
                }
            }
        }
        Golden.assertMatches(module.resolve("api.txt"), listing.toString());
    }

    private static Predicate<String> exports(Path classes) throws IOException {
        Path descriptor = classes.resolve("module-info.class");
        if (!Files.exists(descriptor)) {
            return name -> true;
        }
        return ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(descriptor))).exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet())::contains;
    }

    private static List<String> classNames(Path classes) throws IOException {
        try (Stream<Path> files = Files.walk(classes)) {
            return files.map(file -> classes.relativize(file).toString())
                    .filter(name -> name.endsWith(".class") && !name.endsWith("-info.class"))
                    .map(name -> name.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
                    .sorted()
                    .toList();
        }
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static String heading(Class<?> type) {
        // Only later JDKs print "sealed", and whether an enum is final depends on its constants' bodies.
        String heading = type.isEnum()
                ? "public enum " + type.getName()
                : (type.isSealed() ? "sealed " : "") + type.toGenericString().replaceAll("(non-)?sealed ", "");
        List<Type> parents = new ArrayList<>(List.of(type.getGenericInterfaces()));
        if (type.getSuperclass() != null && type.getSuperclass() != Object.class) {
            parents.add(0, type.getGenericSuperclass());
        }
        return parents.isEmpty()
                ? heading
                : heading + " : "
                        + unqualified(parents.stream().map(Type::getTypeName).collect(Collectors.joining(", ")));
    }

    private static Set<String> members(Class<?> type) {
        Set<String> lines = new TreeSet<>();
        Target target = type.getAnnotation(Target.class);
        if (target != null) {
            lines.add("@Target" + Arrays.toString(target.value()));
        }
        Retention retention = type.getAnnotation(Retention.class);
        if (retention != null) {
            lines.add("@Retention " + retention.value());
        }
        List<Member> members = new ArrayList<>(List.of(type.getDeclaredConstructors()));
        // What a hidden superclass offers has no entry of its own.
        for (Class<?> owner = type; owner == type || (owner != null && !isVisible(owner)); ) {
            members.addAll(List.of(owner.getDeclaredFields()));
            members.addAll(List.of(owner.getDeclaredMethods()));
            owner = owner.getSuperclass();
        }
        for (Member member : members) {
            if (isVisible(member.getModifiers()) && !member.isSynthetic()) {
                lines.add(unqualified(
                        signature(member).replace(member.getDeclaringClass().getName() + ".", "")));
            }
        }
        return lines;
    }

    private static String signature(Member member) {
        if (member instanceof Method method) {
            Object fallback = method.getDefaultValue();
            return method.toGenericString().replace("synchronized ", "")
                    + (fallback == null ? "" : " default " + Arrays.deepToString(new Object[] {fallback}));
        }
        return member instanceof Field field ? field.toGenericString() : ((Constructor<?>) member).toGenericString();
    }

    private static String unqualified(String text) {
        return text.replaceAll("\\b(java|dev\\.inlay)\\.([a-z0-9]+\\.)*", "");
    }
}
