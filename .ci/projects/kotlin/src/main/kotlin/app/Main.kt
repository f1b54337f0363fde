package app

import dev.inlay.annotations.ParquetRecord
import java.nio.file.Path

@ParquetRecord(reads = ["schemas/old.schema"], writes = "schemas/current.schema")
data class Visit(val id: Long)

@JvmInline value class Points(val count: Long)

@ParquetRecord
data class LaterVisit(val id: Long, val next: Long = id + 1, val points: Points = Points(next + 1))

fun main() {
    val file = Path.of("visits.parquet")
    VisitWriter.writeAll(file, listOf(Visit(7)))
    val visit = LaterVisitReader.readAll(file).single()
    println("old file: ${visit.id} ${visit.next} ${visit.points.count}")
}
