package dev.inlay.processor.javac;

import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypePath;
import org.objectweb.asm.TypeReference;

/**
 * The type annotations of a compiled class's fields and return types. javac 17 hides them from processors and later
 * versions do not, so without this one source would give two schemas.
 */
final class ClassFile extends ClassVisitor {
    private static final int MAJOR_VERSION_OFFSET = 7;

    private final Map<String, Map<String, Annotations>> byMember = new HashMap<>();

    ClassFile(byte @Nullable [] bytes) {
        super(Opcodes.ASM9);
        if (bytes != null) {
            // ASM refuses versions newer than itself, though the attributes that are read here have not changed.
            bytes[MAJOR_VERSION_OFFSET] = Opcodes.V17;
            new ClassReader(bytes).accept(this, ClassReader.SKIP_CODE);
        }
    }

    /** Returns the annotations on the type of a field, or the return type of a method, by type path. */
    Map<String, Annotations> of(Element member) {
        return byMember.getOrDefault(member.getSimpleName() + (member.getKind().isField() ? "" : "()"), Map.of());
    }

    @Override
    public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
        return new FieldVisitor(api) {
            @Override
            public AnnotationVisitor visitTypeAnnotation(int target, TypePath path, String type, boolean visible) {
                return add(name, path, type);
            }
        };
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        return new MethodVisitor(api) {
            @Override
            public @Nullable AnnotationVisitor visitTypeAnnotation(
                    int target, TypePath path, String type, boolean visible) {
                boolean onResult = new TypeReference(target).getSort() == TypeReference.METHOD_RETURN;
                return onResult && (access & Opcodes.ACC_BRIDGE) == 0 ? add(name + "()", path, type) : null;
            }
        };
    }

    private AnnotationVisitor add(String member, @Nullable TypePath path, String descriptor) {
        Map<String, Object> values = new HashMap<>();
        Annotations annotation =
                new Annotations(Map.of(id(Type.getType(descriptor)).canonicalName(), values));
        byMember.computeIfAbsent(member, key -> new HashMap<>())
                .merge(path == null ? "" : path.toString(), annotation, Annotations::plus);
        return new AnnotationVisitor(api) {
            @Override
            public void visit(String name, Object value) {
                values.put(name, value instanceof Type type ? id(type) : value);
            }

            @Override
            public void visitEnum(String name, String type, String constant) {
                values.put(name, constant);
            }
        };
    }

    private static ClassId id(Type type) {
        String name = type.getClassName();
        int dot = name.lastIndexOf('.');
        return new ClassId(
                name.substring(0, Math.max(dot, 0)),
                List.of(name.substring(dot + 1).split("\\$")));
    }
}
