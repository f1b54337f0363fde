package dev.inlay.samples.events

import dev.inlay.annotations.Engine
import dev.inlay.annotations.ParquetRecord
import dev.inlay.kotlin.*
import java.nio.file.Files
import java.nio.file.Path
import java.sql.DriverManager
import kotlin.time.Clock
import kotlin.time.Instant
import kotlin.uuid.Uuid
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.runBlocking

@ParquetRecord(readBy = Engine.SPARK)
sealed interface Event {
    data class Viewed(val visit: Uuid, val at: Instant, val page: String) : Event
    data class Bought(val visit: Uuid, val at: Instant, val cents: Long) : Event
    data object Heartbeat : Event
}

fun events(): Flow<Event> = flow {
    for (cents in listOf(500L, 1990L, 12000L)) {
        val visit = Uuid.random()
        emit(Event.Viewed(visit, Clock.System.now(), "/shop"))
        delay(1)
        emit(Event.Bought(visit, Clock.System.now(), cents))
    }
    emit(Event.Heartbeat)
}

/** Asks DuckDB for the number of events of each type, and the money that they brought. */
fun summary(path: Path): String = DriverManager.getConnection("jdbc:duckdb:").use { duckDb ->
    val query = duckDb.prepareStatement(
        """
        select string_agg(line, ', ' order by line)
        from (select concat_ws(' ', type, count(*), sum(bought.cents)) as line from read_parquet(?) group by type)
        """,
    )
    query.setString(1, path.toString())
    query.executeQuery().apply { next() }.getString(1)
}

fun main(args: Array<String>): Unit = runBlocking {
    val path = args.firstOrNull()?.let(Path::of) ?: Files.createTempDirectory("inlay").resolve("events.parquet")

    EventSchema.BINDING.write(path) {
        delay(1)
        write(Event.Heartbeat)
    }

    EventSchema.BINDING.writeAll(path, events())

    val large = (EventSchema.bought().cents() gt 1000) or EventSchema.isHeartbeat()
    EventReader.from(path).where(large).asFlow().collect { println(it) }

    println("DuckDB: " + summary(path))
}
