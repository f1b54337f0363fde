package dev.inlay.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.ConverterDeclaration;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.processor.plan.Value;
import dev.inlay.processor.plan.ValueShape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What the classes generated for one record share: the records and converters that it reaches, and their names. */
final class Unit {
    /** The packages and classes that generated expressions start with, beside the user's. A variable would hide one. */
    private static final List<String> OUR_QUALIFIERS = List.of(
            "java",
            "dev",
            "org",
            "ChronoUnit",
            "ComponentOrder",
            "Contract",
            "Double",
            "Float",
            "Float16",
            "LogicalType",
            "Objects",
            "Optional",
            "OptionalDouble",
            "OptionalInt",
            "OptionalLong",
            "OutputFile",
            "RebuiltValues",
            "RoundingMode",
            "String",
            "WriterConfig");

    private final RecordPlan root;
    private final GeneratedNames names;
    private final Bridge bridge;
    private final DefaultCalls defaultCalls;
    private final Set<String> qualifiers = new TreeSet<>(OUR_QUALIFIERS);
    private final NameAllocator recordNames = new NameAllocator();
    private final Map<RecordPlan, String> records = new LinkedHashMap<>();
    private final Map<ConverterDeclaration, String> converters = new LinkedHashMap<>();
    private final NameAllocator nestedClasses;
    private final Functions functions;

    Unit(RecordPlan root, GeneratedNames names) {
        this.root = root;
        this.names = names;
        this.bridge = new Bridge(names.bridge());
        this.defaultCalls = new DefaultCalls(names.defaults());
        names.all().forEach(this::reserve);
        visit(root);
        nestedClasses = newScope();
        nestedClasses.newName("Converters", Unit.class);
        NameAllocator fields = newScope();
        converters.replaceAll((converter, name) -> fields.newName(name));
        for (Map.Entry<RecordPlan, String> record : records.entrySet()) {
            for (String role : List.of("Factory", "Columns")) {
                nestedClasses.newName(record.getValue() + role, List.of(record.getKey(), role));
            }
        }
        functions = new Functions(schema(), nestedClasses, newScope().newName("value"));
    }

    RecordPlan root() {
        return root;
    }

    TypeName rootType() {
        return Code.type(root.type());
    }

    ClassName schema() {
        return Code.name(names.schema());
    }

    ClassName writer() {
        return Code.name(names.writer());
    }

    ClassName reader() {
        return Code.name(names.reader());
    }

    Functions functions() {
        return functions;
    }

    Bridge bridge() {
        return bridge;
    }

    DefaultCalls defaultCalls() {
        return defaultCalls;
    }

    /** Every record, the root first, with a name that no other has. */
    Map<RecordPlan, String> records() {
        return records;
    }

    /** Every converter, with the name of its constant. */
    Map<ConverterDeclaration, String> converters() {
        return converters;
    }

    ClassName factory(RecordPlan record) {
        return schema().nestedClass(nestedClasses.get(List.of(record, "Factory")));
    }

    ClassName columns(RecordPlan record) {
        return schema().nestedClass(nestedClasses.get(List.of(record, "Columns")));
    }

    ClassName converterHolder() {
        return schema().nestedClass(nestedClasses.get(Unit.class));
    }

    CodeBlock converter(ConverterDeclaration converter) {
        return CodeBlock.of("$T.$N", converterHolder(), converters.get(converter));
    }

    /** Returns the code for what a wrapper holds, which is neither null nor an empty optional. */
    CodeBlock unwrap(Value wrapper, CodeBlock value) {
        ValueShape shape = wrapper.shape();
        if (shape instanceof ValueShape.Coded coded) {
            return Code.call(coded.code(), value);
        }
        return switch (shape.kind()) {
            case CONVERTED ->
                shape instanceof ValueShape.Adapted adapted
                        ? Code.call(adapted.adapter().toStored(), value)
                        : CodeBlock.of("$L.toColumn($L)", converter(((ValueShape.Converted) shape).converter()), value);
            case INLINE -> bridge().unwrap((ValueShape.Inline) shape, value);
            case MAYBE -> CodeBlock.of("$L.orElseThrow()", value);
            case LEAF, ENUMERATION, ANNOTATED_GROUP, SEQUENCE, ENTRIES, GROUP ->
                throw new IllegalArgumentException(wrapper.type() + " wraps nothing");
        };
    }

    /** Returns a source of names that hide no package or class that the generated code uses. */
    NameAllocator newScope() {
        NameAllocator scope = new NameAllocator();
        qualifiers.forEach(scope::newName);
        return scope;
    }

    private void visit(RecordPlan record) {
        if (!records.containsKey(record)) {
            records.put(
                    record,
                    recordNames.newName(Code.capitalized(record.type().name().simpleName())));
            reserve(record.type());
            record.columns().forEach(column -> visit(column.value()));
            record.variants().forEach(variant -> visit(variant.value()));
        }
    }

    private void visit(Value value) {
        reserve(value.type());
        ValueShape shape = value.shape();
        if (shape instanceof ValueShape.Converted converted) {
            ClassId id = converted.converter().id();
            converters.put(converted.converter(), Code.constantName(id.simpleName()));
            reserve(id);
        }
        if (shape instanceof ValueShape.Adapted adapted) {
            adapted.adapter().toStored().classes().forEach(this::reserve);
            adapted.adapter().fromStored().classes().forEach(this::reserve);
        }
        if (shape instanceof ValueShape.Group group) {
            visit(group.record());
        } else {
            value.parts().forEach(this::visit);
        }
    }

    private void reserve(TypeRef type) {
        if (type.kind() == TypeRef.Kind.DECLARED) {
            reserve(type.name());
        }
        type.arguments().forEach(this::reserve);
    }

    private void reserve(ClassId id) {
        qualifiers.add(id.canonicalName().replaceFirst("\\..*", ""));
        qualifiers.addAll(id.simpleNames());
    }
}
