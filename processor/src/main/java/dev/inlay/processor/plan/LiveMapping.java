package dev.inlay.processor.plan;

import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Variant;
import dev.inlay.metadata.LogicalType;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the calls of a {@link MappingDescription}, with stand-ins for the classes that are not compiled yet. */
final class LiveMapping implements MappingDescription.Target<Object> {
    private static final MappingDescription<Object> DESCRIPTION = new MappingDescription<>(new LiveMapping());

    private LiveMapping() {}

    static Mapping of(RecordPlan record) {
        return (Mapping) DESCRIPTION.of(record);
    }

    static Mapping of(Value value) {
        return (Mapping) DESCRIPTION.of(value);
    }

    @Override
    public Object literal(Object value) {
        return value;
    }

    @Override
    public Object callStatic(Class<?> owner, String method, List<Object> arguments) {
        return invoke(owner, null, method, arguments);
    }

    @Override
    public Object call(Object receiver, String method, List<Object> arguments) {
        return invoke(receiver.getClass(), receiver, method, arguments);
    }

    @Override
    public Object define(RecordPlan record, List<Object> components) {
        return Mapping.record(
                record.type().name().simpleName(),
                (batch, records) -> {},
                components.stream().map(Component.class::cast).toArray(Component[]::new));
    }

    @Override
    public Object defineSealed(RecordPlan sealed, Object typeColumn, List<Object> variants) {
        return Mapping.sealed(
                sealed.type().name().simpleName(),
                (Component) typeColumn,
                variants.stream().map(Variant.class::cast).toArray(Variant[]::new));
    }

    @Override
    public Object reference(RecordPlan record) {
        return record.mapping();
    }

    /** The fallback is left out, so that a misspelt {@code @IfMissing} literal cannot pass as it. */
    @Override
    public Object enumeration(Value value, ValueShape.Enumeration shape, Object logicalType) {
        return Mapping.enumeration((LogicalType) logicalType, shape.constants(), shape.constants(), null);
    }

    @Override
    public IntFunction<Object[]> newArray(Value array) {
        return Object[]::new;
    }

    @Override
    public Function<Object, Object> wrap(Value wrapper) {
        return Function.identity();
    }

    @Override
    public Object inPlaceOfNull(Value wrapper) {
        return Optional.empty();
    }

    private static Object invoke(Class<?> owner, @Nullable Object receiver, String name, List<Object> arguments) {
        try {
            for (Method method : owner.getMethods()) {
                if (method.getName().equals(name) && accepts(method, arguments)) {
                    return method.invoke(receiver, arguments.toArray());
                }
            }
            throw new NoSuchMethodException(name);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot call " + owner.getSimpleName() + "." + name + arguments, e);
        }
    }

    private static boolean accepts(Method method, List<Object> arguments) {
        MethodType boxed =
                MethodType.methodType(void.class, method.getParameterTypes()).wrap();
        return boxed.parameterCount() == arguments.size()
                && IntStream.range(0, arguments.size())
                        .allMatch(i -> boxed.parameterType(i).isInstance(arguments.get(i)));
    }
}
