package dev.inlay.processor.plan;

import dev.inlay.annotations.Ignore;
import dev.inlay.contract.Mapping;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a record is stored, with its type arguments and settings. Equal uses share one instance. */
public final class RecordPlan {
    private final Declaration declaration;
    private final TypeRef type;
    private final List<Property> parameters;
    private final List<ColumnPlan> columns;
    private @Nullable Mapping mapping;

    RecordPlan(Declaration declaration, TypeRef type, List<Property> parameters, List<ColumnPlan> columns) {
        this.declaration = declaration;
        this.type = type;
        this.parameters = parameters;
        this.columns = columns;
    }

    public Declaration declaration() {
        return declaration;
    }

    public TypeRef type() {
        return type;
    }

    /** The constructor's parameters, the ignored ones included. */
    public List<Property> parameters() {
        return parameters;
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

    /** Returns the index of a parameter's column, or -1 if it is ignored. */
    public int columnOf(Property parameter) {
        return columns.stream().map(column -> column.property().name()).toList().indexOf(parameter.name());
    }

    /** What the generated code will tell the runtime. */
    public Mapping mapping() {
        if (mapping == null) {
            mapping = LiveMapping.of(this);
        }
        return mapping;
    }
}
