package dev.inlay.kotlin

import dev.inlay.filter.ColumnOf
import dev.inlay.filter.FilterPredicate
import dev.inlay.filter.OrderedColumn
import dev.inlay.filter.ValueColumn
import dev.inlay.record.RecordQuery
import dev.inlay.record.RecordReader

/** A filter on the columns of the record [R], which only a query of [R] takes. */
public class Filter<R>(public val predicate: FilterPredicate) {
    /** Matches rows that match this and the other. */
    public infix fun and(other: Filter<R>): Filter<R> = Filter(predicate.and(other.predicate))

    /** Matches rows that match this or the other. */
    public infix fun or(other: Filter<R>): Filter<R> = Filter(predicate.or(other.predicate))

    /** Matches rows that match this and a filter of no particular record, such as the test of a variant. */
    public infix fun and(other: FilterPredicate): Filter<R> = Filter(predicate.and(other))

    /** Matches rows that match this or a filter of no particular record. */
    public infix fun or(other: FilterPredicate): Filter<R> = Filter(predicate.or(other))

    /** Matches rows for which this is false. */
    public operator fun not(): Filter<R> = Filter(predicate.not())

    override fun toString(): String = predicate.toString()
}

/** Matches rows that match this and the other. */
public infix fun <R> FilterPredicate.and(other: Filter<R>): Filter<R> = other and this

/** Matches rows that match this or the other. */
public infix fun <R> FilterPredicate.or(other: Filter<R>): Filter<R> = other or this

/** Keeps the records that match this and any earlier filter. */
public fun <T : Any, R : RecordReader<T>> RecordQuery<T, R>.where(filter: Filter<T>): RecordQuery<T, R> =
    where(filter.predicate)

/** Matches rows in which this field, or a record around it, is null. */
public val <R : Any> ColumnOf<R>.isAbsent: Filter<R> get() = Filter(isNull())

/** Matches rows in which this field has a value. */
public val <R : Any> ColumnOf<R>.isPresent: Filter<R> get() = Filter(isNotNull())

/** Matches rows whose value equals this one. */
public infix fun <R : Any, T : Any, C> C.eq(value: T): Filter<R> where C : ColumnOf<R>, C : ValueColumn<T> =
    Filter(eq(value))

/** Matches rows whose value differs from this one. */
public infix fun <R : Any, T : Any, C> C.notEq(value: T): Filter<R> where C : ColumnOf<R>, C : ValueColumn<T> =
    Filter(notEq(value))

/** Matches rows whose value is less than this one. */
public infix fun <R : Any, T : Any, C> C.lt(value: T): Filter<R> where C : ColumnOf<R>, C : OrderedColumn<T> =
    Filter(lt(value))

/** Matches rows whose value is at most this one. */
public infix fun <R : Any, T : Any, C> C.ltEq(value: T): Filter<R> where C : ColumnOf<R>, C : OrderedColumn<T> =
    Filter(ltEq(value))

/** Matches rows whose value is greater than this one. */
public infix fun <R : Any, T : Any, C> C.gt(value: T): Filter<R> where C : ColumnOf<R>, C : OrderedColumn<T> =
    Filter(gt(value))

/** Matches rows whose value is at least this one. */
public infix fun <R : Any, T : Any, C> C.gtEq(value: T): Filter<R> where C : ColumnOf<R>, C : OrderedColumn<T> =
    Filter(gtEq(value))

/** Matches rows whose value equals one of these. */
public infix fun <R : Any, T : Any, C> C.isIn(values: Collection<T>): Filter<R>
    where C : ColumnOf<R>, C : ValueColumn<T> = Filter(isIn(values))

/** Matches rows whose value lies in a range, both ends included. */
public infix fun <R : Any, T : Comparable<T>, C> C.between(range: ClosedRange<T>): Filter<R>
    where C : ColumnOf<R>, C : OrderedColumn<T> = Filter(between(range.start, range.endInclusive))
