package app.hanoi.effects

import android.app.Activity
import android.os.Bundle
import android.os.CancellationSignal
import android.os.ParcelFileDescriptor
import android.print.PageRange
import android.print.PrintAttributes
import android.print.PrintDocumentAdapter
import android.print.PrintDocumentInfo
import android.print.PrintManager
import androidx.core.content.getSystemService
import java.io.File
import java.io.FileOutputStream
import java.io.IOException
import kotlin.concurrent.thread

/** Opens the system's print dialog, which only an activity may do. */
fun Activity.print(pdf: File) {
    checkNotNull(getSystemService<PrintManager>()).print(pdf.name, FinishedPdf(pdf), null)
}

/** The dialog fits its pages to the paper, and picks out any range. */
class FinishedPdf(private val pdf: File) : PrintDocumentAdapter() {
    override fun onLayout(
        before: PrintAttributes?,
        after: PrintAttributes?,
        signal: CancellationSignal?,
        callback: LayoutResultCallback,
        extras: Bundle?,
    ) {
        callback.onLayoutFinished(PrintDocumentInfo.Builder(pdf.name).build(), false)
    }

    override fun onWrite(
        pages: Array<out PageRange>?,
        destination: ParcelFileDescriptor,
        signal: CancellationSignal?,
        callback: WriteResultCallback,
    ) {
        // The destination is a pipe, so a write may wait for its reader.
        thread {
            try {
                pdf.inputStream().use { it.copyTo(FileOutputStream(destination.fileDescriptor)) }
                callback.onWriteFinished(arrayOf(PageRange.ALL_PAGES))
            } catch (failure: IOException) {
                callback.onWriteFailed(failure.localizedMessage)
            }
        }
    }
}
