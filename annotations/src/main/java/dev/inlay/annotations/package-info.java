/**
 * The annotations that map a Java record or a Kotlin class to Parquet. Start with {@link
 * dev.inlay.annotations.ParquetRecord}.
 *
 * <p>An annotation that describes a value, such as {@link dev.inlay.annotations.Decimal}, may stand on a component or on
 * any type inside it. On a collection, an array, an {@code Optional} or a map, it describes the elements or the map's
 * values.
 */
package dev.inlay.annotations;
