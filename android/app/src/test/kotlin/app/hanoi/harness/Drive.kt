package app.hanoi.harness

import android.content.ContentProvider
import android.content.ContentValues
import android.database.MatrixCursor
import android.net.Uri
import android.os.Bundle
import android.os.ParcelFileDescriptor
import android.provider.DocumentsContract
import android.provider.DocumentsContract.Document.MIME_TYPE_DIR
import android.provider.OpenableColumns
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import java.io.File
import java.io.FileNotFoundException
import java.io.IOException
import java.io.InputStream
import java.io.SequenceInputStream

/** Where pickers find files. Like Google Drive it refuses the mode "wt", and like Android 10 its "w" cuts nothing. */
class Drive : ContentProvider() {
    var offline = false

    fun address(file: File): Uri = Uri.Builder().scheme("content").authority(AUTHORITY).path(file.path).build()

    /** Reading it now fails after this many bytes. */
    fun breakOff(file: File, after: Int) {
        val failing = object : InputStream() {
            override fun read() = throw IOException("The connection was lost")
        }
        shadowOf(RuntimeEnvironment.getApplication().contentResolver)
            .registerInputStream(address(file), SequenceInputStream(file.readBytes().inputStream(0, after), failing))
    }

    override fun openFile(uri: Uri, mode: String): ParcelFileDescriptor = when {
        offline -> throw FileNotFoundException("There is no connection")
        mode == "r" -> ParcelFileDescriptor.open(uri.file, ParcelFileDescriptor.MODE_READ_ONLY)
        mode == "w" -> ParcelFileDescriptor.open(uri.file, ParcelFileDescriptor.MODE_WRITE_ONLY)
        else -> throw FileNotFoundException("Unsupported mode: $mode")
    }

    override fun query(uri: Uri, columns: Array<String>?, where: String?, values: Array<String>?, order: String?) =
        MatrixCursor(columns).apply {
            newRow().add(OpenableColumns.DISPLAY_NAME, uri.file.name).add(OpenableColumns.SIZE, uri.file.length())
        }

    @Suppress("DEPRECATION")
    override fun call(method: String, argument: String?, extras: Bundle?) = Bundle().also { answer ->
        val document = extras!!.getParcelable<Uri>("uri")!!
        if (method == "android:deleteDocument") return@also check(document.file.deleteRecursively())
        check(method == "android:createDocument")
        // Like Android's own provider, it numbers a name that is taken.
        val name = extras.getString(OpenableColumns.DISPLAY_NAME)!!
        val names = generateSequence(1, Int::inc).map { document.file.resolve("$name ($it)") }
        val made = (sequenceOf(document.file.resolve(name)) + names).first { !it.exists() }
        check(if (extras.getString("mime_type") == MIME_TYPE_DIR) made.mkdir() else made.createNewFile())
        answer.putParcelable("uri", DocumentsContract.buildDocumentUriUsingTree(document, made.path))
    }

    override fun onCreate() = true

    override fun getType(uri: Uri) = null

    override fun insert(uri: Uri, values: ContentValues?) = throw UnsupportedOperationException()

    override fun update(uri: Uri, values: ContentValues?, where: String?, more: Array<String>?) =
        throw UnsupportedOperationException()

    override fun delete(uri: Uri, where: String?, values: Array<String>?) = throw UnsupportedOperationException()

    private val Uri.file get() = File(if (DocumentsContract.isTreeUri(this)) lastPathSegment!! else path!!)

    companion object {
        const val AUTHORITY = "test.drive"
    }
}
