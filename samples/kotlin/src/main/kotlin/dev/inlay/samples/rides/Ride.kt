package dev.inlay.samples.rides

import dev.inlay.annotations.ParquetRecord
import dev.inlay.annotations.TimePrecision
import java.time.Instant

/** A flat data class. The benchmark measures it beside the same Java record. */
@ParquetRecord(timeUnit = TimePrecision.MICROS)
data class Ride(
    val vendor: Int,
    val pickup: Instant,
    val dropoff: Instant,
    val passengers: Int?,
    val distance: Double,
    val rateCode: Long?,
    val pickupZone: Int,
    val dropoffZone: Int,
    val stored: Boolean,
    val fare: Double,
    val tip: Double,
    val tolls: Double?,
    val surcharge: Double?,
    val total: Double,
)
