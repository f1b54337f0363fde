package dev.inlay.kotlin

import dev.inlay.record.RecordQuery
import dev.inlay.record.RecordReader
import java.io.Closeable
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.withContext

/** Enough records to pay for a change of thread. */
private const val RUN = 256

/**
 * Returns the records as a cold flow. Each collection opens a reader, waits for it on [Dispatchers.IO], and closes it
 * however the collection ends. A failure comes after all the records before it.
 */
public fun <T : Any> RecordQuery<T, *>.asFlow(): Flow<T> = flow {
    var opened: Closeable? = null
    try {
        val reader = withContext(Dispatchers.IO) { open().also { opened = it } }
        do {
            val run = ArrayList<T>(RUN)
            val hasMore = withContext(Dispatchers.IO) { runCatching { reader.fill(run) } }
            for (record in run) emit(record)
        } while (hasMore.getOrThrow())
    } finally {
        uncancelled { opened?.close() }
    }
}

private fun <T : Any> RecordReader<T>.fill(run: MutableList<T>): Boolean {
    repeat(RUN) { run.add(read() ?: return false) }
    return true
}
