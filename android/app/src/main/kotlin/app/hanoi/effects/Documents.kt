package app.hanoi.effects

import android.content.Context
import android.net.Uri
import android.os.ParcelFileDescriptor.AutoCloseOutputStream
import android.provider.DocumentsContract
import android.provider.OpenableColumns
import uniffi.hanoi_core.Input
import uniffi.hanoi_core.OutgoingFile
import uniffi.hanoi_core.PickedFile
import java.io.File
import java.io.FileNotFoundException
import java.io.InputStream

/** Copies to and from the places that the user picks. Slow: call it off the UI thread. */
class Documents(private val context: Context) {
    private val resolver = context.contentResolver

    /** Copies at most `limit` bytes in all into the cache. If it fails, no part of any copy is left. */
    fun read(sources: List<Uri>, limit: Long): Input.Picked {
        val folder = File(context.cacheDir, "incoming").apply { mkdirs() }
        val copies = mutableListOf<File>()
        var left = limit
        return runCatching {
            val files = sources.map { source ->
                val name = column(source, OpenableColumns.DISPLAY_NAME) ?: source.lastPathSegment.orEmpty()
                val copy = File.createTempFile("picked", null, folder).also(copies::add)
                (resolver.openInputStream(source) ?: throw FileNotFoundException(name)).use {
                    left -=
                        it.copy(copy, left)
                }
                PickedFile(copy.path, name)
            }
            Input.Picked(files)
        }.onFailure { copies.forEach(File::delete) }.getOrThrow()
    }

    /** If it fails, the empty file that the picker made is removed. One that the user had before is not. */
    fun write(source: File, target: Uri) {
        val isNew = runCatching { column(target, OpenableColumns.SIZE) }.getOrNull() == "0"
        runCatching {
            source.inputStream().use { input ->
                // Some providers refuse "wt", and since Android 10 "w" may leave the end of a longer file.
                val file = resolver.openFileDescriptor(target, "w") ?: throw FileNotFoundException(source.name)
                AutoCloseOutputStream(file).use { output ->
                    val length = input.copyTo(output)
                    if (file.statSize > length) output.channel.truncate(length)
                }
            }
        }.onFailure { if (isNew) runCatching { DocumentsContract.deleteDocument(resolver, target) } }.getOrThrow()
    }

    /** Writes them into a new folder inside `tree`. If any fails, the folder is removed. */
    fun writeAll(files: List<OutgoingFile>, tree: Uri, name: String) {
        val parent = DocumentsContract.buildDocumentUriUsingTree(tree, DocumentsContract.getTreeDocumentId(tree))
        val folder = create(parent, DocumentsContract.Document.MIME_TYPE_DIR, name)
        runCatching {
            for (file in files) File(file.path).let { write(it, create(folder, file.mime, it.name)) }
        }.onFailure { runCatching { DocumentsContract.deleteDocument(resolver, folder) } }.getOrThrow()
    }

    private fun create(parent: Uri, mime: String, name: String): Uri =
        DocumentsContract.createDocument(resolver, parent, mime, name) ?: throw FileNotFoundException(name)

    private fun column(document: Uri, name: String): String? =
        resolver.query(document, arrayOf(name), null, null, null)?.use {
            if (it.moveToFirst()) it.getString(0) else null
        }
}

/** Returns how many bytes it copied. */
private fun InputStream.copy(file: File, limit: Long): Long = file.outputStream().use { output ->
    val buffer = ByteArray(64 shl 10)
    var left = limit
    while (left > 0) {
        val count = read(buffer, 0, minOf(left, buffer.size.toLong()).toInt())
        if (count < 0) break
        output.write(buffer, 0, count)
        left -= count
    }
    limit - left
}
