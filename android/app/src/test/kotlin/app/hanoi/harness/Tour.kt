package app.hanoi.harness

import android.content.Intent
import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.net.Uri
import android.view.ViewConfiguration
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.lerp
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.core.content.IntentCompat
import androidx.core.graphics.applyCanvas
import androidx.core.graphics.createBitmap
import com.google.zxing.BinaryBitmap
import com.google.zxing.DecodeHintType
import com.google.zxing.RGBLuminanceSource
import com.google.zxing.common.HybridBinarizer
import com.google.zxing.qrcode.QRCodeReader
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import java.io.File

val workspace = File(System.getProperty("hanoi.workspace")!!)

/** Plays a script of the kind that docs/building.md describes. With a `pictures` folder, shots are kept. */
class Tour(private val device: Device, private val pictures: File? = null) {
    private val faults = mutableListOf<String>()

    fun play(script: File) {
        device.skipsTutorial = false
        for ((index, line) in script.readLines().map(String::trim).withIndex()) {
            if (line.isEmpty() || line.startsWith('#')) continue
            try {
                device.step(line)
            } catch (failure: Throwable) {
                pictures?.let { write(device.screenshot(), "failed") }
                throw AssertionError("${script.name}:${index + 1}: $line: ${failure.message}", failure)
            }
        }
        assertEquals(script.name, emptyList<String>(), faults.distinct())
    }

    private fun Device.step(line: String) {
        val (verb, rest) = line.substringBefore(' ') to line.substringAfter(' ', "").trim()
        val numbers = rest.split(' ', 'x').mapNotNull(String::toFloatOrNull)
        val (label, value) = rest.split("=", limit = 2).map(String::trim) + ""
        when (verb) {
            "device" -> (SIZES[rest] ?: numbers.map(Float::toInt)).let { resize(it[0], it[1]) }

            "rotate" -> size.let { resize(it.second, it.first) }

            "dark" -> configure("night")

            "light" -> configure("notnight")

            "font" -> scaleFont(numbers[0])

            "motion" -> reduceMotion(rest == "reduced")

            "language" -> configure(rest.replace("-", "-r"))

            "tap" -> tap(rest)

            "long" -> longPress(find(label).place.center, value.toLong())

            "back" -> back()

            "keys" -> pressKeys(rest)

            "type" -> type(label, value.replace("\\n", "\n"))

            "submit" -> find(rest) { SemanticsActions.OnImeAction in it.config }.let { submit(it) }

            "slide" -> slide(label, value.toFloat())

            "scroll" -> scroll(numbers[0])

            "moves" -> dragMoves(rest)

            "follow" -> followTrail()

            "race" -> raceMoves(label, value)

            "link" -> openLink(rest)

            "hold" -> hold(peg(rest[0]), peg(rest[1]) - Offset(0f, pegs()[0].place.height * 0.3f))

            "touch" -> tap(points(numbers)[0])

            "drag" -> points(numbers).let { drag(it[0], it[1]) }

            "wait" -> pass(numbers[0].toLong())

            "away" -> leave(numbers[0].toLong())

            "kill" -> kill()

            "shade" -> pullShade()

            "unlock" -> unlockAlive()

            "killed:", "alive:" -> if ((verb == "killed:") == (fate == Fate.KILLED)) step(rest)

            "pick" -> workspace.resolve(rest).let {
                it.listFiles()?.toList()?.let(::answerPickerWithAll)
                    ?: answerPicker(it)
            }

            "saved" -> saved(rest)

            "saved-all" -> savedAll(rest)

            "shared" -> shared(label, value)

            "scan" -> assertEquals(rest, scanned(screenshot()))

            "still" -> framesDrawn.let {
                pass(3000)
                assertEquals("frames drawn", it, framesDrawn)
            }

            "expect" -> find(rest)

            "absent" -> assertNull(seek(rest)?.texts)

            "texts" -> println(shownTexts().joinToString(" | "))

            "shot" -> shot(rest)

            "shots" -> shots(rest)

            "page" -> wholePage(rest)

            else -> error("no such step")
        }
    }

    private fun Device.submit(field: SemanticsNode) {
        field[SemanticsActions.OnImeAction]?.action?.invoke()
        pass(250)
    }

    private fun Device.slide(label: String, fraction: Float) {
        val track = find(label) { SemanticsActions.SetProgress in it.config }.place
        // The thumb trails the finger by the distance that it takes to start a drag.
        val slop = Offset(ViewConfiguration.get(activity).scaledTouchSlop * if (fraction < 0.5f) -1f else 1f, 0f)
        drag(track.center - slop * 3f, lerp(track.centerLeft, track.centerRight, fraction) + slop)
    }

    /** Pairs of fractions of a figure: the first in sight, or the one whose number comes first. */
    private fun Device.points(numbers: List<Float>): List<Offset> {
        val figure = figures()[if (numbers.size % 2 == 1) numbers[0].toInt() - 1 else 0]
        uncover(figure)
        val area = figure.place
        return numbers.drop(numbers.size % 2).chunked(2) { (x, y) ->
            area.topLeft + Offset(x * area.width, y * area.height)
        }
    }

    /** A process that ends behind the prompt asks again, so no tour could go on. */
    private fun Device.unlockAlive() = fate.let {
        fate = minOf(it, Fate.ACTIVITY_DESTROYED)
        unlock()
        fate = it
    }

    private fun Device.saved(expected: String) {
        val name = File(expected).name
        val file = (pictures ?: application.cacheDir).resolve(name)
        assertEquals(Intent.ACTION_CREATE_DOCUMENT, answerPicker(file).action)
        assertTrue("nothing was saved", file.length() > 0)
        if (name != expected) assertEquals(workspace.resolve(expected).readText(), file.readText())
    }

    private fun Device.savedAll(expected: String) {
        val files = checkNotNull(answerFolderPicker(pictures ?: application.cacheDir)).listFiles().orEmpty()
        assertTrue("too little was saved", files.count { it.length() > 0 } > 1)
        if (expected.isEmpty()) return
        for (file in files) assertEquals(workspace.resolve(expected).resolve(file.name).readText(), file.readText())
    }

    private fun Device.shared(name: String, text: String) {
        val sent = checkNotNull(IntentCompat.getParcelableExtra(answer(0), Intent.EXTRA_INTENT, Intent::class.java))
        assertTrue(text in sent.getStringExtra(Intent.EXTRA_TEXT).orEmpty())
        if (pictures == null) return
        val picture = checkNotNull(IntentCompat.getParcelableExtra(sent, Intent.EXTRA_STREAM, Uri::class.java))
        write(BitmapFactory.decodeStream(application.contentResolver.openInputStream(picture)), name)
    }

    /** What ZXing, which shares no code with the app, reads in a picture's QR code. */
    private fun scanned(picture: Bitmap): String {
        val (width, height) = picture.width to picture.height
        val pixels = IntArray(width * height).also { picture.getPixels(it, 0, width, 0, 0, width, height) }
        val image = BinaryBitmap(HybridBinarizer(RGBLuminanceSource(width, height, pixels)))
        return QRCodeReader().decode(image, mapOf(DecodeHintType.TRY_HARDER to true)).text
    }

    /** Each size once by day and once by night; then on its side, and in the largest font. */
    private fun Device.shots(name: String) {
        val (width, height) = size
        for (light in listOf("dark", "light")) {
            step(light)
            for (device in SIZES.keys) listOf("device $device", "shot $name-$device-$light").forEach { step(it) }
        }
        val others = listOf("device 852x393", "shot $name-sideways", "device 360x740", "font 2", "shot $name-font")
        (others + "font 1").forEach { step(it) }
        resize(width, height)
    }

    private fun Device.shot(name: String) {
        pass(608, drawEveryMs = 304)
        faults += faults().map { "$name: $it" }
        if (pictures != null) write(screenshot(), name)
    }

    /** Grows the window until nothing scrolls, and lays the picture out in columns. */
    private fun Device.wholePage(name: String) {
        val (width, height) = size
        var columns = 1
        scrollToTop()
        while (columns < 5 && (scroller()?.get(SemanticsProperties.VerticalScrollAxisRange)?.maxValue() ?: 0f) > 0) {
            configure("w${width}dp-h${height * ++columns}dp-port")
        }
        faults += faults().map { "$name: $it" }
        if (pictures != null) {
            val tall = screenshot()
            val column = tall.height / columns
            val folded = createBitmap(tall.width * columns, column).applyCanvas {
                repeat(columns) { drawBitmap(tall, it * tall.width.toFloat(), -it * column.toFloat(), null) }
            }
            write(folded, name)
        }
        resize(width, height)
    }

    private fun write(picture: Bitmap, name: String) {
        val file = checkNotNull(pictures).apply { mkdirs() }.resolve("$name.png")
        file.outputStream().use { picture.compress(Bitmap.CompressFormat.PNG, 100, it) }
        println("Wrote $file")
    }

    private companion object {
        val SIZES = mapOf("small" to listOf(320, 568), "phone" to listOf(393, 852), "tablet" to listOf(1280, 800))
    }
}
