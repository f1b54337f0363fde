package dev.inlay.annotations;

/**
 * Maps a type of yours to one that Inlay stores. Ask for it with {@link Convert} or {@link ParquetRecord#converters}.
 *
 * <p>A converter is a class with a constructor that takes nothing or a {@code Class<T>}, or a Kotlin {@code object}. One instance serves
 * many threads. It is never given null. Annotations on {@link #toColumn}, such as {@link Decimal}, describe the stored
 * value.
 *
 * @param <T> the type in the record
 * @param <S> the type that is stored: any that a component may have
 */
public interface Converter<T, S> {
    /** Returns what to write for a value. */
    S toColumn(T value);

    /** Returns the value for what was read. */
    T fromColumn(S stored);
}
