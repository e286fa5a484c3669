package app.hanoi

import android.os.ParcelFileDescriptor
import android.print.PageRange
import android.print.PrintAttributes
import android.print.PrintDocumentAdapter
import android.print.PrintJob
import android.print.PrintManager
import app.hanoi.harness.Device
import app.hanoi.harness.tap
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import java.util.concurrent.CompletableFuture
import java.util.concurrent.TimeUnit

@RunWith(RobolectricTestRunner::class)
@Config(sdk = [26, 36], shadows = [PrintDialog::class])
class PrintTest {
    @get:Rule val device = Device()

    @Test
    fun thePrintDialogIsGivenTheWholePdf() = device {
        listOf("More", "Classroom", "New class", "Get the code", "Worksheet", "Print").forEach(::tap)
        val (name, document) = checkNotNull(PrintDialog.job)
        assertEquals("hanoi-worksheet.pdf", name)

        val spooled = application.cacheDir.resolve("spooled").apply { createNewFile() }
        val outcome = CompletableFuture<Array<out PageRange>?>()
        val callback = object : PrintDocumentAdapter.WriteResultCallback() {
            override fun onWriteFinished(pages: Array<out PageRange>?) {
                outcome.complete(pages)
            }
        }
        ParcelFileDescriptor.open(spooled, ParcelFileDescriptor.MODE_READ_WRITE).use {
            document.onWrite(arrayOf(PageRange(0, 0)), it, null, callback)
            assertEquals(listOf(PageRange.ALL_PAGES), outcome.get(10, TimeUnit.SECONDS)?.toList())
        }
        assertTrue(spooled.readText().run { startsWith("%PDF") && trimEnd().endsWith("%%EOF") })
    }
}

/** Keeps what it is asked to print. */
@Implements(PrintManager::class)
class PrintDialog {
    @Implementation
    fun print(name: String, document: PrintDocumentAdapter, @Suppress("unused") paper: PrintAttributes?): PrintJob? {
        job = name to document
        return null
    }

    companion object {
        var job: Pair<String, PrintDocumentAdapter>? = null
    }
}
