package dev.inlay.samples.orders

import dev.inlay.annotations.Column
import dev.inlay.annotations.Decimal
import dev.inlay.annotations.ParquetRecord
import java.math.BigDecimal
import java.nio.file.Files
import java.nio.file.Path
import java.time.LocalDate

@JvmInline value class OrderId(val value: Long)

enum class Status { OPEN, SHIPPED }

@ParquetRecord
data class Order(
    val id: OrderId,
    @Column(name = "placed_on") val placed: LocalDate,
    @Decimal(precision = 9, scale = 2) val total: BigDecimal,
    val status: Status,
    val address: Address?,
    val notes: List<String?>,
    val checksum: ULong,
    val parcels: UInt = 1u,
)

/** Reads the same files. Its default stands in for the column that they lack. */
@ParquetRecord
data class OrderSummary(val id: OrderId, val currency: String = "EUR")

val orders = listOf(
    Order(OrderId(1), LocalDate.of(2031, 3, 4), BigDecimal("19.90"), Status.SHIPPED, Address("Oslo", "0150"),
        listOf("fragile", null), ULong.MAX_VALUE, UInt.MAX_VALUE),
    Order(OrderId(2), LocalDate.of(2031, 3, 5), BigDecimal("5.00"), Status.OPEN, null, emptyList(), 7u),
)

fun main(args: Array<String>) {
    val path = args.firstOrNull()?.let(Path::of) ?: Files.createTempDirectory("inlay").resolve("orders.parquet")

    OrderWriter.writeTo(path) { writer ->
        for (order in orders) writer.write(order)
    }
    check(OrderReader.readAll(path) == orders)
    println(OrderSchema.FILE_SCHEMA)

    OrderReader.open(path).use { reader ->
        println("Total: " + reader.asSequence().sumOf { it.total })
    }

    val shippedToOslo = OrderSchema.status().isIn(Status.SHIPPED).and(OrderSchema.address().city().eq("Oslo"))
    OrderReader.from(path).where(shippedToOslo).open().use { reader ->
        for (order in reader) println("Shipped to Oslo: ${order.id}")
    }

    println(OrderSummaryReader.readAll(path))
}
