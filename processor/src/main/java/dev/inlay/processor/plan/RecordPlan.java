package dev.inlay.processor.plan;

import dev.inlay.annotations.Ignore;
import dev.inlay.contract.Mapping;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a record is stored, with its type arguments and settings. Equal uses share one instance. */
public final class RecordPlan {
    private final Declaration declaration;
    private final TypeRef type;

    private final List<ColumnPlan> columns;
    private final List<VariantPlan> variants;
    private @Nullable Mapping mapping;

    RecordPlan(Declaration declaration, TypeRef type, List<ColumnPlan> columns) {
        this(declaration, type, columns, List.of());
    }

    RecordPlan(Declaration declaration, TypeRef type, List<ColumnPlan> columns, List<VariantPlan> variants) {
        this.variants = variants;
        this.declaration = declaration;
        this.type = type;

        this.columns = columns;
    }

    public Declaration declaration() {
        return declaration;
    }

    public TypeRef type() {
        return type;
    }

    public boolean isSealed() {
        return !variants.isEmpty();
    }

    /** Of a sealed type, whose columns are then the type column and those of its variants. */
    public List<VariantPlan> variants() {
        return variants;
    }

    /** What an instance is made from, the ignored properties included. */
    public List<Input> inputs() {
        return declaration.construction().inputs();
    }

    /** Whether an input has no column, and so takes its default. */
    public boolean isLeftToDefault(Input input) {
        return input.hasDefault() && columnOf(input) < 0;
    }

    /** The inputs that are given a value. */
    public List<Input> passed() {
        return inputs().stream().filter(input -> !isLeftToDefault(input)).toList();
    }

    public List<ColumnPlan> columns() {
        return columns;
    }

    /** The values outside the constructor that must come out the same when an instance is read. */
    public List<Property> derived() {
        return declaration.properties().stream()
                .filter(property -> property.kind() == Property.Kind.DERIVED)
                .filter(property -> !property.type().annotations().has(Ignore.class))
                .filter(property -> ForeignRules.hiding(declaration, property).isEmpty())
                .toList();
    }

    /** Returns the index of an input's column, or -1 if it is ignored. */
    public int columnOf(Input input) {
        return columns.stream().map(column -> column.property().name()).toList().indexOf(input.name());
    }

    /** What the generated code will tell the runtime. */
    public Mapping mapping() {
        if (mapping == null) {
            mapping = LiveMapping.of(this);
        }
        return mapping;
    }
}
