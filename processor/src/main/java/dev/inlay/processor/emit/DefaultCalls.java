package dev.inlay.processor.emit;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.V17;

import com.palantir.javapoet.CodeBlock;
import dev.inlay.annotations.Generated;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.plan.RecordPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Collects the calls of Kotlin constructors that leave arguments to their defaults. Which arguments depends on the
 * file, and source code would need a call for each subset. Kotlin compiles all of them to one synthetic constructor
 * that also takes a bit for each omitted argument. Neither language can name that, so this class is written as bytecode.
 */
final class DefaultCalls {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type MARKER = Type.getObjectType("kotlin/jvm/internal/DefaultConstructorMarker");

    /** A value class, and the type in which a constructor takes it. */
    private record Unboxing(Type box, Type content) {
        String descriptor() {
            return Type.getMethodDescriptor(content, OBJECT);
        }
    }

    private final ClassId id;
    private final Map<RecordPlan, String> constructors = new LinkedHashMap<>();
    private final Map<Unboxing, String> unboxers = new LinkedHashMap<>();

    DefaultCalls(ClassId id) {
        this.id = id;
    }

    /** The number of ints that hold a bit for each parameter. */
    static int maskCount(RecordPlan record) {
        return (record.inputs().size() + Integer.SIZE - 1) / Integer.SIZE;
    }

    /** Returns a method that takes the {@linkplain RecordPlan#passed passed} arguments, and then the masks. */
    CodeBlock constructor(RecordPlan record, String recordName) {
        constructors.put(record, "new" + recordName);
        return CodeBlock.of("$T.$N", Code.name(id), constructors.get(record));
    }

    Optional<GeneratedFile> file(String tool) {
        if (constructors.isEmpty()) {
            return Optional.empty();
        }
        ClassWriter file = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        file.visit(V17, ACC_FINAL | ACC_SUPER, type(id).getInternalName(), null, OBJECT.getInternalName(), null);
        AnnotationVisitor generated = file.visitAnnotation(Type.getDescriptor(Generated.class), false);
        generated.visit("value", tool);
        generated.visitEnd();
        constructors.forEach((record, name) -> addConstructor(file, record, name));
        unboxers.forEach((unboxing, name) -> addUnboxer(file, unboxing, name));
        file.visitEnd();
        return Optional.of(new GeneratedFile(id, "class", file.toByteArray()));
    }

    private void addConstructor(ClassWriter file, RecordPlan record, String name) {
        List<Type> masks = Collections.nCopies(maskCount(record), Type.INT_TYPE);
        List<Type> taken = new ArrayList<>();
        record.passed().forEach(parameter -> taken.add(crossing(parameter)));
        taken.addAll(masks);
        MethodVisitor code = file.visitMethod(ACC_STATIC, name, descriptor(OBJECT, taken), null, null);
        String owner = type(record.declaration().id()).getInternalName();
        code.visitCode();
        code.visitTypeInsn(Opcodes.NEW, owner);
        code.visitInsn(Opcodes.DUP);
        List<Type> given = new ArrayList<>();
        int local = 0;
        for (Input parameter : record.inputs()) {
            Type declared = Type.getType(parameter.descriptor());
            given.add(declared);
            if (record.isLeftToDefault(parameter)) {
                code.visitInsn(zero(declared));
            } else {
                code.visitVarInsn(crossing(parameter).getOpcode(ILOAD), local);
                local += crossing(parameter).getSize();
                convert(code, parameter, declared);
            }
        }
        for (int mask = 0; mask < masks.size(); mask++) {
            code.visitVarInsn(ILOAD, local + mask);
        }
        code.visitInsn(Opcodes.ACONST_NULL);
        given.addAll(masks);
        given.add(MARKER);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, owner, "<init>", descriptor(Type.VOID_TYPE, given), false);
        end(code, OBJECT);
    }

    private void convert(MethodVisitor code, Input parameter, Type declared) {
        if (parameter.isUnboxedValueClass()) {
            Unboxing unboxing = new Unboxing(type(parameter.type().name()), declared);
            unboxers.putIfAbsent(unboxing, "unbox" + unboxers.size());
            code.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    type(id).getInternalName(),
                    unboxers.get(unboxing),
                    unboxing.descriptor(),
                    false);
        } else if (isReference(declared)) {
            code.visitTypeInsn(Opcodes.CHECKCAST, declared.getInternalName());
        }
    }

    /** An omitted argument comes as null, and goes on as zero. */
    private static void addUnboxer(ClassWriter file, Unboxing unboxing, String name) {
        MethodVisitor code = file.visitMethod(ACC_PRIVATE | ACC_STATIC, name, unboxing.descriptor(), null, null);
        String box = unboxing.box().getInternalName();
        Type content = unboxing.content();
        Label present = new Label();
        code.visitCode();
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitJumpInsn(Opcodes.IFNONNULL, present);
        code.visitInsn(zero(content));
        code.visitInsn(content.getOpcode(Opcodes.IRETURN));
        code.visitLabel(present);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitTypeInsn(Opcodes.CHECKCAST, box);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, box, "unbox-impl", Type.getMethodDescriptor(content), false);
        end(code, content);
    }

    private static void end(MethodVisitor code, Type result) {
        code.visitInsn(result.getOpcode(Opcodes.IRETURN));
        code.visitMaxs(0, 0);
        code.visitEnd();
    }

    /** References and value classes cross as {@code Object}, and primitives as themselves. */
    private static Type crossing(Input parameter) {
        Type declared = Type.getType(parameter.descriptor());
        return parameter.isValueClass() || isReference(declared) ? OBJECT : declared;
    }

    private static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }

    private static int zero(Type type) {
        return switch (type.getSort()) {
            case Type.OBJECT, Type.ARRAY -> Opcodes.ACONST_NULL;
            case Type.LONG -> Opcodes.LCONST_0;
            case Type.FLOAT -> Opcodes.FCONST_0;
            case Type.DOUBLE -> Opcodes.DCONST_0;
            default -> Opcodes.ICONST_0;
        };
    }

    private static String descriptor(Type result, List<Type> parameters) {
        return Type.getMethodDescriptor(result, parameters.toArray(Type[]::new));
    }

    private static Type type(ClassId id) {
        String folder = id.packageName().isEmpty() ? "" : id.packageName().replace('.', '/') + "/";
        return Type.getObjectType(folder + String.join("$", id.simpleNames()));
    }
}
