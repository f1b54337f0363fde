package dev.inlay.kotlin

import dev.inlay.OutputFile
import dev.inlay.record.RecordBinding
import dev.inlay.record.RecordWriter
import dev.inlay.writer.DatasetWriter
import dev.inlay.writer.WriterConfig
import dev.inlay.writer.WrittenFile
import java.nio.file.Path
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.cancellable
import kotlinx.coroutines.withContext

/** Writes a file of the records that a block gives, or no file if it throws or the coroutine is cancelled. */
public suspend fun <T : Any> RecordBinding<T>.write(
    file: OutputFile,
    config: WriterConfig = WriterConfig.defaults(),
    block: suspend RecordWriter<T>.() -> Unit,
): Unit = allOrNothing({ writer(file, config) }, block, { commit() }, { abort() })

/** Writes a file of the records that a block gives, or no file if it throws or the coroutine is cancelled. */
public suspend fun <T : Any> RecordBinding<T>.write(
    path: Path,
    config: WriterConfig = WriterConfig.defaults(),
    block: suspend RecordWriter<T>.() -> Unit,
): Unit = write(OutputFile.of(path), config, block)

/** Writes a dataset of the rows that a block gives, or nothing if it throws or the coroutine is cancelled. */
public suspend fun <T : Any> DatasetWriter.Builder<T>.write(
    block: suspend DatasetWriter<T>.() -> Unit,
): List<WrittenFile> = allOrNothing({ open() }, block, { commit() }, { abort() })

/** Writes a file of all that a flow emits, or no file if it fails or the coroutine is cancelled. */
public suspend fun <T : Any> RecordBinding<T>.writeAll(
    file: OutputFile,
    records: Flow<T>,
    config: WriterConfig = WriterConfig.defaults(),
): Unit = write(file, config) { records.cancellable().collect { write(it) } }

/** Writes a file of all that a flow emits, or no file if it fails or the coroutine is cancelled. */
public suspend fun <T : Any> RecordBinding<T>.writeAll(
    path: Path,
    records: Flow<T>,
    config: WriterConfig = WriterConfig.defaults(),
): Unit = writeAll(OutputFile.of(path), records, config)

/** Writes a dataset of all that a flow emits, or nothing if it fails or the coroutine is cancelled. */
public suspend fun <T : Any> DatasetWriter.Builder<T>.writeAll(records: Flow<T>): List<WrittenFile> =
    write { records.cancellable().collect { write(it) } }

/** Writes a file of a whole sequence, or no file if it fails. */
public fun <T : Any> RecordBinding<T>.writeAll(
    file: OutputFile,
    records: Sequence<T>,
    config: WriterConfig = WriterConfig.defaults(),
) {
    val writer = writer(file, config)
    try {
        records.forEach(writer::write)
        writer.commit()
    } finally {
        writer.abort()
    }
}

/** Writes a file of a whole sequence, or no file if it fails. */
public fun <T : Any> RecordBinding<T>.writeAll(
    path: Path,
    records: Sequence<T>,
    config: WriterConfig = WriterConfig.defaults(),
): Unit = writeAll(OutputFile.of(path), records, config)

/** Writes a dataset of a whole sequence, or nothing if it fails. */
public fun <T : Any> DatasetWriter.Builder<T>.writeAll(records: Sequence<T>): List<WrittenFile> =
    writeAll(records.asIterable())

private suspend fun <W : Any, R> allOrNothing(
    open: () -> W,
    block: suspend W.() -> Unit,
    commit: W.() -> R,
    abort: W.() -> Unit,
): R {
    var writer: W? = null
    try {
        // This throws if the coroutine was cancelled, even if the block took no notice.
        val filled = withContext(Dispatchers.IO) { open().also { writer = it }.apply { block() } }
        return uncancelled { filled.commit() }
    } finally {
        uncancelled { writer?.abort() }
    }
}

/** Runs blocking code and returns its outcome, which a single `withContext` would drop if cancelled meanwhile. */
internal suspend fun <R> uncancelled(action: () -> R): R =
    withContext(NonCancellable) { withContext(Dispatchers.IO) { action() } }
