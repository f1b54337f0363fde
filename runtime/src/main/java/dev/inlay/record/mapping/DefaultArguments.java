package dev.inlay.record.mapping;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Calls a Kotlin constructor with some arguments left to their defaults. Which ones depends on the file, so neither
 * language can spell the call. Kotlin compiles it to a synthetic constructor that also takes a bit for each omitted
 * argument. That is looked up only when a file lacks a column.
 */
public final class DefaultArguments {
    private static final String MARKER = "Lkotlin/jvm/internal/DefaultConstructorMarker;";

    /** The synthetic constructor, taking an array, and an array for it with a zero in every place. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Target(MethodType type, MethodHandle constructor, Object[] zeros) {}

    private final MethodHandles.Lookup lookup;
    private final Class<?> owner;
    private final String parameters;
    private final int[] unboxed;
    private final Map<Class<?>, MethodHandle> unboxers = new ConcurrentHashMap<>();
    private volatile @Nullable Target target;

    /**
     * Describes a primary constructor.
     *
     * @param parameters the JVM descriptors of its parameters, run together
     * @param unboxed the indexes of the parameters that take a value class as what it wraps
     */
    public DefaultArguments(MethodHandles.Lookup lookup, Class<?> owner, String parameters, int... unboxed) {
        this.lookup = lookup;
        this.owner = owner;
        this.parameters = parameters;
        this.unboxed = unboxed.clone();
    }

    /** Returns a new instance. An omitted argument is not looked at. */
    public Object construct(boolean[] omitted, @Nullable Object[] arguments) {
        try {
            Target call = target(arguments.length);
            @Nullable Object[] all = call.zeros().clone();
            for (int i = 0; i < arguments.length; i++) {
                if (omitted[i]) {
                    int mask = arguments.length + i / Integer.SIZE;
                    all[mask] = (Integer) Objects.requireNonNull(all[mask]) | 1 << (i % Integer.SIZE);
                } else {
                    all[i] = arguments[i];
                }
            }
            for (int i : unboxed) {
                Object box = arguments[i];
                if (!omitted[i] && box != null) {
                    all[i] = unboxer(box.getClass(), call.type().parameterType(i))
                            .invoke(box);
                }
            }
            return call.constructor().invokeExact(all);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable checked) {
            throw new UndeclaredThrowableException(checked, checked.toString());
        }
    }

    private Target target(int count) throws ReflectiveOperationException {
        Target known = target;
        if (known == null) {
            String masks = "I".repeat((count + Integer.SIZE - 1) / Integer.SIZE);
            MethodType type = MethodType.fromMethodDescriptorString(
                    "(" + parameters + masks + MARKER + ")V", owner.getClassLoader());
            MethodHandle constructor = lookup.findConstructor(owner, type)
                    .asType(type.generic())
                    .asSpreader(Object[].class, type.parameterCount());
            Object[] zeros = new Object[type.parameterCount()];
            Arrays.setAll(zeros, i -> Array.get(Array.newInstance(type.parameterType(i), 1), 0));
            known = new Target(type, constructor, zeros);
            target = known;
        }
        return known;
    }

    private MethodHandle unboxer(Class<?> valueClass, Class<?> wrapped) throws ReflectiveOperationException {
        MethodHandle unboxer = unboxers.get(valueClass);
        if (unboxer == null) {
            unboxer = lookup.findVirtual(valueClass, "unbox-impl", MethodType.methodType(wrapped));
            unboxers.put(valueClass, unboxer);
        }
        return unboxer;
    }
}
